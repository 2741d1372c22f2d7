// Text as compressed base64, and back.

/** Text, compressed, in base64. */
export async function packText(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** The reverse, or undefined once it comes to more than `limit` bytes. */
export async function unpackText(base64: string, limit = Infinity): Promise<string | undefined> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  // A piece is unpacked whole, and may grow a thousandfold.
  const pieceSize = Math.min(bytes.length, Math.ceil(limit / 1000));
  let at = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (stream) =>
      at < bytes.length ? stream.enqueue(bytes.slice(at, at += pieceSize)) : stream.close(),
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let chunk; (chunk = (await reader.read()).value);) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) return undefined;
  }
  return await new Blob(chunks).text();
}
