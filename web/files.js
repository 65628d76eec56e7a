// The build's own description, and the bytes of its archives.

export const build = JSON.parse(document.getElementById("build").textContent);

export class DownloadError extends Error {
  constructor(file, cause) {
    super(`${file}: ${cause}`, { cause });
    this.file = file;
  }
}

/** An archive's content. `arrived` is told the size of each piece as it comes. */
export async function unpack(file, arrived = () => {}) {
  const counter = new TransformStream({
    transform(piece, onward) {
      arrived(piece.length);
      onward.enqueue(piece);
    },
  });
  try {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const content = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(content).arrayBuffer());
  } catch (cause) {
    throw new DownloadError(file, cause);
  }
}
