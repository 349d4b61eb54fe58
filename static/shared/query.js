// A page's state in its address, so that a link, a reload, Back and Forward all show the same thing.
import { useLayoutEffect, useState } from "./ui.js";

/** @typedef {Record<string, string | undefined>} Query */

/** @param {Record<string, unknown>} values */
function search(values) {
  const given = Object.entries(values).filter(([, value]) => value != null && value !== "");
  const text = `${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
  return text && `?${text.replaceAll("%2C", ",")}`;
}

/** Make `values` the whole query, leaving out the empty ones. With `push`, Back returns to the old one.
 * @param {Record<string, unknown>} values @param {{push?: boolean}} [options] */
function setQuery(values, { push = false } = {}) {
  if (search(values) === location.search) return;
  history[push ? "pushState" : "replaceState"](null, "", location.pathname + search(values) + location.hash);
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
