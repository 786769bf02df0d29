/** The person's own variants: copying, deleting and bringing back. The list follows the folder. */

import { connected, latest, post, request } from "../shared/requests.js";
import { busy, hit, one, report, toast } from "../shared/ui.js";

const own = one("#own", HTMLElement);
const renewed = latest();
let shown = own.innerHTML;

async function refresh() {
  const html = await connected((await request("/", { signal: renewed() })).text());
  const fresh = one("#own", HTMLElement, new DOMParser().parseFromString(html, "text/html")).innerHTML;
  if (fresh === shown) return;
  const hadFocus = own.contains(document.activeElement);
  own.innerHTML = shown = fresh;
  if (hadFocus) one("h2", HTMLElement, own).focus({ preventScroll: true });
}

/** @param {string | undefined} ticket */
async function restore(ticket) {
  await post("/variants/restore", { ticket });
  await refresh();
}

/** @param {HTMLElement} button */
async function act(button) {
  if (button.dataset.ticket) return restore(button.dataset.ticket);
  const variant = button.closest("li")?.dataset.variant;
  const { ticket } = await post(`/variants/${button.dataset.action}`, { variant });
  if (ticket) toast(own.dataset.deleted ?? "", { action: { label: own.dataset.undo ?? "", run: () => restore(ticket) } });
  await refresh();
}

own.addEventListener("click", (event) => {
  const button = hit(event, "[data-action], [data-ticket]");
  if (button) busy(button, act(button)).catch(report);
});
document.addEventListener("studio:folder", () => refresh().catch(report));
