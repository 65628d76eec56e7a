// Keeps one whole build in one cache, and answers from it, so that versions never mix.

const { version, files } = $BUILD;
const { scope } = self.registration;
// Caches are shared by a whole origin, where other apps and other copies of this one may live.
const OURS = `getsmart ${scope} `;
const CACHE = OURS + version;

const TYPES = { html: "text/html; charset=utf-8", css: "text/css", json: "application/json", png: "image/png" };

async function keep(cache, file) {
  const bytes = await download(file, files[file]);
  // A fresh response, since a browser refuses to navigate to one that remembers a redirect.
  const headers = { "Content-Type": TYPES[file.split(".").pop()] ?? "application/octet-stream" };
  await cache.put(file, new Response(bytes, { headers }));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.keys(files).map((file) => keep(cache, file)));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.data === "take-over" && self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const file = url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (method !== "GET" || !url.startsWith(scope) || !Object.hasOwn(files, file)) return;
  event.respondWith(caches.match(file, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
