// Keeps the screen on while a game is on the table. Pupils think for longer than a tablet waits.

let lock;

function follow() {
  const wanted = !document.hidden && document.getElementById("table");
  // A browser that refuses, as on a low battery, is asked again at the next game.
  if (wanted) lock ??= navigator.wakeLock?.request("screen").catch(() => {});
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("getsmart:drawn", follow);
document.addEventListener("visibilitychange", follow);
