// Reads QR codes through the camera, for as long as an element with `data-scan` is on the page.
// It sends `scanned TEXT` for each new code, and `camera WHY` where there is no picture to be had.
import { act } from "../runtime/actions.js";

const BETWEEN_LOOKS_MS = 100;
// A code that has been out of the picture for so many looks is being shown anew, and gets an answer again.
const GONE_AFTER_LOOKS = 20;
// A code across the room, or a fine one, needs all the pixels that the camera has.
const WANTED = { video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } } };

let watched = null;

async function read(frame, video, codesIn) {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  // Two tablets may be in the picture at once, and each must be sent once.
  const lastSeen = new Map();
  for (let look = 0; frame === watched; look++) {
    if (!video.srcObject.active) throw new Error("the camera stopped");
    if (video.videoWidth) {
      // Every other look is at half size, which evens out the grain of a screen held close.
      const scale = look % 2 ? 1 : 0.5;
      const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
      Object.assign(canvas, { width, height });
      pen.drawImage(video, 0, 0, width, height);
      const found = await codesIn(pen.getImageData(0, 0, width, height));
      for (const text of found) {
        const fresh = look - (lastSeen.get(text) ?? -Infinity) > GONE_AFTER_LOOKS;
        lastSeen.set(text, look);
        if (fresh && frame === watched) act(`scanned ${text}`);
      }
    }
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS_MS));
  }
}

async function watch(frame) {
  let stream;
  try {
    const { codesIn, prepare } = await import("./decode.js");
    await prepare();
    await import("./chime.js");
    if (frame !== watched) return;
    if (!navigator.mediaDevices) return act("camera insecure");
    stream = await navigator.mediaDevices.getUserMedia(WANTED);
    const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true, playsInline: true });
    // People aim by a camera that faces them as they would by a mirror.
    video.classList.toggle("mirror", stream.getVideoTracks()[0].getSettings().facingMode !== "environment");
    frame.append(video);
    await Promise.all([video.play(), read(frame, video, codesIn)]);
  } catch (error) {
    if (frame === watched) act(`camera ${error.name === "NotAllowedError" ? "refused" : "missing"}`);
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
  }
}

document.addEventListener("getsmart:drawn", () => {
  const frame = document.querySelector("[data-scan]");
  if (frame === watched) return;
  watched = frame;
  if (frame) watch(frame);
});
