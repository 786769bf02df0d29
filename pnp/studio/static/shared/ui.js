/** Small helps for any page: finding elements, toasts, errors at their fields, waiting, and dropped files. */

import { Refusal, isAbort } from "./requests.js";

const TOAST_MS = 6000;
const MOST_TOASTS = 3;

/**
 * @template {Element} T
 * @param {string} selector @param {new () => T} kind @param {ParentNode} [root]
 * @returns {T}
 */
export function one(selector, kind, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof kind)) throw new TypeError(`${selector} is no ${kind.name}`);
  return found;
}

/**
 * @template {Element} T
 * @param {string} selector @param {new () => T} kind @param {ParentNode} [root]
 * @returns {T[]}
 */
export function all(selector, kind, root = document) {
  return [...root.querySelectorAll(selector)].flatMap((found) => (found instanceof kind ? [found] : []));
}

/** The element at or around an event's target that fits. @param {Event} event @param {string} selector */
export function hit(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

/** @param {string} classes @param {string} label @param {() => void} run */
function button(classes, label, run) {
  const made = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  made.className = `button small ${classes}`;
  made.addEventListener("click", run);
  return made;
}

/**
 * One that is bad, or offers an action, stays until it is closed or pushed out.
 * @param {string} text
 * @param {{kind?: "good" | "bad", action?: {label: string, run: () => unknown}}} [options]
 */
export function toast(text, { kind, action } = {}) {
  const shelf = one("#frame-toasts", HTMLElement);
  // An open dialog covers all that lies outside it.
  const dialog = document.querySelector("dialog:modal");
  (dialog ?? document.body).append(shelf);
  dialog?.addEventListener("close", () => document.body.append(shelf), { once: true });

  const made = Object.assign(document.createElement("div"), { className: `toast ${kind ?? ""}` });
  made.append(Object.assign(document.createElement("span"), { textContent: text }));
  if (action) {
    made.append(
      button("primary", action.label, () => {
        made.remove();
        Promise.resolve(action.run()).catch(report);
      }),
    );
  }
  const close = button("quiet icon-only", "×", () => made.remove());
  close.ariaLabel = shelf.dataset.close ?? "";
  made.append(close);

  for (const old of [...shelf.children]) {
    if (old.firstChild?.textContent === text || shelf.children.length >= MOST_TOASTS) old.remove();
  }
  shelf.append(made);
  if (!action && kind !== "bad") setTimeout(() => made.remove(), TOAST_MS);
  return made;
}

/** Shows what went wrong. An abort is no failure. @param {unknown} error */
export function report(error) {
  if (isAbort(error)) return;
  if (error instanceof Refusal) {
    const shown = toast(error.message, { kind: "bad" });
    if (!error.status) document.addEventListener("studio:back", () => shown.remove(), { once: true });
  } else {
    toast(one("#frame-toasts", HTMLElement).dataset.fault ?? "", { kind: "bad" });
    reportError(error);
  }
}

/**
 * Puts each error at its field, and clears the other fields.
 * @param {ParentNode} root @param {import("./requests.js").Problem[]} errors
 * @returns {import("./requests.js").Problem[]} Those that have no field here.
 */
export function showErrors(root, errors) {
  const slots = all("[data-error-for]", HTMLElement, root);
  for (const slot of slots) {
    const text = errors.filter((error) => error.key === slot.dataset.errorFor).map((error) => error.text).join("\n");
    if (slot.textContent !== text) slot.textContent = text;
    for (const control of slot.closest(".field")?.querySelectorAll("input, select, textarea") ?? []) {
      control.ariaInvalid = text ? "true" : null;
      if (slot.id && !control.hasAttribute("aria-describedby")) control.setAttribute("aria-describedby", slot.id);
    }
  }
  return errors.filter((error) => !slots.some((slot) => slot.dataset.errorFor === error.key));
}

/**
 * Until the work ends, the button shows that, and takes no clicks. It keeps the focus, as a disabled one would not.
 * @template T
 * @param {Element} control @param {Promise<T>} work
 */
export async function busy(control, work) {
  const ignore = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  control.ariaBusy = "true";
  control.addEventListener("click", ignore, true);
  try {
    return await work;
  } finally {
    control.ariaBusy = null;
    control.removeEventListener("click", ignore, true);
  }
}

/** Takes a file that is dropped on the element, or chosen with a file input in it. @param {HTMLElement} zone @param {(file: File) => unknown} take */
export function dropZone(zone, take) {
  zone.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    if (event.dataTransfer?.files[0]) take(event.dataTransfer.files[0]);
  });
  zone.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.[0]) return;
    take(target.files[0]);
    // Or the same file could not be chosen again.
    target.value = "";
  });
}
