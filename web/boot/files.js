// The build's files, as `globalThis.site`. It stands in the page itself, after download.js.
// Every file comes as checked bytes, from the server or from within the single file, and scripts, styles and
// fonts get addresses made from those bytes. So nothing depends on what a server calls a file's type.

const { build } = boot;
// The download is most of the wait on a slow network; starting Python is the rest.
const DOWNLOAD_SHARE = 0.8;
const early = new Map();
const scripts = new Map();
/** By file, how much of it has arrived. */
const come = new Map();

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

async function embedded(file) {
  try {
    const { textContent } = document.getElementById(`file:${file}`);
    return await gunzip(Uint8Array.fromBase64?.(textContent) ?? fromBase64(textContent));
  } catch {
    throw new FileError(file, "damaged");
  }
}

/** A file's content. Those named .bin are gzipped, so that they are small on a server that compresses nothing. */
async function fetchContent(file, arrived) {
  if (build.single) return embedded(file);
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

/** The build has written `site:FILE` wherever a script or a style sheet names another file. */
async function linked(file, address) {
  const parts = (await text(file)).split(/\bsite:([\w./-]+\.(?:js|woff2))/);
  return (await Promise.all(parts.map((part, place) => (place % 2 ? address(part) : part)))).join("");
}

function scriptAddress(file) {
  if (!scripts.has(file)) {
    const made = linked(file, scriptAddress).then((source) =>
      addressOf(`${source}\n//# sourceURL=${file}`, "text/javascript"),
    );
    scripts.set(file, made);
    made.catch(() => scripts.delete(file));
  }
  return scripts.get(file);
}

const importFile = async (file) => import(await scriptAddress(file));

async function addStyles(name) {
  const fonts = {};
  const fontAddress = (file) => (fonts[file] ??= content(file).then((font) => addressOf(font, "font/woff2")));
  const sheet = document.createElement("style");
  sheet.textContent = await linked(name, fontAddress);
  document.head.append(sheet);
}

/** Asks at once for these files of the first download, unless they have been asked for. */
function fetchEarly(files) {
  const sum = (sizes) => sizes.reduce((all, size) => all + size, 0);
  const total = sum(build.start.map((file) => sizeOf(build.files[file])));
  for (const file of files.filter((file) => !come.has(file))) {
    const arrived = (size) => {
      come.set(file, size);
      boot.progress("fetching", (sum([...come.values()]) / total) * DOWNLOAD_SHARE);
    };
    come.set(file, 0);
    early.set(file, fetchContent(file, arrived));
  }
  return Promise.all(early.values());
}

const atMenu = () => /^#?(\?|$)/.test(location.hash) && boot.isLoading();

/** The menu has the line to itself, since a whole class may share it. Without it, the start goes on as from a link. */
async function showMenu() {
  const fonts = site.styled.then(() => Promise.allSettled([...document.fonts].map((font) => font.loaded)));
  const [menu, drawings] = await Promise.all([importFile("menu.js"), text("menus.bin"), fonts]);
  if (atMenu()) menu.show(JSON.parse(drawings));
}

async function start() {
  const menuFirst = atMenu();
  const first = fetchEarly(menuFirst ? [...build.looks, "actions.js"] : build.start);
  site.styled = addStyles("styles.css").then(() => document.fonts.forEach((font) => font.load().catch(console.warn)));
  if (menuFirst) await Promise.all([first, showMenu().catch(console.warn)]);
  const fetched = Promise.all([first, fetchEarly(build.start)]).then(() => boot.progress("starting", (1 + DOWNLOAD_SHARE) / 2));
  // PyScript would ask for the last three one after another, and only once it had started.
  const imported = ["start.js", "interpreter.js", "vendor/pyodide.js", "vendor/pyodide.asm.js"].map(importFile);
  await Promise.all([fetched, site.styled, ...imported]);
}

globalThis.site = { build, content, text, scriptAddress, importFile, addStyles };

if (build.single) {
  const lost = Object.keys(build.files).find((file) => !document.getElementById(`file:${file}`));
  if (lost) boot.fail("damaged", lost);
} else if (location.protocol === "file:") boot.fail("from-disk");
// A frame that is sandboxed without allow-same-origin may fetch nothing from its own server.
else if (origin === "null") boot.fail("sandboxed");

if (boot.isLoading()) start().catch(boot.failFor);
