const IDLE_SECONDS = 5;
const PATIENCE_SECONDS = 15;

// Changes only what differs, so that an opened check, a selection and a half-filled form all stay as they are.
function patch(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("form")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const spare = [...old.childNodes];
  const kept = [...fresh.childNodes].map((node) => {
    const at = spare.findIndex((each) => each.nodeName === node.nodeName && each.id === node.id);
    if (at < 0) return node;
    patch(spare[at], node);
    return spare.splice(at, 1)[0];
  });
  spare.forEach((node) => node.remove());
  // Moving an element takes its focus away, so only text and new elements are moved.
  kept.forEach((node, at) => {
    while (node.parentNode === old && node.nodeType === Node.ELEMENT_NODE && old.childNodes[at] !== node) {
      old.append(old.childNodes[at]);
    }
    if (old.childNodes[at] !== node) old.insertBefore(node, old.childNodes[at] ?? null);
  });
}

// Returns why the page could not be brought up to date, if it could not.
async function update(main) {
  const address = main.dataset.live ? location.href : "/notices";
  let response, page;
  try {
    response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000) });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return "The service does not answer.";
  }
  if (!response.ok) return page.querySelector("#error")?.textContent ?? `The service answers with status ${response.status}.`;
  if (main.querySelector("[data-reload]")) return location.reload();
  if (!page.querySelector("main[data-watched]")) return "Your sign-in has expired. Reload the page to sign in again.";
  patch(document.querySelector("#paused"), page.querySelector("#paused"));
  if (main.dataset.live) patch(main, page.querySelector("main"));
}

async function watch() {
  const main = document.querySelector("main");
  const stale = document.querySelector("#stale");
  while (main.dataset.live || "watched" in main.dataset) {
    await new Promise((wake) => setTimeout(wake, 1000 * (main.dataset.live || IDLE_SECONDS)));
    if (document.hidden) continue;
    const fault = await update(main);
    const time = main.querySelector(".as-of time");
    stale.hidden = !(fault && time);
    if (!stale.hidden) stale.textContent = `This page is stale: it shows how things stood at ${time.textContent}. ${fault}`;
  }
}
watch();

const address = document.querySelector("[data-address]")?.dataset.address;
if (address) history.replaceState(null, "", address);

// A note outlives an undo, and a label that could not be saved.
const note = document.querySelector("form#label textarea");
if (note) {
  note.value ||= sessionStorage.getItem(note.form.action) ?? "";
  note.form.addEventListener("submit", () => sessionStorage.setItem(note.form.action, note.value));
}

// After Back, a browser restores the choice that led away from this page.
addEventListener("pageshow", () => document.querySelectorAll("form[autocomplete=off]").forEach((form) => form.reset()));

// The second click of a double-click would land on whatever the next page has in that place.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form[method=post] button")) event.preventDefault();
});

document.addEventListener("change", (event) => {
  if (event.target.matches("select[data-submit]")) event.target.form.submit();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select, textarea")) return;
  const target = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === event.key.toLowerCase());
  if (!target) return;
  event.preventDefault();
  if (target.matches("textarea")) target.focus();
  else target.click();
});
