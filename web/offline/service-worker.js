// Keeps one whole build in one cache, and answers from it, so that versions never mix. It follows download.js.

const { version, files } = $BUILD;
const { scope } = self.registration;
// Caches are shared by a whole origin, where other apps and other copies of this one may live.
const OURS = `getsmart ${scope} `;
const CACHE = OURS + version;
const TYPES = { html: "text/html; charset=utf-8", json: "application/json", png: "image/png" };

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));
const windows = async () =>
  (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));

/** This very version of a file, from whichever of our builds has it. */
async function kept(file, check) {
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(file, { cacheName });
    if (response?.headers.get("X-Check") === check) return response;
  }
}

async function keep(cache, file) {
  if (await cache.match(file)) return;
  // A response of our own making, since a browser refuses to navigate to one that remembers a redirect.
  const headers = { "Content-Type": TYPES[file.split(".").pop()] ?? "application/octet-stream", "X-Check": files[file] };
  const unchanged = await kept(file, files[file]);
  await cache.put(file, unchanged ?? new Response(await download(file, files[file]), { headers }));
}

/** Fetches what the cache lacks, and gives the first fault. What did come is kept for the next try. */
async function fill() {
  try {
    const cache = await caches.open(CACHE);
    const failure = (await Promise.allSettled(Object.keys(files).map((file) => keep(cache, file)))).find(
      ({ reason }) => reason,
    );
    if (failure) throw failure.reason;
    return {};
  } catch ({ file, name }) {
    return file ? { fault: "file", file } : { fault: name === "QuotaExceededError" ? "full" : "forbidden" };
  }
}

async function install() {
  const outcome = await fill();
  if (!outcome.fault) return;
  for (const page of await windows()) page.postMessage({ notInstalled: outcome });
  throw new Error(`Not installed: ${JSON.stringify(outcome)}`);
}

/** Other builds go once no other tab can be running one, unless one of them is on its way in. */
async function tidy() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  if ((await windows()).length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function confirmWhole(page) {
  const outcome = await fill();
  if (!outcome.fault) await tidy();
  page.postMessage(outcome);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  if (event.data === "take-over") self.skipWaiting();
  if (event.data === "confirm-whole") event.waitUntil(confirmWhole(event.ports[0]));
});

self.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const [path, query] = url.slice(scope.length).split("#")[0].split("?");
  const file = path || "index.html";
  // A tab that still runs the build before this one asks again with the check that it wants.
  const check = (mode !== "navigate" && query) || (Object.hasOwn(files, file) && files[file]);
  if (check) event.respondWith(kept(file, check).catch(console.warn).then((found) => found ?? fetch(event.request)));
});
