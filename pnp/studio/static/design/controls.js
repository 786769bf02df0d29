// Turns what a person does in the form into edits. An element with data-action sends what its controls hold.

import { hit } from "../shared/ui.js";
import { isTyped } from "./morph.js";

/** @typedef {import("./sheet.js").Change} Change */

/** @param {HTMLElement} root @param {(change: Change) => void} send */
export function watchControls(root, send) {
  /** @param {Event} event @param {boolean} whenEmpty */
  function changed({ target }, whenEmpty) {
    const control = target instanceof HTMLElement && target.matches("[name]") ? target : null;
    const group = control?.closest("[data-action]");
    if (!control || !(group instanceof HTMLElement)) return;
    // A number that is being retyped is empty for a moment. Only leaving it so counts.
    const isEmpty = control instanceof HTMLInputElement && (control.validity.valueMissing || control.validity.badInput);
    if (isEmpty !== whenEmpty) return;
    send({ edit: editOf(group, valuesOf(group)), source: isTyped(control) ? control.id : undefined });
  }
  root.addEventListener("input", (event) => changed(event, false));
  root.addEventListener("change", (event) => changed(event, true));
  root.addEventListener("click", (event) => {
    const button = hit(event, "button");
    if (button?.dataset.action) send({ edit: editOf(button, { value: [button.getAttribute("value") ?? ""] }) });
    else if (button?.dataset.by) step(button, Number(button.dataset.by));
  });
}

/** @param {HTMLElement} element @param {Record<string, string[]>} values */
function editOf({ dataset }, values) {
  return { action: dataset.action ?? "", key: dataset.key ?? "", row: Number(dataset.row ?? 0), values };
}

/** @param {HTMLElement} group */
function valuesOf(group) {
  /** @type {Record<string, string[]>} */
  const values = {};
  const controls = /** @type {HTMLInputElement[]} */ ([group, ...group.querySelectorAll("[name]")]);
  for (const control of controls) {
    if (!control.name || (["checkbox", "radio"].includes(control.type) && !control.checked)) continue;
    // Each set of radio buttons needs a name of its own, which follows a colon.
    (values[control.name.split(":")[0]] ??= []).push(control.value);
  }
  return values;
}

/** Every number in the field goes up or down. @param {HTMLElement} button @param {number} by */
function step(button, by) {
  const input = button.parentElement?.querySelector("input");
  if (!input) return;
  const [low, high] = [Number(input.dataset.low), Number(input.dataset.high)];
  const next = (/** @type {string} */ number) => String(Math.min(high, Math.max(low, Number(number) + by)));
  const stepped = (input.value || "0").replace(/-?\d+/g, next);
  if (stepped === input.value) return;
  input.value = stepped;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
