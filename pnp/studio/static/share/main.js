/** Sending and receiving. A refusal stands beside the control that it is about. */

import { Refusal, address, connected, request, upload } from "../shared/requests.js";
import { all, busy, dropZone, one, report } from "../shared/ui.js";

const KEPT_MS = 60_000;
const drop = one("#drop", HTMLElement);
const received = one("#received", HTMLElement);

/** @param {Element} control @param {string} slot @param {Promise<void>} work */
async function attempt(control, slot, work) {
  const error = one(slot, HTMLElement);
  error.textContent = "";
  try {
    await busy(control, work);
  } catch (failure) {
    if (failure instanceof Refusal) error.textContent = failure.message;
    else report(failure);
  }
}

/** @param {File} file */
async function receive(file) {
  received.replaceChildren();
  if (file.size > Number(drop.dataset.limit)) throw new Refusal(413, [{ text: drop.dataset.tooLarge ?? "" }]);
  received.innerHTML = (await upload(address("/share/receive", { name: file.name }), file)).html;
  received.scrollIntoView({ block: "nearest" });
}

/** @param {string} url */
async function send(url) {
  const response = await request(url);
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("content-disposition")?.split("''")[1] ?? "");
  link.href = URL.createObjectURL(await connected(response.blob()));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

dropZone(drop, (file) => attempt(drop, "#receive-error", receive(file)));
for (const link of all("#send", HTMLAnchorElement)) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    attempt(link, "#send-error", send(link.href));
  });
}
