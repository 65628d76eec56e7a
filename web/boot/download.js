// Fetches one of the build's files, and checks it. The build puts this ahead of files.js and the service worker.

const PAUSES_MS = [300, 1200];
const SILENT_SECONDS = 15;

/** `fault` is the last word of a text's key: no-answer, missing, cut or changed. */
class FileError extends Error {
  constructor(file, fault) {
    super(`${file}: ${fault}`);
    Object.assign(this, { file, fault });
  }
}

// What a byte adds to the check when 0, 1, 2 or 3 more follow it, so that four are taken at a time.
const [LAST, THIRD, SECOND, FIRST] = [8, 16, 24, 32].map((bits) =>
  Int32Array.from({ length: 256 }, (_, crc) => {
    for (let bit = 0; bit < bits; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
    return crc;
  }),
);

/** A file's size and CRC-32, as the manifest has them. There is no `crypto.subtle` on plain http. */
function checkOf(bytes) {
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  let [crc, i] = [-1, 0];
  for (; i + 4 <= bytes.length; i += 4) {
    crc ^= words.getInt32(i, true);
    crc = FIRST[crc & 255] ^ SECOND[(crc >>> 8) & 255] ^ THIRD[(crc >>> 16) & 255] ^ LAST[crc >>> 24];
  }
  for (; i < bytes.length; i++) crc = LAST[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return `${bytes.length}-${(~crc >>> 0).toString(16)}`;
}

const sizeOf = (check) => parseInt(check);

// A download may wait long for its turn behind others, so it is given up only when nothing at all arrives.
let piecesHeard = 0;

function abortOnSilence(request) {
  let [heard, seconds] = [piecesHeard, 0];
  return setInterval(() => {
    [heard, seconds] = [piecesHeard, heard === piecesHeard ? seconds + 1 : 0];
    if (seconds >= SILENT_SECONDS) request.abort();
  }, 1000);
}

async function downloadOnce(file, check, again, arrived) {
  const request = new AbortController();
  const watch = abortOnSilence(request);
  let size = 0;
  try {
    // The query gets past a proxy that has kept a block page or an older build.
    const options = { signal: request.signal, cache: again ? "reload" : "default" };
    const response = await fetch(again ? `${file}?${check}` : file, options);
    if (!response.ok) throw new FileError(file, response.status === 404 ? "missing" : "changed");
    // The service worker checked it as it was kept.
    if (response.headers.get("X-Check") === check) return new Uint8Array(await response.arrayBuffer());
    const bytes = new Uint8Array(sizeOf(check));
    const pieces = response.body.getReader();
    for (let piece; (piece = (await pieces.read()).value); ) {
      piecesHeard++;
      if (size + piece.length > bytes.length) throw new FileError(file, "changed");
      bytes.set(piece, size);
      arrived((size += piece.length));
    }
    if (checkOf(bytes.subarray(0, size)) === check) return bytes;
    const isPage = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 64)));
    throw new FileError(file, isPage || size === bytes.length ? "changed" : "cut");
  } catch (error) {
    request.abort();
    throw error instanceof FileError ? error : new FileError(file, size ? "cut" : "no-answer");
  } finally {
    clearInterval(watch);
  }
}

/** The file's bytes, exactly as built, in at most three tries. `arrived` is told how many have come. */
async function download(file, check, arrived = () => {}) {
  for (let tries = 0; ; tries++) {
    try {
      return await downloadOnce(file, check, tries > 0, arrived);
    } catch (error) {
      if (tries === PAUSES_MS.length) throw error;
      await new Promise((done) => setTimeout(done, PAUSES_MS[tries]));
    }
  }
}
