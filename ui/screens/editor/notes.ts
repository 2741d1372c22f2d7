const KNOWN_KEY = /^(name|wrap|quota|start)=/i;

/** A level's new text, with what its author wrote in the old one besides the level itself. */
export function withNotes(text: string, old: string): string {
  const notes: string[] = [], pairs: string[] = [];
  for (const line of old.split(/\r\n|[\r\n]/).map((written) => written.trim())) {
    const [content] = /^("[^"]*"|[^#/]|\/(?!\/))*/.exec(line)!;
    const comment = line.slice(content.length);
    if (/^["\s]*\d/.test(content)) {
      pairs.push(...content.match(/[a-z][\w-]*=(("[^"]*")+|\S*)/gi) ?? []);
    } // A title or a label would read as a wall, or as nothing, once it has moved.
    else if (content) notes.push(`# ${content.trim()}`);
    if (comment) notes.push(comment);
  }
  const [size, ...walls] = text.trimEnd().split("\n");
  const unknown = pairs.filter((pair) => !KNOWN_KEY.test(pair));
  return [[size, ...unknown].join(" "), ...walls, ...notes, ""].join("\n");
}
