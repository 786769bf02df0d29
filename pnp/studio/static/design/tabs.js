// The form's tabs. The address names the open one, so that a reload or a link comes back to it.

import { all, one } from "../shared/ui.js";

const tabs = all("[role=tab]", HTMLButtonElement, one("#desk", HTMLElement));

/** @param {string} name */
function openTab(name) {
  if (!tabs.some((tab) => tab.dataset.tab === name)) return;
  for (const tab of tabs) {
    const isOpen = tab.dataset.tab === name;
    tab.ariaSelected = String(isOpen);
    tab.tabIndex = isOpen ? 0 : -1;
    one(`#pane-${tab.dataset.tab}`, HTMLElement).hidden = !isOpen;
  }
  history.replaceState(null, "", `#${name}`);
}

/** @param {string} first */
export function watchTabs(first) {
  const onwards = document.dir === "rtl" ? -1 : 1;
  tabs.forEach((tab, at) => {
    tab.addEventListener("click", () => {
      openTab(tab.dataset.tab ?? "");
      const top = one(".bench", HTMLElement).getBoundingClientRect().top;
      if (top < 0) scrollBy({ top, behavior: "instant" });
    });
    tab.addEventListener("keydown", (event) => {
      const to = { ArrowRight: at + onwards, ArrowLeft: at - onwards, Home: 0, End: -1 }[event.key];
      const next = to === undefined ? null : tabs.at(to % tabs.length);
      if (!next) return;
      event.preventDefault();
      next.focus();
      next.click();
    });
  });
  addEventListener("hashchange", () => openTab(location.hash.slice(1)));
  if (location.hash || first) openTab(location.hash.slice(1) || first);
}

/** Brings an element into view, in whatever tab and closed panel it lies. @param {HTMLElement} element */
export function reveal(element) {
  openTab(element.closest("[role=tabpanel]")?.id.replace("pane-", "") ?? "");
  const panel = element.closest("details");
  if (panel) panel.open = true;
  element.scrollIntoView({ block: "center" });
  element.focus({ preventScroll: true });
}
