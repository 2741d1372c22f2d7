import type { Command } from "./common/command.ts";

const WIDTH = 90;
/** The column in which what a flag does begins. */
const FLAG_COLUMN = 22;

/** What `--help` prints for a command. */
export function helpOf({ usage, about, flags, notes = [] }: Command): string {
  const calls = usage.map((call) => `snake ${call}`).join("\n       ");
  const lines = flags.map(({ name, value = "", help }) =>
    `  --${name} ${value}`.padEnd(FLAG_COLUMN) + wrapped(help, FLAG_COLUMN)
  );
  const paragraphs = [`Usage: ${calls}`, wrapped(about), lines.join("\n")];
  return [...paragraphs, ...notes.map((note) => wrapped(note))].join("\n\n");
}

function wrapped(text: string, indent = 0): string {
  const line = new RegExp(String.raw`\S.{0,${WIDTH - indent - 1}}(?= |$)|\S+`, "g");
  return text.match(line)!.join(`\n${" ".repeat(indent)}`);
}
