// One of Find's forms: its work in the background, with progress and cancelling, and its outcome.
import { job } from "../shared/events.js";
import { isAbort, latest } from "../shared/requests.js";
import { all, hit, one, showErrors } from "../shared/ui.js";

/** @typedef {{html: string, errors?: import("../shared/requests.js").Problem[]}} Outcome */

/** The form's values, as the server takes them. @param {HTMLFormElement} form */
function valuesOf(form) {
  /** @type {Record<string, string | string[] | boolean | number>} */
  const values = {};
  for (const control of all("select", HTMLSelectElement, form)) values[control.name] = control.value;
  for (const control of all("input", HTMLInputElement, form)) {
    const { name, type, value } = control;
    if (control.matches(".switch")) values[name] = control.checked;
    else if (type === "checkbox") values[name] = new FormData(form).getAll(name).map(String);
    else values[name] = type === "hidden" ? Number(value) : value;
  }
  return values;
}

/** @param {HTMLFormElement} form @param {ReturnType<typeof valuesOf>} values */
function fill(form, values) {
  for (const control of all("select", HTMLSelectElement, form)) control.value = String(values[control.name] ?? control.value);
  for (const control of all("input", HTMLInputElement, form)) {
    const value = values[control.name];
    if (Array.isArray(value)) control.checked = value.includes(control.value);
    else if (typeof value === "boolean") control.checked = value;
    else if (value !== undefined) control.value = String(value);
  }
}

/**
 * A search is dear, so its outcome is kept for as long as the tab is open, under `memory`.
 * @param {HTMLElement} section @param {string} variant @param {string} memory
 */
export function runTool(section, variant, memory) {
  const form = one("form", HTMLFormElement, section);
  const outcome = one(".outcome", HTMLElement, section);
  const waiting = one(".waiting", HTMLElement, section);
  const failure = one(".failure", HTMLElement, section);
  const bar = one("progress", HTMLProgressElement, waiting);
  const start = one("button.primary", HTMLButtonElement, form);
  const nextSignal = latest();
  // The values that the outcome is for.
  let answered = "";

  const markStale = () => outcome.classList.toggle("stale", JSON.stringify(valuesOf(form)) !== answered);

  async function run() {
    const [signal, values] = [nextSignal(), valuesOf(form)];
    /** @param {number} done @param {number} total */
    const progress = (done, total) => Object.assign(bar, { max: total, value: done });
    bar.removeAttribute("value");
    showErrors(form, []);
    failure.hidden = outcome.hidden = true;
    waiting.hidden = false;
    waiting.scrollIntoView({ block: "nearest" });
    try {
      /** @type {Outcome} */
      const { html, errors } = await job(`/find/${section.dataset.tool}`, { ...values, variant }, { signal, progress });
      const atFields = errors && !showErrors(form, errors).length;
      outcome.innerHTML = atFields ? "" : html;
      answered = JSON.stringify(values);
      if (!errors) keep(values, html);
      [waiting.hidden, outcome.hidden] = [true, false];
      markStale();
      const next = atFields ? form.querySelector("[aria-invalid=true]") : outcome;
      if (next instanceof HTMLElement && !section.hidden) {
        next.focus({ preventScroll: true });
        next.scrollIntoView({ block: atFields ? "center" : "start" });
      }
    } catch (error) {
      if (isAbort(error)) return;
      failure.textContent = error instanceof Error ? error.message : "";
      [waiting.hidden, failure.hidden, outcome.hidden] = [true, false, false];
    }
  }

  /** @param {ReturnType<typeof valuesOf>} values @param {string} html */
  function keep(values, html) {
    try {
      sessionStorage.setItem(`find:${section.dataset.tool}`, JSON.stringify({ memory, values, html }));
    } catch {
      // Without storage it is only shown.
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void run();
  });
  for (const name of ["input", "change"]) form.addEventListener(name, markStale);
  one("[data-cancel]", HTMLElement, waiting).addEventListener("click", () => {
    nextSignal();
    [waiting.hidden, outcome.hidden] = [true, false];
    start.focus();
  });
  outcome.addEventListener("click", (event) => {
    if (!hit(event, "[data-reseed]")) return;
    // What a quick search missed, a full one may find.
    if (hit(event, ".refusal")) one("[name=quick]", HTMLInputElement, form).checked = false;
    const seed = one("[name=seed]", HTMLInputElement, form);
    seed.value = String(Number(seed.value) + 1);
    void run();
  });

  const kept = JSON.parse(sessionStorage.getItem(`find:${section.dataset.tool}`) ?? "null");
  if (kept?.memory === memory) {
    fill(form, kept.values);
    outcome.innerHTML = kept.html;
    answered = JSON.stringify(valuesOf(form));
  }

  /** Dims the outcome, whose variants have changed. */
  return () => {
    answered = "";
    markStale();
  };
}
