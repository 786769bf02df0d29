// Each change of the choices orders the kit anew. Until it is there, the old one cannot be printed.
import { job } from "../shared/events.js";
import { address, get, isAbort, latest, post } from "../shared/requests.js";
import { hit, one, report, showErrors } from "../shared/ui.js";
import { guideCalibration } from "./calibration.js";
import { chosen, dim, keptInAddress, setValues, showFollowUps, suggestBacks } from "./choices.js";
import { pageViewer } from "./viewer.js";

/** @typedef {{idle: Record<string, string>, html?: string, stage?: string, decks?: string, errors?: import("../shared/requests.js").Problem[]}} Step */

const TYPING_PAUSE_MS = 450;
const form = one("#choices", HTMLFormElement);
const result = one("#result", HTMLElement);
const waiting = one("#waiting", HTMLElement);
const failure = one("#failure", HTMLElement);
const bar = one("progress", HTMLProgressElement, waiting);
const variant = form.dataset.variant ?? "";
const [nextSignal, showPages, keepInAddress] = [latest(), pageViewer(result), keptInAddress(form)];

// How a variant that fails its check is printed: "anyway", "remedied", or not at all.
let way = "";
const version = form.dataset.version;
let timer = 0;
let ordered = "";

/** @param {string} stage */
function wait(stage) {
  one("#stage", HTMLElement).textContent = waiting.dataset[stage] ?? "";
  waiting.hidden = false;
  bar.hidden = true;
}

/** @param {boolean} stale */
function markStale(stale) {
  result.classList.toggle("stale", stale);
  result.inert = stale;
}

/** @param {Step} step */
function show(step) {
  dim(form, step.idle);
  if (step.decks) one(".choice:has([value=poker]) strong", HTMLElement).textContent = step.decks;
  if (step.stage) wait(step.stage);
  if (step.html === undefined) return;
  result.innerHTML = step.html;
  markStale(false);
  showPages();
}

/** Withdraws the last order. @returns {AbortSignal} */
function withdraw() {
  clearTimeout(timer);
  failure.hidden = true;
  markStale(true);
  wait("drawing");
  return nextSignal();
}

async function order() {
  const signal = withdraw();
  ordered = JSON.stringify(chosen(form));
  showFollowUps(form);
  const asked = { variant, rulebook: "rulebook" in form.dataset, first_look: !result.querySelector(".ready") };
  /** @param {number} done @param {number} total */
  const progress = (done, total) => Object.assign(bar, { hidden: false, max: total, value: done });
  try {
    /** @type {Step} */
    const outcome = await job("/print/kit", { ...asked, ...chosen(form), ...(way && { [way]: true }) }, { signal, progress, sent: show });
    show(outcome);
    showErrors(form, outcome.errors ?? []);
  } catch (error) {
    if (isAbort(error)) return;
    one("p", HTMLElement, failure).textContent = error instanceof Error ? error.message : "";
    failure.hidden = false;
  }
  waiting.hidden = true;
}

function changed() {
  keepInAddress();
  if (JSON.stringify(chosen(form)) !== ordered) void order();
  else showFollowUps(form);
}

// Before the change is ordered.
suggestBacks(form);
form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "text") return;
  withdraw();
  ordered = "";
  timer = window.setTimeout(changed, TYPING_PAUSE_MS);
});
form.addEventListener("change", ({ target }) => {
  changed();
  if (target instanceof HTMLSelectElement && target.name === "paper" && target.value) {
    post("/print/printer", { paper: target.value }).catch(report);
  }
});
form.addEventListener("submit", (event) => event.preventDefault());

result.addEventListener("click", (event) => {
  const button = hit(event, "button");
  if (button?.dataset.way !== undefined) {
    way = button.dataset.way;
    result.replaceChildren();
    void order().then(() => document.activeElement === document.body && result.focus({ preventScroll: true }));
  } else if (button?.dataset.set) {
    setValues(form, button.dataset.set, [button.dataset.value ?? ""]);
    changed();
  } else if (button?.dataset.goTo) {
    const field = form.querySelector(`[data-error-for="${CSS.escape(button.dataset.goTo)}"]`)?.closest(".field");
    const more = one("#more", HTMLDetailsElement);
    more.open ||= more.contains(field ?? null);
    const control = field?.querySelector("input:not([hidden] *)") ?? field?.querySelector("select");
    if (control instanceof HTMLElement) control.focus();
  }
});
one("[data-again]", HTMLElement).addEventListener("click", () => void order());

document.addEventListener("studio:back", () => {
  if (!failure.hidden) void order();
});
document.addEventListener("studio:folder", () => {
  // Its [print] table may have changed too, so the form is drawn anew.
  get(address("/variants/version", { variant })).then((now) => {
    if (now.version !== version) location.reload();
    // It may extend the file that changed.
    else if (variant.toLowerCase().endsWith(".toml")) void order();
  }, report);
});

guideCalibration(form, changed);
void order();
