// The single file has no notices.html beside it, so the link to that page opens it on top of this one.

async function showNotices() {
  const notices = new DOMParser().parseFromString(await site.text("notices.html"), "text/html");
  const sheet = Object.assign(document.createElement("dialog"), { id: "notices", lang: notices.documentElement.lang });
  sheet.append(notices.querySelector("main"));
  sheet.querySelector("a").onclick = (event) => {
    event.preventDefault();
    sheet.close();
  };
  sheet.onclose = () => sheet.remove();
  document.body.appendChild(sheet).showModal();
}

document.addEventListener("click", (event) => {
  if (!site.build.single || !event.target.closest?.('a[href="notices.html"]')) return;
  event.preventDefault();
  showNotices();
});
