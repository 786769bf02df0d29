// Lets cards fly from where they were to where they are.
import { all } from "../shared/ui.js";

/** @typedef {{image: HTMLImageElement, face: string, at: string, box: DOMRect}} Lying */

/**
 * @param {HTMLElement} table
 * @returns {Lying[]}
 */
export function noteCards(table) {
  return all("img[data-at]", HTMLImageElement, table).map((image) => ({
    image,
    face: image.src,
    at: image.dataset.at ?? "",
    box: image.getBoundingClientRect(),
  }));
}

/**
 * @param {HTMLElement} table
 * @param {Lying[]} before
 * @param {number} duration
 */
export function animateCards(table, before, duration) {
  const gone = [...before];
  /** @param {(old: Lying) => boolean} fits */
  const take = (fits) => {
    const index = gone.findIndex(fits);
    return index < 0 ? undefined : gone.splice(index, 1)[0];
  };
  const now = noteCards(table);
  const stayed = now.map((card) => take((old) => old.face === card.face && old.at === card.at));
  const deck = table.querySelector(".zone-deck")?.getBoundingClientRect();
  const by = table.querySelector(".latest")?.getAttribute("data-by");
  now.forEach((card, index) => {
    // A card that turns over has another face: it comes from the hand that played, or goes into one.
    const source =
      stayed[index] ??
      take((old) => old.face === card.face && old.at !== "deck" && old.at !== "discards") ??
      (card.at.startsWith("hand")
        ? take((old) => !old.at.startsWith("hand") && old.at !== "discards")
        : card.at === "row"
          ? undefined
          : take((old) => old.at === `hand-${by}`));
    const from = source?.box ?? (card.at.startsWith("hand") || card.at === "row" ? deck : undefined);
    if (from) fly(card, from, duration);
  });
}

/**
 * @param {Lying} card
 * @param {DOMRect} from
 * @param {number} duration
 */
function fly({ image, box }, from, duration) {
  const [x, y] = [from.left - box.left, from.top - box.top];
  if (!box.width || !from.width || Math.hypot(x, y) < 2) return;
  const start = `translate(${x}px, ${y}px) scale(${from.width / box.width})`;
  image.animate({ transform: [start, "none"] }, { duration, easing: "cubic-bezier(.3, .8, .3, 1)" });
}
