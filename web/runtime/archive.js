// The device's older history, in IndexedDB. Python cannot wait, so it reads a copy that is kept here, and that
// holds only what the database has committed. `Archive` in getsmart_app/device.py says what each part means.
const PATIENCE_MS = 10_000;
const REST_MS = 15_000;

const copy = new Map();
let otherTabs;
let queue = Promise.resolve();
let waiting = 0;
let refused = false;

/** A connection of its own each time, since Safari drops those of a tab that sleeps. */
function transact(mode, work) {
  return new Promise((done, failed) => {
    const opening = indexedDB.open("getsmart", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("entries", { keyPath: "key" });
    opening.onerror = () => failed(opening.error);
    opening.onsuccess = () => done(opening.result);
  }).then((database) =>
    new Promise((done, failed) => {
      // Strict, since the entry leaves localStorage once this says that it is on the disk.
      const transaction = database.transaction("entries", mode, { durability: "strict" });
      const found = new Map();
      transaction.oncomplete = () => done(found);
      transaction.onabort = () => failed(transaction.error);
      work(transaction.objectStore("entries"), found);
    }).finally(() => database.close()),
  );
}

function note(found) {
  archive.revision += 1;
  for (const [key, entry] of found) copy.set(key, { ...entry, revision: archive.revision });
}

const announce = () => dispatchEvent(new Event("getsmart:archive"));

function inTurn(job) {
  waiting += 1;
  queue = queue.then(job).catch(rest).finally(() => {
    waiting -= 1;
    if (archive.opened) announce();
  });
  return queue;
}

function rest() {
  if (!refused) setTimeout(readAll, REST_MS);
  refused = true;
}

function readAll() {
  return inTurn(async () => {
    refused = false;
    const found = await transact("readonly", (entries, found) => {
      entries.getAll().onsuccess = ({ target }) => target.result.forEach((entry) => found.set(entry.key, entry));
    });
    note(new Map([...[...copy.keys()].map((key) => [key, undefined]), ...found]));
    archive.opened = true;
  });
}

async function readSome(keys) {
  note(await transact("readonly", (entries, found) => {
    for (const key of keys) entries.get(key).onsuccess = ({ target }) => found.set(key, target.result);
  }));
}

async function change(changes) {
  note(await transact("readwrite", (entries, found) => {
    for (const [key, expected, stamp, label, packed] of changes) {
      entries.get(key).onsuccess = ({ target: { result: there } }) => {
        const entry = stamp ? { key, stamp, label, packed } : undefined;
        if ((there?.stamp ?? "") !== expected) return found.set(key, there);
        found.set(key, entry);
        return entry ? entries.put(entry) : entries.delete(key);
      };
    }
  }));
  otherTabs?.postMessage(changes.map(([key]) => key));
}

const under = (prefix) => [...copy].filter(([key]) => key.startsWith(prefix));

const archive = {
  opened: false,
  revision: 0,
  get state() {
    if (!archive.opened || refused) return "refusing";
    return waiting ? "busy" : "ready";
  },
  stamp: (key) => copy.get(key)?.stamp ?? "",
  packed: (key) => copy.get(key)?.packed ?? "",
  // Lists cross to Python as JSON, which is many times quicker than item by item.
  keysUnder: (prefix) => JSON.stringify(under(prefix).filter(([, { stamp }]) => stamp).map(([key]) => key)),
  labels(prefix, since) {
    const changed = under(prefix).filter(([, { revision }]) => revision > since);
    return `{${changed.map(([key, { label }]) => `${JSON.stringify(key)}:${label ?? null}`)}}`;
  },
  change: (changes) => void inTurn(() => change(JSON.parse(changes))),
};
globalThis.archive = archive;

globalThis.storedSizes = (prefix) => {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return JSON.stringify(Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)?.length ?? 0])));
};

try {
  otherTabs = new BroadcastChannel("getsmart");
  otherTabs.onmessage = ({ data }) => inTurn(() => readSome(data));
} catch {
  // Where site data is blocked, a browser may refuse this too.
}
// A page that comes back from the browser's history has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && readAll());

/** Some browsers never answer. The app then starts without its history, and says so. */
export const archiveRead = Promise.race([readAll(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
