/** All tabs share the browser's six connections to the studio. Long jobs take turns, so that two stay free for the rest. */

const LANES = ["job-1", "job-2", "job-3", "job-4"];

/**
 * Does the work in the first lane that is free. A tab that closes frees its lanes.
 * @template T
 * @param {() => Promise<T>} work @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function inTurn(work, signal) {
  signal?.throwIfAborted();
  if (!navigator.locks) return work();
  const queue = new AbortController();
  signal?.addEventListener("abort", () => queue.abort());
  let hasBegun = false;
  return new Promise((resolve, reject) => {
    async function begin() {
      if (hasBegun) return;
      hasBegun = true;
      queue.abort();
      await work().then(resolve, reject);
    }
    for (const lane of LANES) navigator.locks.request(lane, { signal: queue.signal }, begin).catch((error) => hasBegun || reject(error));
  });
}
