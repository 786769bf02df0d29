// Seats the players of a new game, and opens a record.
import { job } from "../shared/events.js";
import { address, upload } from "../shared/requests.js";
import { all, busy, dropZone, one } from "../shared/ui.js";
import { showTrouble } from "./trouble.js";

const form = one("#new-game", HTMLFormElement);
const seats = all(".seating li", HTMLElement);

/** Shows this many seats, and a field for the name of each person. */
function seat() {
  const count = Number(new FormData(form).get("players"));
  seats.forEach((item, index) => {
    item.hidden = index >= count;
    one("input", HTMLInputElement, item).hidden = one("select", HTMLSelectElement, item).value !== "person";
  });
}

async function deal() {
  const taken = seats.filter((item) => !item.hidden);
  const fields = {
    variant: form.dataset.variant,
    kinds: taken.map((item) => one("select", HTMLSelectElement, item).value),
    names: taken.map((item) => one("input", HTMLInputElement, item)).map((name) => (name.hidden ? "" : name.value)),
  };
  const studying = one("#studying", HTMLElement);
  const slow = setTimeout(() => (studying.hidden = false), 400);
  try {
    location.assign((await job("/play/new", fields)).address);
  } catch (error) {
    showTrouble(one("#refusal", HTMLElement), error);
  } finally {
    clearTimeout(slow);
    studying.hidden = true;
  }
}

/** @param {File} file */
async function openRecord(file) {
  try {
    location.assign((await upload(address("/play/record", { name: file.name }), file)).address);
  } catch (error) {
    showTrouble(one("#bad-record", HTMLElement), error);
  }
}

form.addEventListener("change", seat);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  busy(one("#deal", HTMLButtonElement), deal());
});
window.addEventListener("pageshow", seat);
dropZone(one("#record-drop", HTMLElement), openRecord);

const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: "medium",
  timeStyle: "short",
  numberingSystem: "latn",
});
for (const time of all("time", HTMLTimeElement)) time.textContent = dates.format(1000 * Number(time.dataset.seconds));
seat();
