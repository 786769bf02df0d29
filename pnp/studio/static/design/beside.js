// The cards, the figures, the verdict and the rulebook. None of them passes for current once the form has changed.

import { job } from "../shared/events.js";
import { isAbort, latest } from "../shared/requests.js";
import { all, one } from "../shared/ui.js";
import { morph } from "./morph.js";

const beside = one("#beside", HTMLElement);
const cards = one("[data-part=cards]", HTMLElement);
const verdict = one("#verdict", HTMLElement);
const progress = one("#progress", HTMLProgressElement);
const checking = one("#checking", HTMLElement);
const unsound = one("#unsound", HTMLElement);
const failed = one("#failed", HTMLElement);
const level = one("#peek-level", HTMLElement);
const nextSignal = latest();

/** @param {HTMLElement} element @param {boolean} isStale */
function mark(element, isStale) {
  element.classList.toggle("stale", isStale);
  element.inert = isStale;
}

/** Cancels the check that is running. */
export function outdate() {
  nextSignal();
  for (const result of all(".result", HTMLElement, beside)) mark(result, true);
  // The remedy's button goes with the verdict, and the next verdict comes under this heading.
  if (verdict.contains(document.activeElement)) one("#judging-title", HTMLElement).focus({ preventScroll: true });
  verdict.replaceChildren();
  level.replaceChildren();
  progress.hidden = failed.hidden = unsound.hidden = true;
  checking.hidden = false;
}

/** The small cards within the form borrow their pictures from the deck. */
function paintFaces() {
  const faces = all("[data-names]", HTMLElement, cards);
  for (const image of all("img[data-face]", HTMLImageElement)) {
    const face = faces.find(({ dataset }) => dataset.names?.split(" ").includes(image.dataset.face ?? ""));
    const source = face?.querySelector("img")?.getAttribute("src");
    if (source && image.getAttribute("src") !== source) image.src = source;
    image.hidden = !source;
    image.classList.toggle("stale", cards.inert);
  }
}

/** The row slides to a card that has changed. @param {boolean} isSound @param {string} [html] */
export function showCards(isSound, html) {
  const before = all("img", HTMLImageElement, cards).map((image) => image.src);
  if (isSound && html !== undefined) morph(cards, html);
  mark(cards, !isSound);
  paintFaces();
  const changed = all("img", HTMLImageElement, cards).find((image) => !before.includes(image.src));
  const row = changed?.closest("ul");
  if (!changed || !row) return;
  const [card, room] = [changed.getBoundingClientRect(), row.getBoundingClientRect()];
  if (card.left < room.left || card.right > room.right) row.scrollBy({ left: card.left - (room.left + room.right - card.width) / 2 });
}

/** @param {Record<string, string>} parts */
function show(parts) {
  for (const [name, html] of Object.entries(parts)) {
    const element = one(`#${name}`, HTMLElement);
    if (name === "rulebook") element.innerHTML = html;
    else morph(element, html);
    mark(element, false);
  }
  const label = verdict.querySelector("[data-level-label]");
  if (!label) return;
  checking.hidden = true;
  level.replaceChildren(label.cloneNode(true));
}

/** @param {import("./sheet.js").State} state */
export async function follow({ variant, text, isKept, isSound }) {
  failed.hidden = true;
  [checking.hidden, unsound.hidden] = [!isSound, isSound];
  beside.classList.toggle("halted", !isSound);
  if (!isSound) return;
  const signal = nextSignal();
  try {
    const last = await job(
      "/design/follow",
      { variant, text, isKept },
      {
        signal,
        sent: show,
        progress(done, total) {
          Object.assign(progress, { hidden: false, max: total, value: done });
        },
      },
    );
    show(last);
  } catch (error) {
    if (isAbort(error) || signal.aborted) return;
    one("p", HTMLElement, failed).textContent = error instanceof Error ? error.message : "";
    verdict.querySelector("#seeking")?.remove();
    [checking.hidden, failed.hidden] = [true, false];
    beside.classList.add("halted");
  }
  progress.hidden = true;
}

/** @param {() => void} again */
export function watchBeside(again) {
  one("button", HTMLButtonElement, failed).addEventListener("click", again);
  document.addEventListener("studio:back", () => failed.hidden || again());
  for (const button of [one("#enlarge", HTMLButtonElement), one("#peek", HTMLButtonElement)]) {
    button.addEventListener("click", () => (button.ariaPressed = String(button.ariaPressed !== "true")));
  }
  // On a narrow screen the preview takes the form's place, and the form comes back where it was left.
  let scrolled = 0;
  one("#peek", HTMLButtonElement).addEventListener("click", ({ currentTarget }) => {
    const isOpen = currentTarget instanceof Element && currentTarget.ariaPressed === "true";
    if (isOpen) scrolled = scrollY;
    one("#desk", HTMLElement).classList.toggle("peeking", isOpen);
    scrollTo({ top: isOpen ? 0 : scrolled, behavior: "instant" });
  });
}
