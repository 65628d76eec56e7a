// Keeps the screen on while a game is on the table, a class looks at it, or the camera is on.
// Pupils think for longer than a tablet waits.

/** The lock that is held or has been asked for, as a promise. */
let lock;

function ask() {
  const asked = navigator.wakeLock?.request("screen").then((held) => Object.assign(held, { onrelease: forget }), forget);
  function forget() {
    if (lock === asked) lock = null;
  }
  return asked;
}

function follow() {
  const wanted = !document.hidden && document.querySelector("#table, .projected, .showing, [data-scan]");
  if (wanted) lock ??= ask();
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("getsmart:drawn", follow);
document.addEventListener("visibilitychange", follow);
// Safari grants a lock only just after a tap or a key, so one that was refused or taken back is asked for then.
for (const input of ["pointerup", "keyup"]) addEventListener(input, follow, { capture: true });
