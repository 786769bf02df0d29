// The form's values: read for the server, set by a remedy, and kept in the address so that a reload loses nothing.
import { all } from "../shared/ui.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

// They name files, which a link from elsewhere must not do.
const NOT_IN_ADDRESS = ["font", "templates"];

/** @param {HTMLFormElement} form @param {string} [name] @returns {Control[]} */
function controls(form, name) {
  return [...form.elements].flatMap((element) =>
    (element instanceof HTMLInputElement || element instanceof HTMLSelectElement) && (!name || element.name === name)
      ? [element]
      : [],
  );
}

/** @param {Control} control @returns {control is HTMLInputElement} */
const isTicked = (control) => control.type === "checkbox" || control.type === "radio";

/** Each name's values, those of disabled controls too. @param {HTMLFormElement} form */
export function valuesOf(form) {
  /** @type {Record<string, string[]>} */
  const values = {};
  for (const control of controls(form)) {
    const list = (values[control.name] ??= []);
    if (control instanceof HTMLInputElement && control.matches(".switch")) list.push(String(control.checked));
    else if (!isTicked(control) || control.checked) list.push(control.value.trim());
  }
  return values;
}

/** @param {HTMLFormElement} form @param {string} name @param {string[]} values */
export function setValues(form, name, values) {
  controls(form, name).forEach((control, at, siblings) => {
    if (control instanceof HTMLSelectElement) {
      if ([...control.options].some((option) => option.value === values[0])) control.value = values[0] ?? "";
    } else if (control.matches(".switch")) control.checked = values[0] === "true";
    else if (control.type === "checkbox") control.checked = values.includes(control.value);
    else if (control.type !== "radio") control.value = values[at] ?? "";
    else if (siblings.some((one) => one.value === values[0])) control.checked = control.value === values[0];
  });
}

/** What the person has, and the print options as they typed them. @param {HTMLFormElement} form */
export function chosen(form) {
  const { have = [], lang = [], "more-lang": more = [], ...rest } = valuesOf(form);
  /** @type {Record<string, string | string[]>} */
  const options = { lang: [...new Set([...lang, ...more])] };
  for (const [name, values] of Object.entries(rest)) {
    if (!name.endsWith("-own")) options[name] = values.length > 1 ? values : values[0] || rest[`${name}-own`]?.[0] || "";
  }
  return { have: have[0], options };
}

/** Shows the fields that follow from others. @param {HTMLFormElement} form */
export function showFollowUps(form) {
  const { have } = chosen(form);
  for (const part of all("[data-with]", HTMLElement, form)) part.hidden = !part.dataset.with?.split(" ").includes(have ?? "");
  for (const own of all(".own-size", HTMLElement, form)) own.hidden = own.parentElement?.querySelector("select")?.value !== "";
}

/** A shop's cards start with backs, which go again with the shop unless they were chosen. @param {HTMLFormElement} form */
export function suggestBacks(form) {
  let before = "";
  form.addEventListener("change", ({ target }) => {
    const [name, { have, layout: [layout = ""] = [] }] = [target instanceof Element && target.getAttribute("name"), valuesOf(form)];
    if (name === "layout") before = "";
    if (name !== "have") return;
    if (before && layout === "duplex") setValues(form, "layout", [before]);
    before = have?.[0] === "shop" && ["fronts", "fold"].includes(layout) ? layout : "";
    if (before) setValues(form, "layout", ["duplex"]);
  });
}

/** Dims the options that do nothing, with the reason. @param {HTMLFormElement} form @param {Record<string, string>} idle */
export function dim(form, idle) {
  for (const field of all("[data-option]", HTMLElement, form)) {
    const key = field.dataset.option ?? "";
    field.classList.toggle("dimmed", key in idle);
    for (const control of controls(form, key)) control.disabled = key in idle;
    for (const why of all(".why", HTMLElement, field)) {
      why.textContent = idle[key] ?? "";
      why.hidden = !(key in idle);
    }
  }
}

/** Fills the form from the address, and returns a function that writes its changes back. @param {HTMLFormElement} form */
export function keptInAddress(form) {
  const start = valuesOf(form);
  const names = Object.keys(start).filter((name) => !NOT_IN_ADDRESS.includes(name));
  const given = new URLSearchParams(location.search);
  for (const name of names) if (given.has(name)) setValues(form, name, given.getAll(name));
  return () => {
    const [query, now] = [new URLSearchParams(location.search), valuesOf(form)];
    for (const name of names) {
      query.delete(name);
      if (given.has(name) || String(now[name]) !== String(start[name])) now[name]?.forEach((one) => query.append(name, one));
    }
    history.replaceState(null, "", `${location.pathname}?${query}`.replace(/\?$/, ""));
  };
}
