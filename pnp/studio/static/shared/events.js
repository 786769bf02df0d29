/** Server-sent events. They are read through fetch, which can post, and whose abort cancels the work. */

import { Refusal, connected, posting, request, unreachable } from "./requests.js";
import { inTurn } from "./turns.js";

/** @param {Response} response @returns {AsyncGenerator<[string, any]>} */
async function* eventsOf(response) {
  if (!response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { done, value } = await connected(reader.read());
    if (done) return;
    const blocks = (rest + value).split("\n\n");
    rest = blocks.pop() ?? "";
    for (const block of blocks) {
      const [name, data] = block.split("\n").map((line) => line.slice(line.indexOf(" ") + 1));
      yield [name, JSON.parse(data)];
    }
  }
}

/**
 * @typedef {object} Listeners
 * @property {AbortSignal} [signal]
 * @property {(done: number, total: number) => void} [progress]
 * @property {(data: any) => void} [sent]
 * @property {(notices: import("./requests.js").Problem[]) => void} [notices]
 * @property {Record<string, (data: any) => void>} [on] For any other event, by its name.
 */

/**
 * Starts a job and follows it to its result. After an abort, no listener is called again.
 * @param {string} url @param {unknown} json @param {Listeners} [listeners]
 * @returns {Promise<any>}
 */
export function job(url, json, listeners = {}) {
  return inTurn(() => follow(url, json, listeners), listeners.signal);
}

/** @param {string} url @param {unknown} json @param {Listeners} listeners */
async function follow(url, json, { signal, progress, sent, notices, on }) {
  for await (const [name, data] of eventsOf(await request(url, posting(json, { signal })))) {
    signal?.throwIfAborted();
    if (name === "done") return data;
    if (name === "error") throw new Refusal(data.status, data.errors);
    if (name === "progress") progress?.(data.done, data.total);
    if (name === "sent") sent?.(data);
    if (name === "notices") notices?.(data);
    on?.[name]?.(data);
  }
  throw unreachable();
}
