// Turning the pages of a kit's files. Where the reader was survives a new kit.
import { all, hit, one } from "../shared/ui.js";

/** @param {HTMLElement} root */
export function pageViewer(root) {
  let [file, page] = ["", 0];

  /** @param {string} name @param {number} wanted */
  function open(name, wanted) {
    const viewers = all(".viewer", HTMLElement, root);
    const viewer = viewers.find((each) => each.dataset.file === name);
    if (!viewer) return;
    const thumbs = all("[data-picture]", HTMLElement, viewer);
    [file, page] = [name, Math.max(0, Math.min(wanted, thumbs.length - 1))];
    for (const each of viewers) each.hidden = each !== viewer;
    for (const look of all("[data-look]", HTMLElement, root)) look.ariaPressed = String(look.dataset.look === name);
    thumbs.forEach((thumb, at) => {
      thumb.ariaCurrent = at === page ? "page" : null;
      thumb.tabIndex = at === page ? 0 : -1;
      if (at !== page) return;
      const [sheet, small] = [one(".sheet", HTMLImageElement, viewer), one("img", HTMLImageElement, thumb)];
      sheet.src = thumb.dataset.picture ?? "";
      sheet.alt = one("[data-place]", HTMLElement, viewer).textContent = small.alt;
      const [strip, box] = [thumb.parentElement, thumb.getBoundingClientRect()];
      const frame = strip?.getBoundingClientRect();
      if (strip && frame) strip.scrollBy({ left: box.left + box.width / 2 - frame.left - frame.width / 2 });
      if (strip?.contains(document.activeElement)) thumb.focus({ preventScroll: true });
    });
    for (const turn of all("[data-turn]", HTMLElement, viewer)) {
      turn.ariaDisabled = String(!thumbs[page + Number(turn.dataset.turn)]);
    }
  }

  root.addEventListener("click", (event) => {
    const button = hit(event, "button");
    if (button?.dataset.turn) open(file, page + Number(button.dataset.turn));
    else if (button?.dataset.picture) open(file, [...(button.parentElement?.children ?? [])].indexOf(button));
    else if (button?.dataset.look) {
      open(button.dataset.look, 0);
      root.querySelector(".viewer:not([hidden])")?.scrollIntoView({ block: "nearest" });
    }
  });
  root.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step || !hit(event, ".viewer")) return;
    event.preventDefault();
    open(file, page + (document.dir === "rtl" ? -step : step));
  });

  let first = "";
  /** To be called when `root` has new content. */
  return () => {
    const names = all(".viewer", HTMLElement, root).map((viewer) => viewer.dataset.file ?? "");
    if (!names[0]) return;
    if (names[0] === first && names.includes(file)) open(file, page);
    else open((first = names[0]), 0);
  };
}
