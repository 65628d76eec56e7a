// Sounds each new element with `data-chime`, so that whoever holds a code to the camera need not look up.
const TONES = { new: [880, 1320], known: [660], wrong: [220, 175] };
const SECONDS = 0.11;

let sound;
let heard = document.querySelector("[data-chime]");

function chime(tones) {
  sound ??= new AudioContext();
  sound.resume();
  tones.forEach((frequency, at) => {
    const start = sound.currentTime + at * SECONDS;
    const [tone, volume] = [new OscillatorNode(sound, { frequency, type: "triangle" }), new GainNode(sound)];
    volume.gain.setValueAtTime(0.3, start);
    volume.gain.exponentialRampToValueAtTime(0.01, start + 2 * SECONDS);
    tone.connect(volume).connect(sound.destination);
    tone.start(start);
    tone.stop(start + 2 * SECONDS);
  });
}

document.addEventListener("getsmart:drawn", () => {
  const news = document.querySelector("[data-chime]");
  if (news && news !== heard && document.querySelector("[data-scan]")) chime(TONES[news.dataset.chime]);
  heard = news;
});
