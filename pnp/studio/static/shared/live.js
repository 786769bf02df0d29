/** The page's standing line to the studio. It tells of the engines, of changed files, and of a restart. */

import { eventsOf } from "./events.js";
import { isAbort, latest, request } from "./requests.js";
import { one } from "./ui.js";

const RETRY_MS = 1000;
const offline = one("#frame-offline", HTMLElement);
const engines = one("#frame-engines", HTMLElement);
const renewed = latest();
/** @type {string | undefined} */
let folderMark;
let isEnded = false;

/** @param {string} name @param {unknown} [detail] */
function announce(name, detail) {
  document.dispatchEvent(new CustomEvent(`studio:${name}`, { detail }));
}

/** @param {string} name @param {any} data */
function hear(name, data) {
  if (!offline.hidden) {
    offline.hidden = true;
    announce("back");
  }
  if (name === "engines") {
    engines.hidden = data === null;
    one("progress", HTMLProgressElement, engines).value = data ?? 1;
    announce("engines", data);
  } else if (name === "folder") {
    if (folderMark !== undefined && folderMark !== data) announce("folder");
    folderMark = data;
  }
}

/** A browser has only six connections to a host, so a tab that is out of sight gives up its own. */
async function listen() {
  const signal = renewed();
  while (!signal.aborted && !document.hidden && !isEnded) {
    try {
      for await (const [name, data] of eventsOf(await request("/news", { signal }))) hear(name, data);
    } catch (error) {
      if (isAbort(error)) return;
    }
    // Leaving the page breaks the line too, and that deserves no banner.
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (signal.aborted) return;
    offline.hidden = false;
    engines.hidden = true;
  }
}

export function startListening() {
  document.addEventListener("visibilitychange", listen);
  listen();
}

export function stopListening() {
  isEnded = true;
  renewed();
}
