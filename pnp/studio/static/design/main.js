// Design: the form changes the file, and all that lies beside it follows.

import { all, hit, one, report } from "../shared/ui.js";
import { follow, outdate, showCards, watchBeside } from "./beside.js";
import { watchControls } from "./controls.js";
import { morph } from "./morph.js";
import { watchPictures } from "./pictures.js";
import { Sheet } from "./sheet.js";
import { holdSource, showSource, watchSource } from "./source.js";
import { reveal, watchTabs } from "./tabs.js";

/** @typedef {import("./sheet.js").Change} Change */

const FOCUSABLE = ":is(input, select, textarea, button, summary):not(:disabled, [tabindex='-1'])";
const desk = one("#desk", HTMLElement);
const undo = one("#undo", HTMLButtonElement);
const redo = one("#redo", HTMLButtonElement);
const reloaded = one("#reloaded", HTMLElement);

const sheet = new Sheet(JSON.parse(desk.dataset.state ?? ""), {
  began() {
    desk.classList.add("saving");
    reloaded.hidden = true;
    outdate();
  },
  applied: follow,
  settled(reply, change) {
    desk.classList.remove("saving");
    draw(reply.parts, change);
    showSource(reply.text);
    renameLinks(reply.variant);
    undo.ariaDisabled = String(!sheet.canUndo);
    redo.ariaDisabled = String(!sheet.canRedo);
    showCards(reply.isSound, reply.parts.cards);
  },
  refused: report,
  offline(isOffline) {
    one("#offline", HTMLElement).hidden = !isOffline;
  },
});

/** @param {Change} change */
function send(change) {
  if (change.text === undefined) holdSource();
  void sheet.change(change);
}

/** Then a new rule opens, and focus stays near a control that has gone. @param {Record<string, string>} parts @param {Change} change */
function draw(parts, change) {
  const known = all("details.part", HTMLDetailsElement);
  const around = [];
  for (let element = document.activeElement; element && desk.contains(element); element = element.parentElement) {
    around.push(element);
  }
  for (const element of all("[data-part]:not([data-part=cards])", HTMLElement, desk)) {
    morph(element, parts[element.dataset.part ?? ""], !change.source);
  }
  const added = all("details.part", HTMLDetailsElement).findLast((part) => !known.includes(part));
  if (added && change.edit) {
    reveal(one("summary", HTMLElement, added));
    added.scrollIntoView({ block: "start" });
  } else if (around.length && !around[0].isConnected) {
    const near = around.find((element) => element.isConnected && element.querySelector(FOCUSABLE));
    if (near) one(FOCUSABLE, HTMLElement, near).focus({ preventScroll: true });
  }
}

/** The first change to a bundled variant gives it a file, and a name, of its own. @param {string} variant */
function renameLinks(variant) {
  const here = new URL(location.href);
  here.searchParams.set("variant", variant);
  history.replaceState(null, "", here);
  for (const link of all("nav a[href^='/']", HTMLAnchorElement)) {
    const there = new URL(link.href);
    there.searchParams.set("variant", variant);
    if (there.pathname !== "/") link.setAttribute("href", there.pathname + there.search);
  }
}

/** The first mistake that has a field, or else the list beside the text. */
function seekMistake() {
  const error = desk.querySelector("[role=tabpanel] .errors > .error");
  const control = error?.closest(".setting, .line, .lines, .look, .builder")?.querySelector(FOCUSABLE);
  const line = desk.querySelector("[data-line]");
  const target = location.hash === "#file" ? line : (control ?? line);
  reveal(target instanceof HTMLElement ? target : one("#source", HTMLElement));
}

async function heedOtherWriters() {
  const version = await sheet.otherVersion().catch(() => null);
  if (version === null) return;
  // With nothing unsaved here, the other's version simply takes over.
  const takesOver = sheet.state.isKept && version !== "";
  send(takesOver ? { keep: "theirs" } : {});
  await sheet.settled();
  reloaded.hidden = !takesOver;
}

undo.addEventListener("click", () => (sheet.canUndo || sheet.isBusy) && send({ travel: -1 }));
redo.addEventListener("click", () => (sheet.canRedo || sheet.isBusy) && send({ travel: 1 }));
document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo).click();
});
document.addEventListener("click", async (event) => {
  const clicked = hit(event, "a[href^='/'], [data-keep], [data-seek]");
  if (clicked instanceof HTMLAnchorElement) {
    if (!sheet.isBusy || event.ctrlKey || event.metaKey) return;
    // The next place must find the last change in the file.
    event.preventDefault();
    await sheet.settled();
    location.assign(clicked.href);
  } else if (clicked) {
    if (clicked.dataset.keep) send({ keep: clicked.dataset.keep });
    else seekMistake();
  }
});
desk.addEventListener("click", (event) => {
  if (!hit(event, "[data-rename]")) return;
  event.preventDefault();
  const title = one("#title", HTMLInputElement);
  reveal(title);
  title.select();
});
addEventListener("beforeunload", (event) => {
  if (sheet.isBusy || (!sheet.state.isKept && sheet.canUndo)) event.preventDefault();
});
for (const name of ["studio:folder", "studio:back", "visibilitychange"]) {
  document.addEventListener(name, () => void heedOtherWriters());
}

watchTabs(desk.querySelector("#section-about") ? "" : "file");
watchControls(desk, send);
watchSource(send);
watchPictures(desk, sheet);
watchBeside(() => void follow(sheet.state));
showSource(sheet.state.text);
showCards(sheet.state.isSound);
if (!sheet.resume()) void follow(sheet.state);
