// Turns picked cards and places into one of the moves on offer. It knows no game: the offers say what fits.
import { all } from "../shared/ui.js";

/** @typedef {{button: HTMLButtonElement, cards: string[], place: string}} Offer */

/**
 * Whether all of `some` are among `cards`, as often.
 * @param {string[]} some
 * @param {string[]} cards
 */
function within(some, cards) {
  /** @type {(list: string[], card: string) => number} */
  const count = (list, card) => list.filter((other) => other === card).length;
  return some.every((card) => count(some, card) <= count(cards, card));
}

export class Picking {
  /** @type {HTMLButtonElement[]} */
  #picked = [];

  /**
   * @param {HTMLElement} table
   * @param {(offer: number) => void} choose
   */
  constructor(table, choose) {
    this.table = table;
    this.hand = all(".hand button", HTMLButtonElement, table);
    this.places = all("[data-site]", HTMLElement, table);
    /** @type {Offer[]} */
    this.offers = all("[data-offer]", HTMLButtonElement, table).map((button) => ({
      button,
      cards: button.dataset.cards ? button.dataset.cards.split(" ") : [],
      place: button.dataset.target ?? "",
    }));
    for (const card of this.hand) card.addEventListener("click", () => this.#toggle(card));
    this.offers.forEach((offer, index) => offer.button.addEventListener("click", () => choose(index)));
    for (const place of this.places) {
      place.addEventListener("click", () => {
        const offer = this.#ready().find((open) => open.place === place.dataset.site);
        if (offer) choose(this.offers.indexOf(offer));
      });
    }
    this.#update();
  }

  /**
   * Picks an offer's cards, and points at what is left to press.
   * @param {number} index
   * @param {string} words
   */
  suggest(index, words) {
    const offer = this.offers[index];
    this.#picked = [];
    for (const face of offer.cards) {
      const card = this.hand.find((held) => held.dataset.card === face && !this.#picked.includes(held));
      if (card) this.#picked.push(card);
    }
    this.#update(words);
    const place = this.places.find((open) => open.dataset.site === offer.place);
    for (const hinted of [offer.button, place]) hinted?.classList.add("hinted");
    (offer.button.hidden ? place : offer.button)?.focus();
  }

  clear() {
    this.#picked = [];
    this.#update();
  }

  /** @param {HTMLButtonElement[]} cards */
  #canGrow(cards) {
    const faces = cards.map((card) => card.dataset.card ?? "");
    return this.offers.filter((offer) => within(faces, offer.cards));
  }

  /** The offers that take just the picked cards, or none. */
  #ready() {
    const exact = this.#canGrow(this.#picked).filter((offer) => offer.cards.length === this.#picked.length);
    return this.offers.filter((offer) => !offer.cards.length || exact.includes(offer));
  }

  /** @param {HTMLButtonElement} card A card that does not go with the picked ones takes their place. */
  #toggle(card) {
    if (this.#picked.includes(card)) this.#picked = this.#picked.filter((other) => other !== card);
    else this.#picked = this.#canGrow([...this.#picked, card]).length ? [...this.#picked, card] : [card];
    this.#update();
  }

  #update(words = "") {
    const ready = this.#ready();
    const takesCards = this.offers.some((offer) => offer.cards.length);
    for (const card of this.hand) {
      const isPicked = this.#picked.includes(card);
      card.ariaPressed = String(isPicked);
      card.disabled = !this.#canGrow([card]).length;
      card.classList.toggle("unfit", takesCards && !isPicked && !this.#canGrow([...this.#picked, card]).length);
    }
    for (const offer of this.offers) offer.button.hidden = !ready.includes(offer) || "unseen" in offer.button.dataset;
    for (const place of this.places) {
      place.classList.toggle(
        "open",
        ready.some((offer) => offer.place === place.dataset.site),
      );
    }
    for (const hinted of all(".hinted", HTMLElement, this.table)) hinted.classList.remove("hinted");
    const aside = this.table.querySelector("#aside");
    const about = this.#picked.find((card) => card.dataset.about)?.dataset.about;
    if (aside) aside.textContent = words || about || aside.getAttribute("data-usual");
  }
}
