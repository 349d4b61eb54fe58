// The reader's work on each step. It rides in the browser's history, so Back and a reload do not lose it.
import { useState } from "../shared/ui.js";

/** @type {Record<string, unknown>} */
const work = { ...history.state };

/** Write the work into the current entry of the history. */
export const keepWork = () => history.replaceState(work, "");

/** State that outlasts its step. @template T @param {string} key @param {T} initial
 * @returns {[T, (value: T) => void]} */
export function useKept(key, initial) {
  const [value, setValue] = useState(/** @type {T} */ (work[key] ?? initial));
  /** @param {T} next */
  const keep = (next) => {
    work[key] = next;
    keepWork();
    setValue(next);
  };
  return [value, keep];
}
