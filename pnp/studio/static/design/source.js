// The file as text, with numbered lines and its mistakes marked.

import { all, one } from "../shared/ui.js";
import { reveal } from "./tabs.js";

const source = one("#source", HTMLTextAreaElement);
const gutter = one("#gutter", HTMLElement);
const mistakes = one("#file-mistakes", HTMLElement);
const FEWEST_ROWS = 12;
const MOST_NUMBERED = 5000;

function number() {
  const count = source.value.split("\n").length;
  const wrong = new Set(all("[data-line]", HTMLElement, mistakes).map(({ dataset }) => Number(dataset.line)));
  source.rows = Math.max(FEWEST_ROWS, count + 1);
  gutter.replaceChildren(
    ...Array.from({ length: Math.min(count, MOST_NUMBERED) }, (_, at) =>
      Object.assign(document.createElement(wrong.has(at + 1) ? "mark" : "span"), { textContent: String(at + 1) }),
    ),
  );
}

/** @param {string} text */
export function showSource(text) {
  if (source.value !== text) source.value = text;
  source.readOnly = false;
  number();
}

/** While the form's change is on its way, this text is not the latest. */
export function holdSource() {
  source.readOnly = true;
}

/** @param {(change: import("./sheet.js").Change) => void} send */
export function watchSource(send) {
  source.addEventListener("input", () => {
    number();
    send({ text: source.value, source: source.id });
  });
  mistakes.addEventListener("click", ({ target }) => {
    const line = Number(target instanceof HTMLElement && target.dataset.line);
    if (!line) return;
    const lines = source.value.split("\n").slice(0, line);
    const end = lines.join("\n").length;
    reveal(source);
    source.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    gutter.children[line - 1]?.scrollIntoView({ block: "center" });
  });
}
