// A game in play: the person's deeds go to the studio, and the bots move one at a time.
import { address, get, post } from "../shared/requests.js";
import { all, one, report } from "../shared/ui.js";
import { Picking } from "./picking.js";
import { failed, gameAddress, pause, show, table } from "./table.js";

const hint = one("#hint", HTMLButtonElement);
const undo = one("#undo", HTMLButtonElement);
const CONTROLS = ".hand button:enabled, button.heap, .offers button:not([hidden])";
/** @type {import("./table.js").Frame | undefined} */
let frame;
/** @type {Picking | undefined} */
let picking;
let timer = 0;
let queue = Promise.resolve();

/**
 * Deeds go one after the other. The studio ignores one that was meant for an earlier moment, such as a second click.
 * @param {string} deed
 * @param {number} offer
 */
function act(deed, offer = 0) {
  clearTimeout(timer);
  const meant = frame?.version;
  queue = queue.then(async () => {
    // An undo still holds after a bot has moved.
    const version = deed === "undo" ? frame?.version : meant;
    if (deed !== "look" && version !== frame?.version) return;
    clearTimeout(timer);
    const url = `${gameAddress}/table`;
    try {
      present(await (deed === "look" ? get(url) : post(url, { deed, version, offer })));
    } catch (error) {
      failed(error, () => act("look"));
    }
  });
}

/** @param {import("./table.js").Frame} next */
function present(next) {
  show((frame = next));
  picking = new Picking(table, (offer) => act("move", offer));
  hint.disabled = !picking.offers.length;
  undo.disabled = !next.canUndo;
  table.querySelector("#uncover")?.addEventListener("click", () => act("uncover"));
  const interval = table.querySelector(".interval");
  interval?.querySelector("button")?.addEventListener("click", () => {
    interval.remove();
    goOn();
  });
  if (interval) focusFirst();
  else goOn();
}

function goOn() {
  if (frame?.waitsForBot) timer = setTimeout(() => act("bot"), pause());
  else focusFirst();
}

/** Unless the person is busy elsewhere on the page. */
function focusFirst() {
  const active = document.activeElement;
  if (active !== table && active !== document.body) return;
  const first = table.querySelector("[data-first]") ?? table.querySelector(CONTROLS);
  if (!(first instanceof HTMLElement)) return;
  first.focus({ preventScroll: true });
  // On a small screen the hand would lie below the fold.
  (first.closest(".dock") ?? first).scrollIntoView({ block: "nearest" });
}

// The first card gets the focus, but its ring would make it look picked to someone who uses no keys.
document.addEventListener("keydown", () => document.body.classList.add("keyed"));
document.addEventListener("pointerdown", () => document.body.classList.remove("keyed"));

table.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    picking?.clear();
    // The button that had the focus may have gone.
    table.focus({ preventScroll: true });
    focusFirst();
  }
  const controls = all(CONTROLS, HTMLElement, table);
  const at = controls.findIndex((control) => control === event.target);
  const forward = document.dir === "rtl" ? -1 : 1;
  const step = { ArrowRight: forward, ArrowLeft: -forward }[event.key];
  if (at < 0 || !(step || event.key === "ArrowDown")) return;
  event.preventDefault();
  if (step) controls.at((at + step) % controls.length)?.focus();
  else controls.find((control) => control.matches("[data-offer]"))?.focus();
});

hint.addEventListener("click", async () => {
  const asked = picking;
  try {
    const { offer, words } = await get(address(`${gameAddress}/hint`, { version: String(frame?.version) }));
    if (asked === picking) picking?.suggest(offer, words);
  } catch (error) {
    report(error);
    act("look");
  }
});
undo.addEventListener("click", () => act("undo"));
act("look");
