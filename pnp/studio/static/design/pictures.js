// A picture that is dropped on a card, or chosen for it.

import { address, upload } from "../shared/requests.js";
import { all, report } from "../shared/ui.js";

/** @param {EventTarget | null} target */
function cardOf(target) {
  const card = target instanceof Element ? target.closest("[data-picture]") : null;
  return card instanceof HTMLElement ? card : null;
}

/** @param {HTMLElement} root @param {import("./sheet.js").Sheet} sheet */
export function watchPictures(root, sheet) {
  /** @param {HTMLElement | null} card @param {File | undefined} file */
  async function take(card, file) {
    if (!card || !file) return;
    for (const old of all("[data-upload-error]", HTMLElement, root)) old.textContent = "";
    card.ariaBusy = "true";
    try {
      // A picture lies beside the variant's file, so there must be one.
      await (sheet.state.isOwn ? sheet.settled() : sheet.change({ keep: "anyway" }));
      const { path } = await upload(address("/design/picture", { variant: sheet.state.variant, name: file.name }), file);
      await sheet.change({ edit: { action: "set", key: card.dataset.picture ?? "", row: 0, values: { value: [path] } } });
    } catch (error) {
      const place = card.querySelector("[data-upload-error]");
      if (place && error instanceof Error) place.textContent = error.message;
      else report(error);
    }
    card.ariaBusy = null;
  }

  /** @param {HTMLElement | null} card */
  function aimAt(card) {
    for (const one of all("[data-picture]", HTMLElement, root)) one.classList.toggle("aimed", one === card);
  }

  root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files?.length)) return;
    void take(cardOf(target), target.files[0]);
    target.value = "";
  });
  // A file that misses its card must not take the page away.
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = cardOf(event.target) ? "copy" : "none";
    aimAt(cardOf(event.target));
  });
  document.addEventListener("dragleave", () => aimAt(null));
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    aimAt(null);
    void take(cardOf(event.target), event.dataTransfer.files[0]);
  });
}
