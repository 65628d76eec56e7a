// The screen that shows how far the start has come, or what stopped it. Python sets data-state="ready".
// It stands in the page itself, in syntax that an old browser can read far enough to be told it is too old.
window.boot = (function () {
  var build = JSON.parse(document.getElementById("build").textContent);
  var page = document.documentElement;
  var PATIENCE_SECONDS = 60;
  var FLASH_MS = 400;
  var quietSeconds = 0;
  var slow = false;
  var stage = "fetching";
  var framed = window.self !== window.top;

  function part(name) {
    return document.getElementById("boot-" + name);
  }

  /** The link's language, the one chosen here last, or the browser's. Python takes it from <html lang>. */
  function chooseLanguage() {
    var wishes = [(/[?&]lang=([^&]*)/i.exec(location.hash) || [])[1]];
    try {
      wishes.push(localStorage.getItem("getsmart:language"));
    } catch (forbidden) {
      // Storage is forbidden here, so nothing was chosen before.
    }
    wishes = wishes.concat(navigator.languages || [navigator.language]);
    for (var i = 0; i < wishes.length; i++) {
      var code = String(wishes[i]).toLowerCase().split("-")[0];
      if (Object.keys(build.texts).indexOf(code) >= 0) return code;
      if (code === "no") break;
    }
    return "nb";
  }

  function text(key, file) {
    return build.texts[page.lang]["boot." + key].replace("{file}", file);
  }

  function show(state, message) {
    page.setAttribute("data-state", state);
    // A screen reader would say it again each time.
    if (part("status").textContent !== message) part("status").textContent = message;
    part("progress").hidden = state === "failed";
    part("retry").hidden = state !== "failed";
    part("own-tab").hidden = !(framed && state === "failed");
  }

  function isLoading() {
    var state = page.getAttribute("data-state");
    return state === "loading" || (state === "failed" && slow);
  }

  function progress(reached, share) {
    if (!isLoading()) return;
    stage = reached;
    quietSeconds = 0;
    slow = false;
    showStage();
    part("progress").value = share;
  }

  function showStage() {
    show("loading", page.getAttribute("data-menu") === "waiting" ? text("waiting") : text(stage));
  }

  /** For menu.js: "shown", "waiting" while a tap waits for Python, or null. */
  function showMenu(state) {
    if (state) page.setAttribute("data-menu", state);
    else page.removeAttribute("data-menu");
    if (page.getAttribute("data-state") === "loading") showStage();
  }

  function speak(language) {
    page.lang = language;
    document.title = part("title").textContent = text("title");
    part("retry").textContent = text("retry");
    part("own-tab").textContent = text("own-tab");
  }

  function fail(cause, file) {
    if (!isLoading()) return;
    // A start that is only slow goes on behind the message, and may yet get there.
    slow = cause === "stuck";
    show("failed", text(cause, file));
  }

  function failFor(error) {
    if (error && error.file) fail(error.fault, error.file);
    else fail(error && error.name === "SyntaxError" ? "old-browser" : "failed");
  }

  speak(chooseLanguage());
  part("own-tab").href = location.href;
  part("retry").onclick = function () {
    location.reload();
  };
  progress("fetching", 0);
  // The menu is usually there before this screen would have been seen.
  page.setAttribute("data-just-opened", "");
  setTimeout(function () {
    page.removeAttribute("data-just-opened");
  }, FLASH_MS);

  // Seconds are counted, not read off the clock, so that a tablet's sleep does not count.
  var watchdog = setInterval(function () {
    if (!isLoading()) clearInterval(watchdog);
    else if (++quietSeconds === PATIENCE_SECONDS) fail("stuck");
  }, 1000);
  addEventListener("unhandledrejection", function (event) {
    failFor(event.reason);
    // Everything that waited for a file fails with it, and the screen has said why.
    if (event.reason && event.reason.file) event.preventDefault();
  });
  // The script has run, and the page is not ready.
  addEventListener("py:done", failFor);

  // Firefox has registered properties, which size the cards, only from 128.
  var modern =
    window.DecompressionStream &&
    window.MathMLElement &&
    CSS.registerProperty &&
    CSS.supports("container-type", "size");
  if (!modern) fail("old-browser");
  else if (!window.WebAssembly) fail("no-webassembly");

  return {
    build: build,
    framed: framed,
    text: text,
    speak: speak,
    showMenu: showMenu,
    progress: progress,
    fail: fail,
    failFor: failFor,
    isLoading: isLoading,
  };
})();
