/** Asks the studio for its news: the engines, changed files, and a restart. A standing line would use up a connection. */

import { get, latest } from "./requests.js";
import { one } from "./ui.js";

const PAUSE_MS = 1000;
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

/** @param {{engines: number | null, folder: string}} news */
function hear(news) {
  if (!offline.hidden) {
    offline.hidden = true;
    announce("back");
  }
  engines.hidden = news.engines === null;
  one("progress", HTMLProgressElement, engines).value = news.engines ?? 1;
  if (folderMark !== undefined && folderMark !== news.folder) announce("folder");
  folderMark = news.folder;
}

async function listen() {
  const signal = renewed();
  while (!signal.aborted && !document.hidden && !isEnded) {
    const news = await get("/news", { signal }).catch(() => null);
    if (news) hear(news);
    // Leaving the page breaks a request too, and that deserves no banner.
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (!news && !signal.aborted) [offline.hidden, engines.hidden] = [false, true];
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
