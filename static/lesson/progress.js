// The steps that have been done in this browser, in either lesson.
import { recall, remember } from "../shared/storage.js";
import { useState } from "../shared/ui.js";

/** @typedef {ReturnType<typeof useProgress>} Progress */

const KEY = "lesson-steps-done-1";

const stored = () => (recall(KEY) ?? "").split(" ").filter(Boolean);

/** Each change reads the list afresh, because another tab may have added to it. */
export function useProgress() {
  const [done, setDone] = useState(stored);
  /** @param {string[]} names */
  const keep = (names) => {
    remember(KEY, names.join(" "));
    setDone(names);
  };
  return {
    done,
    finish: (/** @type {string} */ name) => keep([...new Set([...stored(), name])]),
    forget: (/** @type {string[]} */ names) => keep(stored().filter((name) => !names.includes(name))),
  };
}
