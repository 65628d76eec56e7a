// The build's files, as `globalThis.site`. It stands in the page itself, after download.js.
// Every file comes as checked bytes, from the server or from within the page, and scripts, styles and
// fonts get addresses made from those bytes. So nothing depends on what a server calls a file's type.

const { build } = boot;
// The download is most of the wait on a slow network; starting Python is the rest.
const DOWNLOAD_SHARE = 0.8;
const LONGEST_PAINT_MS = 400;
const early = new Map();
const scripts = new Map();

async function gunzip(bytes) {
  const { readable, writable } = new DecompressionStream("gzip");
  const [writer, pieces] = [writable.getWriter(), readable.getReader()];
  // The reader hears of any fault.
  Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
  const all = [];
  for (let piece; (piece = (await pieces.read()).value); ) all.push(piece);
  const content = new Uint8Array(all.reduce((size, piece) => size + piece.length, 0));
  all.reduce((at, piece) => (content.set(piece, at), at + piece.length), 0);
  return content;
}

function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

const inPage = (file) => document.getElementById(`file:${file}`);

async function embedded(file) {
  try {
    const { textContent } = inPage(file);
    return await gunzip(Uint8Array.fromBase64?.(textContent) ?? fromBase64(textContent));
  } catch {
    throw build.single ? new FileError(file, "damaged") : new FileError("index.html", "changed");
  }
}

/** A file's content. Those named .bin are gzipped, so that they are small on a server that compresses nothing. */
async function fetchContent(file, arrived) {
  if (build.inside.includes(file)) return embedded(file);
  const bytes = await download(file, build.files[file], arrived);
  return file.endsWith(".bin") ? gunzip(bytes) : bytes;
}

function content(file) {
  const fetched = early.get(file) ?? fetchContent(file);
  early.delete(file);
  return fetched;
}

const text = async (file) => new TextDecoder().decode(await content(file));

/** A `blob:` address is much the quicker, but a page that was opened from disk cannot start a worker from one. */
function addressOf(part, type) {
  const blob = new Blob([part], { type });
  if (!build.single) return URL.createObjectURL(blob);
  return new Promise((done) => {
    const reader = new FileReader();
    reader.onload = () => done(reader.result);
    reader.readAsDataURL(blob);
  });
}

function scriptAddress(file) {
  if (!scripts.has(file)) {
    const made = content(file).then((source) => addressOf(source, "text/javascript"));
    scripts.set(file, made);
    made.catch(() => scripts.delete(file));
  }
  return scripts.get(file);
}

const importFile = async (file) => import(await scriptAddress(file));

/** The build has written `site:FILE` wherever a style sheet names a font. */
async function addStyles(name) {
  const fontAddress = async (file) => addressOf(await content(file), "font/woff2");
  const parts = (await text(name)).split(/\bsite:([\w./-]+\.woff2)/);
  const sheet = document.createElement("style");
  sheet.textContent = (await Promise.all(parts.map((part, place) => (place % 2 ? fontAddress(part) : part)))).join("");
  document.head.append(sheet);
}

function fetchFirstDownload() {
  const sum = (sizes) => sizes.reduce((all, size) => all + size, 0);
  const total = sum(build.start.map((file) => sizeOf(build.files[file])));
  const come = new Map();
  for (const file of build.start) {
    const arrived = (size) => {
      come.set(file, size);
      boot.progress("fetching", (sum([...come.values()]) / total) * DOWNLOAD_SHARE);
    };
    early.set(file, fetchContent(file, arrived));
  }
  return Promise.all(early.values()).then(() => boot.progress("starting", (1 + DOWNLOAD_SHARE) / 2));
}

const atMenu = () => /^#?(\?|$)/.test(location.hash) && boot.isLoading();

/** The second frame begins only when the first is on the screen. A tab that is out of view has no frames. */
const painted = () =>
  new Promise((done) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)));
    setTimeout(done, LONGEST_PAINT_MS);
  });

/** If it fails, the start goes on as from a link. */
async function showMenu() {
  const [drawings] = await Promise.all([text("menus.bin"), site.styled]);
  if (atMenu()) showDrawn(JSON.parse(drawings));
  await painted();
}

/** Made from its bytes, a font is there at once, and nothing is laid out twice. */
async function fontOf({ file, family, ...descriptors }) {
  const font = new FontFace(family, await content(file), descriptors);
  return font.load();
}

async function addLooks() {
  const [fonts] = await Promise.all([Promise.allSettled(build.fonts.map(fontOf)), addStyles("styles.css")]);
  for (const { value, reason } of fonts) value ? document.fonts.add(value) : console.warn(reason);
}

async function start() {
  if (atMenu()) {
    site.styled = addLooks();
    await showMenu().catch(console.warn);
  }
  const fetched = fetchFirstDownload();
  site.styled ??= addLooks();
  // PyScript would ask for Pyodide's two only once it had started.
  const imported = ["start.js", "vendor/pyodide.js", "vendor/pyodide.asm.bin"].map(importFile);
  await Promise.all([fetched, site.styled, ...imported]);
}

globalThis.site = { build, content, text, scriptAddress, importFile, addStyles };

const lost = build.inside.find((file) => !inPage(file));
if (build.single) {
  if (lost) boot.fail("damaged", lost);
} else if (location.protocol === "file:") boot.fail("from-disk");
// A frame that is sandboxed without allow-same-origin may fetch nothing from its own server.
else if (origin === "null") boot.fail("sandboxed");
else if (lost) boot.fail("cut", "index.html");

if (boot.isLoading()) start().catch(boot.failFor);
