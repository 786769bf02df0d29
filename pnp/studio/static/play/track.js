// Puts the pieces on the track, and lets them hop there from space to space.
import { all } from "../shared/ui.js";

/** Each piece's spot in the frame before. @type {Map<string, number>} */
const stood = new Map();

/**
 * @param {HTMLElement} table
 * @param {number} duration 0 for no hopping.
 */
export function layTrack(table, duration) {
  for (const tile of all(".tile", HTMLElement, table)) tile.style.setProperty("--shape", tile.dataset.shape ?? "");
  const spots = all(".spot", HTMLElement, table);
  for (const spot of spots) {
    spot.style.setProperty("--x", spot.dataset.x ?? "");
    spot.style.setProperty("--y", spot.dataset.y ?? "");
  }
  for (const piece of all(".piece", HTMLElement, table)) {
    const [name, goal] = [piece.dataset.piece ?? "", Number(piece.dataset.spot)];
    piece.style.setProperty("--crowd", String(spots[goal].childElementCount));
    spots[goal].append(piece);
    const start = stood.get(name) ?? goal;
    stood.set(name, goal);
    if (!duration || start === goal) continue;
    // The first tile's spots are the players' own starting places.
    const way = spots
      .slice(Math.min(start, goal), Math.max(start, goal) + 1)
      .filter((spot) => spot.parentElement !== spots[0].parentElement || spot === spots[Math.min(start, goal)]);
    hop(piece, start < goal ? way : way.reverse(), duration);
  }
}

/**
 * @param {HTMLElement} piece
 * @param {HTMLElement[]} way
 * @param {number} duration
 */
function hop(piece, way, duration) {
  const end = way[way.length - 1].getBoundingClientRect();
  const transform = way
    .map((spot) => spot.getBoundingClientRect())
    .map((box) => `translate(${box.left - end.left}px, ${box.top - end.top}px)`);
  piece.animate({ transform }, { duration: duration * Math.min(0.6 + 0.2 * way.length, 1.6), easing: "ease-in-out" });
}
