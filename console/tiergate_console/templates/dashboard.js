// A page that is still changing fetches itself again, unless somebody is in the middle of choosing or selecting.
async function refresh() {
  const main = document.querySelector("main[data-live]");
  if (!main) return;
  const busy = document.hidden || document.activeElement.matches("select") || String(getSelection());
  const response = busy ? null : await fetch(location.href).catch(() => null);
  if (response?.ok) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    main.replaceWith(page.querySelector("main"));
  }
  setTimeout(refresh, 1500);
}
setTimeout(refresh, 500);

document.addEventListener("change", (event) => {
  if (event.target.matches("select[data-submit]")) event.target.form.submit();
});

document.addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  [...document.querySelectorAll("[data-key]")].find((element) => element.dataset.key === event.key)?.click();
});
