import { Refusal } from "../shared/requests.js";

/**
 * Says why the studio refused something. Any other error goes on its way.
 * @param {HTMLElement} note
 * @param {unknown} error
 */
export function showTrouble(note, error) {
  if (!(error instanceof Refusal)) throw error;
  (note.querySelector("span") ?? note).textContent = error.message;
  note.hidden = false;
}
