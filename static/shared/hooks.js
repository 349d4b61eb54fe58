import { address, useEffect, useLayoutEffect, useRef, useState } from "./ui.js";

/** Call the server over HTTP. A refusal is thrown with its reason.
 * @param {string} path @param {object} [fields] @returns {Promise<any>} */
export async function ask(path, fields) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
  const answer = await fetch(address(path), fields && post)
    .then((response) => response.json())
    .catch(() => ({ ok: false, error: "The server did not answer. Check the connection, and try again." }));
  if (answer.ok === false) throw new Error(answer.error);
  return answer;
}

/** The answer to a call, asked again whenever it changes. `latest` keeps the last answer meanwhile.
 * @param {string | null} path @param {object} [fields]
 * @returns {{answer?: any, latest?: any, problem?: string}} */
export function useAnswer(path, fields) {
  const key = JSON.stringify([path, fields]);
  const [got, setGot] = useState(/** @type {{key?: string, answer?: any, problem?: string}} */ ({}));
  useEffect(() => {
    let wanted = true;
    if (path) {
      ask(path, fields).then(
        (answer) => wanted && setGot({ key, answer }),
        (error) => wanted && setGot({ key, problem: error.message }),
      );
    }
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...(got.key === key && got), latest: got.answer };
}

/** State that goes back to `initial` whenever `key` changes.
 * @template T @param {unknown} key @param {T} initial @returns {[T, (value: T) => void]} */
export function useStateFor(key, initial) {
  const [held, setHeld] = useState({ key, value: initial });
  if (held.key !== key) Object.assign(held, { key, value: initial });
  return [held.value, (value) => setHeld({ key, value })];
}

/** A ref for an element, and that element's width as it changes.
 * @returns {[import("preact").RefObject<HTMLElement>, number]} */
export function useWidth() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    setWidth(element.clientWidth);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}

/** Keys that act wherever the focus is, unless a field needs them.
 * @param {Record<string, (() => unknown) | false | undefined>} actions */
export function useKeys(actions) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const action = actions[event.key];
      const inField = /** @type {Element} */ (event.target).matches("input, select, textarea, [role=slider]");
      if (!action || event.ctrlKey || event.metaKey || event.altKey || (inField && !event.key.startsWith("Page")))
        return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

/** The size of one rem, which grows on a projector. */
export const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
