import { address, get, post } from "../shared/requests.js";
import { all, busy, hit, one, report } from "../shared/ui.js";
import { runTool } from "./tool.js";

const tools = one("#tools", HTMLElement);
const { variant = "", version, mark } = tools.dataset;
const sections = all("[data-tool]", HTMLElement);

const outdate = new Map(
  sections.map((section) => {
    // A comparison may be of any of the files.
    const basis = section.dataset.tool === "compare" ? mark : version;
    return [section.dataset.tool, runTool(section, variant, JSON.stringify([variant, basis, document.documentElement.lang]))];
  }),
);

function showTool() {
  const tool = one("input:checked", HTMLInputElement, tools).value;
  for (const section of sections) section.hidden = section.dataset.tool !== tool;
  history.replaceState(null, "", address("/find", { variant, tool }));
}
tools.addEventListener("change", showTool);

const option = one("#range-key", HTMLSelectElement);

/** @param {boolean} anew Whether to put in the option's usual range. */
function showRange(anew) {
  const usual = option.selectedOptions[0]?.dataset ?? {};
  for (const end of ["from", "to"]) {
    const input = one(`#range-${end}`, HTMLInputElement);
    if (anew) input.value = usual[end] ?? "";
    input.disabled = !(end in usual);
    input.closest(".field")?.classList.toggle("dimmed", input.disabled);
  }
  one("#no-range", HTMLElement).hidden = "from" in usual;
}
option.addEventListener("change", () => showRange(true));
showRange(false);

document.addEventListener("click", (event) => {
  const button = hit(event, "[data-keep]");
  if (!(button instanceof HTMLButtonElement)) return;
  const kept = post("/find/keep", { name: `${button.dataset.keep}-found`, text: button.value });
  busy(button, kept).then((reply) => location.assign(address("/design", reply)), report);
});

document.addEventListener("studio:folder", () => {
  if (document.querySelector("[name=with][value$='.toml' i]:checked")) outdate.get("compare")?.();
  get(address("/variants/version", { variant })).then((now) => {
    if (now.version !== version) for (const each of outdate.values()) each();
  }, report);
});
