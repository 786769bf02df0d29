// What playing and watching share: putting a frame on the table, the speed, the rules and trouble.
import { get } from "../shared/requests.js";
import { all, one, report } from "../shared/ui.js";
import { animateCards, noteCards } from "./flight.js";
import { layTrack } from "./track.js";
import { showTrouble } from "./trouble.js";

/**
 * @typedef {object} Frame
 * @property {string} html
 * @property {number} version
 * @property {number} at
 * @property {number} length
 * @property {boolean} waitsForBot
 * @property {boolean} canUndo
 */

export const table = one("#table", HTMLElement);
export const gameAddress = table.dataset.address ?? "";
const speed = one("#pace", HTMLSelectElement);
const trouble = one("#trouble", HTMLElement);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let shownAt = -1;
/** @type {(() => void) | null} */
let retry = null;

/** How long to leave a move in view, in milliseconds. A rule that fired takes longer to read. */
export function pause() {
  return Number(speed.value) * (table.querySelector(".latest .fired") ? 2.5 : 1);
}

/** @param {Frame} frame */
export function show(frame) {
  const before = noteCards(table);
  const hadFocus = table.contains(document.activeElement);
  const fresh = document.createElement("template");
  fresh.innerHTML = frame.html;
  reusePictures(fresh.content);
  table.replaceChildren(fresh.content);
  trouble.hidden = true;
  retry = null;

  const isNextMove = frame.at === shownAt + 1 && shownAt >= 0;
  const duration = isNextMove && !stillness.matches ? Math.min(Math.max(0.6 * Number(speed.value), 180), 600) : 0;
  for (const gauge of all("[data-share]", HTMLElement, table)) gauge.style.setProperty("--share", gauge.dataset.share ?? "");
  layTrack(table, duration);
  if (duration) animateCards(table, before, duration);
  if (isNextMove) flashRules();
  shownAt = frame.at;

  const log = one(".log ol", HTMLElement, table);
  log.scrollTop = log.scrollHeight;
  one("#news", HTMLElement).textContent = all(".latest, [data-news]", HTMLElement, table)
    .map((told) => told.textContent)
    .join(" ");
  if (hadFocus) table.focus({ preventScroll: true });
}

/**
 * A picture that is loaded already does not flicker.
 * @param {DocumentFragment} fresh
 */
function reusePictures(fresh) {
  const spare = [...table.querySelectorAll("img")];
  for (const image of fresh.querySelectorAll("img")) {
    const source = image.getAttribute("src");
    const index = spare.findIndex((old) => old.className === image.className && old.getAttribute("src") === source);
    if (index < 0) continue;
    const [old] = spare.splice(index, 1);
    for (const animation of old.getAnimations()) animation.cancel();
    Object.assign(old.dataset, image.dataset);
    image.replaceWith(old);
  }
}

function flashRules() {
  const fired = all(".latest .fired", HTMLElement, table).slice(0, 2);
  if (!fired.length) return;
  const flash = document.createElement("div");
  flash.className = "flash";
  flash.ariaHidden = "true";
  flash.append(...fired.map((line) => line.cloneNode(true)));
  one(".board", HTMLElement, table).append(flash);
  setTimeout(() => flash.remove(), 3500);
}

/**
 * Says what went wrong, and offers to try again. That happens by itself when the studio is back.
 * @param {unknown} error
 * @param {() => void} again
 */
export function failed(error, again) {
  showTrouble(trouble, error);
  table.querySelector(".laying")?.remove();
  retry = again;
}

async function loadRules() {
  const book = one("#rulebook", HTMLElement);
  try {
    if (book.querySelector(".spinner")) book.innerHTML = (await get(`${gameAddress}/rules`)).html;
  } catch (error) {
    one("#rules", HTMLDialogElement).close();
    report(error);
  }
}

table.tabIndex = -1;
speed.value = localStorage.getItem("pace") ?? speed.value;
speed.addEventListener("change", () => localStorage.setItem("pace", speed.value));
one("button", HTMLButtonElement, trouble).addEventListener("click", () => retry?.());
document.addEventListener("studio:back", () => retry?.());
one("#open-rules", HTMLButtonElement).addEventListener("click", loadRules);
