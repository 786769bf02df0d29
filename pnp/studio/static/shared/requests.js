/** Asking the studio, and what it means when it says no. */

/** @typedef {{text: string, key?: string | null, line?: number | null}} Problem */
/** @typedef {Pick<RequestInit, "signal" | "keepalive">} Options */

/** The studio's reasons, in the page's language. The status is 0 if it could not be reached. */
export class Refusal extends Error {
  /** @param {number} status @param {Problem[]} errors */
  constructor(status, errors) {
    super(errors.map((error) => error.text).join("\n"));
    this.status = status;
    this.errors = errors;
  }
}

/** @param {unknown} error */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

export function unreachable() {
  return new Refusal(0, [{ text: document.getElementById("frame-offline")?.textContent?.trim() ?? "" }]);
}

/**
 * Runs a step that needs the connection, and turns its loss into a Refusal.
 * @template T
 * @param {Promise<T>} step
 */
export async function connected(step) {
  try {
    return await step;
  } catch (error) {
    throw isAbort(error) ? error : unreachable();
  }
}

/** A reply that is no refusal. @param {string} url @param {RequestInit} [init] */
export async function request(url, init) {
  const response = await connected(fetch(url, init));
  if (!response.ok) throw new Refusal(response.status, (await connected(response.json())).errors);
  return response;
}

/** @param {unknown} json @param {Options} [options] @returns {RequestInit} */
export function posting(json, options) {
  const { signal, keepalive } = options ?? {};
  return { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(json), signal, keepalive };
}

/** @param {string} url @param {Options} [options] @returns {Promise<any>} */
export async function get(url, options) {
  return connected((await request(url, options)).json());
}

/** @param {string} url @param {unknown} [json] @param {Options} [options] @returns {Promise<any>} */
export async function post(url, json = {}, options) {
  return get(url, posting(json, options));
}

/** @param {string} url @param {Blob} file @param {Options} [options] @returns {Promise<any>} */
export async function upload(url, file, options) {
  return connected((await request(url, { ...options, method: "POST", body: file })).json());
}

/** @param {string} path @param {Record<string, unknown>} params A list repeats its key. */
export function address(path, params) {
  const query = new URLSearchParams();
  for (const [key, values] of Object.entries(params)) {
    for (const value of [values ?? []].flat()) query.append(key, String(value));
  }
  return query.size ? `${path}?${query}` : path;
}

/** Each call of the result aborts the signal that the call before it gave. */
export function latest() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
