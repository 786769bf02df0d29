// A finished game, step by step or running by itself.
import { address, get, isAbort, latest } from "../shared/requests.js";
import { one } from "../shared/ui.js";
import { failed, gameAddress, pause, show } from "./table.js";

const slider = one("#moment", HTMLInputElement);
const run = one("#run", HTMLButtonElement);
const newest = latest();
let isRunning = false;
let timer = 0;

/** @param {number} at This many decisions into the game. */
async function go(at) {
  clearTimeout(timer);
  try {
    /** @type {import("./table.js").Frame} */
    const frame = await get(address(`${gameAddress}/moment`, { at: String(at) }), { signal: newest() });
    show(frame);
    slider.max = String(frame.length);
    slider.valueAsNumber = frame.at;
    one("#position", HTMLOutputElement).value = `${frame.at} / ${frame.length}`;
    if (frame.at === frame.length) setRunning(false);
    if (isRunning) timer = setTimeout(() => go(frame.at + 1), Math.max(pause(), 150));
    else remember();
  } catch (error) {
    if (!isAbort(error)) failed(error, () => go(at));
  }
}

/** For a reload. */
function remember() {
  history.replaceState(null, "", `#${slider.value}`);
}

/** @param {boolean} wanted */
function setRunning(wanted) {
  clearTimeout(timer);
  isRunning = wanted;
  run.textContent = (wanted ? run.dataset.pause : run.dataset.run) ?? "";
}

/** @param {number} by */
function step(by) {
  setRunning(false);
  slider.valueAsNumber += by;
  go(slider.valueAsNumber);
}

run.addEventListener("click", () => {
  setRunning(!isRunning);
  if (isRunning) go(slider.value === slider.max ? 0 : slider.valueAsNumber + 1);
  else remember();
});
one("#earlier", HTMLButtonElement).addEventListener("click", () => step(-1));
one("#later", HTMLButtonElement).addEventListener("click", () => step(1));
slider.addEventListener("input", () => step(0));
go(Number.parseInt(location.hash.slice(1)) || 0);
