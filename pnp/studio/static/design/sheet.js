// The text of the variant's file. Changes go to the studio one at a time, in order, and each can be undone.

import { Refusal, address, get, post } from "../shared/requests.js";

/**
 * @typedef {{variant: string, version: string, text: string, isKept: boolean, isOwn: boolean, isSound: boolean}} State
 * @typedef {State & {parts: Record<string, string>}} Reply
 * @typedef {{action: string, key: string, row: number, values: Record<string, string[]>}} Edit
 * @typedef {object} Change
 * @property {Edit} [edit]
 * @property {string} [text]
 * @property {-1 | 1} [travel] Undo or redo.
 * @property {string} [keep] What to do about a file that was not saved: anyway, copy or theirs.
 * @property {string} [source] The field that is being typed in. Its changes count as one.
 * @typedef {object} Listener
 * @property {() => void} began
 * @property {(state: State) => void} applied After the last of the changes that were waiting.
 * @property {(reply: Reply, change: Change) => void} settled With the form for that.
 * @property {(error: unknown) => void} refused
 * @property {(isOffline: boolean) => void} offline
 */

const TYPING_PAUSE = 50;
const RETRY_PAUSE = 2000;
const ONE_STEP_WITHIN = 1500;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Sheet {
  /** @type {Change[]} */
  #waiting = [];
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  #last = { source: "", time: 0 };
  /** @type {Promise<void> | null} */
  #working = null;

  /** @param {State} state @param {Listener} listener */
  constructor(state, listener) {
    this.state = state;
    this.listener = listener;
  }

  get isBusy() {
    return this.#working !== null;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Resolves once this and all other changes have been answered. @param {Change} change */
  change(change) {
    if (change.source && this.#waiting.at(-1)?.source === change.source) this.#waiting.pop();
    this.#waiting.push(change);
    this.#working ??= this.#work();
    this.listener.began();
    return this.#working;
  }

  async settled() {
    await this.#working;
  }

  /** Takes up what this tab could not save before it was reloaded. */
  resume() {
    const unsaved = sessionStorage.getItem(this.#memory);
    if (!unsaved) return false;
    const { text, version } = JSON.parse(unsaved);
    this.state = { ...this.state, version };
    void this.change({ text });
    return true;
  }

  /** The version of the file, if it is no longer the one that this page last read or wrote. Empty if it is gone. */
  async otherVersion() {
    for (;;) {
      await this.#working;
      const asked = this.state;
      if (!asked.isOwn) return null;
      const { version } = await get(address("/variants/version", { variant: asked.variant }));
      // Otherwise the answer has crossed a change of our own.
      if (!this.isBusy && asked === this.state) return version === asked.version ? null : String(version);
    }
  }

  get #memory() {
    return `design:${this.state.variant}`;
  }

  /** The form is drawn only for the last change, and meanwhile the previews are being made. */
  async #work() {
    let last = this.#waiting[0];
    /** @type {Reply | void} */
    let drawn;
    await pause(last.source ? TYPING_PAUSE : 0);
    do {
      for (let change; (change = this.#waiting.shift()); ) await this.#send((last = change), true).catch(this.listener.refused);
      this.listener.applied(this.state);
      drawn = await this.#send({}, false).catch(this.listener.refused);
    } while (this.#waiting.length);
    this.#working = null;
    if (drawn) this.listener.settled(drawn, last);
  }

  /** @param {Change} change @param {boolean} isHurried Its reply then has no parts. @returns {Promise<Reply>} */
  async #send(change, isHurried) {
    const { variant, version, text: before } = this.state;
    const [from, to] = change.travel === 1 ? [this.#future, this.#past] : [this.#past, this.#future];
    const text = (change.travel ? from.at(-1) : change.text) ?? before;
    const reply = await this.#post({ variant, version, text, edit: change.edit, keep: change.keep, isHurried });
    if (change.travel) {
      if (from.pop() !== undefined) to.push(before);
      this.#last.source = "";
    } else if (change.keep === "theirs") {
      // Undo must not take back what was done elsewhere, but it may bring back work that was never saved.
      [this.#past, this.#future] = [this.state.isKept ? [] : [before], []];
    } else if (reply.text !== before) {
      const goesOn = change.source && change.source === this.#last.source && Date.now() - this.#last.time < ONE_STEP_WITHIN;
      if (!goesOn) this.#past.push(before);
      this.#future = [];
      this.#last = { source: change.source ?? "", time: Date.now() };
    }
    sessionStorage.removeItem(this.#memory);
    this.state = reply;
    if (!reply.isKept) sessionStorage.setItem(this.#memory, JSON.stringify({ text: reply.text, version: reply.version }));
    return reply;
  }

  /** Waits for a studio that cannot be reached. @param {object} request @returns {Promise<Reply>} */
  async #post(request) {
    for (;;) {
      try {
        const reply = await post("/design/edit", request);
        this.listener.offline(false);
        return reply;
      } catch (error) {
        const isAway = error instanceof Refusal && [0, 401, 403].includes(error.status);
        this.listener.offline(isAway);
        if (!isAway) throw error;
        await pause(RETRY_PAUSE);
      }
    }
  }
}
