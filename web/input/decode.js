// Finds the QR codes in a picture. It comes when the camera is first switched on.
import zxing from "../vendor/zxing.js";

const WANTED = { formats: ["QRCode"], tryInvert: false, tryRotate: false, maxNumberOfSymbols: 4 };

let ready;

/** The library would fetch its WebAssembly from elsewhere, so it is given our own checked bytes. */
export function prepare() {
  ready ??= site
    .content("vendor/zxing.bin")
    .then((wasmBinary) => zxing.prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true }));
  ready.catch(() => (ready = null));
  return ready;
}

export async function codesIn(pixels) {
  await prepare();
  return (await zxing.readBarcodes(pixels, WANTED)).map(({ text }) => text).filter(Boolean);
}
