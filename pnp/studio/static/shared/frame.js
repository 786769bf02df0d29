/** What works on every page: dialogs, the language, the picker of games, and stopping. */

import { startListening, stopListening } from "./live.js";
import { address, get, post } from "./requests.js";
import { all, hit, one, report } from "./ui.js";

/** The address may change while the page is open, as when a bundled variant gets its own copy. */
function currentVariant() {
  return new URLSearchParams(location.search).get("variant");
}

/** @param {string | undefined} current */
async function fillPicker(current) {
  const list = one("#frame-picker-list", HTMLElement);
  list.innerHTML = (await get(address("/variants", { variant: currentVariant() ?? current }))).html;
  for (const link of all("a", HTMLAnchorElement, list)) {
    const query = new URLSearchParams(location.search);
    query.set("variant", link.dataset.variant ?? "");
    link.search = String(query);
  }
}

/** @param {MouseEvent} event */
async function click(event) {
  const opener = hit(event, "[data-opens]");
  if (opener) one(`#${opener.dataset.opens}`, HTMLDialogElement).showModal();
  if (opener?.dataset.opens === "frame-picker") await fillPicker(opener.dataset.variant);
  hit(event, "[data-closes]")?.closest("dialog")?.close();

  const place = hit(event, ".places[data-carries] a:not([data-place=start])");
  const variant = currentVariant();
  if (place instanceof HTMLAnchorElement && variant) place.href = address(place.pathname, { variant });

  const language = hit(event, "#frame-languages [data-language]")?.dataset.language;
  if (language) {
    await post("/language", { language });
    location.reload();
  }
  if (hit(event, "#frame-stop-now")) {
    await post("/stop");
    stopListening();
    one("#frame-stop", HTMLDialogElement).close();
    // Hidden and not removed, since the place's scripts may still be at work.
    for (const part of all("body > *", HTMLElement)) part.hidden = true;
    document.body.prepend(one("#frame-stopped", HTMLTemplateElement).content);
    one("main", HTMLElement).focus();
  }
}

/** A press on the veil around a dialog closes it. @param {PointerEvent} event */
function closeFromOutside({ target, clientX, clientY }) {
  if (!(target instanceof HTMLDialogElement) || !target.querySelector("[data-closes]")) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
}

/** A variant's picture may be damaged, though its file is sound. @param {Event} event */
function replaceBrokenFan({ target }) {
  if (target instanceof HTMLImageElement && target.matches(".fan[src^='/art/']")) target.src = "/static/broken.svg";
}

document.addEventListener("click", (event) => click(event).catch(report));
document.addEventListener("pointerdown", closeFromOutside);
document.addEventListener("error", replaceBrokenFan, true);
// A file that misses its drop zone would otherwise replace the page.
for (const name of ["dragover", "drop"]) {
  document.addEventListener(name, (event) => {
    if (event instanceof DragEvent && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
startListening();
