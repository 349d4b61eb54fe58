// A page's state in its address, so that a link, a reload, Back and Forward all show the same thing.
import { given, searchOf, useLayoutEffect, useState } from "./ui.js";

/** @typedef {Record<string, string | undefined>} Query */

/** Make `values` the whole query, leaving out the empty ones. With `push`, Back returns to the old one.
 * @param {Record<string, unknown>} values @param {{push?: boolean, hash?: string}} [options] */
function setQuery(values, { push = false, hash = location.hash } = {}) {
  if (searchOf(values) === location.search && hash === location.hash) return;
  const link = location.pathname + searchOf(values) + hash;
  history[push ? "pushState" : "replaceState"](history.state, "", link);
  dispatchEvent(new Event("querychange"));
}

/** @returns {[Query, typeof setQuery]} */
export function useQuery() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const follow = () => redraw({});
    const events = ["popstate", "querychange"];
    for (const event of events) addEventListener(event, follow);
    return () => {
      for (const event of events) removeEventListener(event, follow);
    };
  }, []);
  return [Object.fromEntries(new URLSearchParams(location.search)), setQuery];
}

/** State that belongs to this visit and not in a link. It is still there after a reload, Back or Forward.
 * @template T @param {string} name @param {T} initial @returns {[T, (value: T) => void]} */
export function useVisitState(name, initial) {
  const [value, setValue] = useState(/** @type {T} */ (history.state?.[name] ?? initial));
  /** @param {T} next */
  const keep = (next) => {
    setValue(next);
    if (!given.embedded) history.replaceState({ ...history.state, [name]: next }, "");
  };
  return [value, keep];
}
