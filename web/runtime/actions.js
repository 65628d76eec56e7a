// How JavaScript hands the app an action, and what the app needs in return that Python cannot do as briefly.

export const act = (detail) => document.dispatchEvent(new CustomEvent("getsmart:act", { detail }));

// A table acts on pointer events. The mouse events and the click after a touch would only hold up its painting.
// They are called off on the element itself, which still hears the touch end if a redraw has removed it.
const callOffClick = (event) => event.cancelable && event.preventDefault();
addEventListener("pointerdown", ({ target, pointerType }) => {
  if (pointerType === "touch" && target.closest(".table")) target.addEventListener("touchend", callOffClick, { once: true });
});

// An <input type="file" data-file="VERB" data-limit="BYTES"> gives `VERB BASE64 NAME`, or `VERB too-large NAME`.
document.addEventListener("change", ({ target }) => {
  const [file] = target.files ?? [];
  if (!file) return;
  const send = (content) => act(`${target.dataset.file} ${content} ${file.name}`);
  if (file.size > target.dataset.limit) send("too-large");
  else {
    const reader = new FileReader();
    reader.onload = () => send(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  }
  // So that the same file can be chosen again, once it has been mended.
  target.value = "";
});

// navigator.clipboard is missing on plain http:// and refused in many iframes; this works in both.
globalThis.copyText = (text) => {
  const focused = document.activeElement;
  const field = document.body.appendChild(Object.assign(document.createElement("textarea"), { value: text, readOnly: true }));
  field.select();
  document.execCommand("copy");
  field.remove();
  focused?.focus();
};
