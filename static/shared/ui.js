import htm from "../vendor/htm.js";
import { h, render } from "../vendor/preact.js";

export { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";

export const html = htm.bind(h);

/** What the server handed this page. @type {Record<string, any>} */
export const given = JSON.parse(document.getElementById("data")?.textContent ?? "{}");

/** An address on this site, which may be served under a sub-path.
 * @param {string} path @param {Record<string, unknown>} [query] */
export function address(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value == null || value === "" ? [] : [[name, `${value}`]],
  );
  return given.root + path + (pairs.length ? `?${new URLSearchParams(pairs)}` : "");
}

/** @param {import("preact").FunctionComponent} page */
export function mount(page) {
  const main = /** @type {HTMLElement} */ (document.getElementById("page"));
  main.replaceChildren();
  render(h(page, null), main);
}

/** The class names whose conditions hold. @param {...unknown} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** The text of the field that an event came from. @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/** A form's handler that stays on the page. @param {() => unknown} act */
export const submitting = (act) => (/** @type {Event} */ event) => {
  event.preventDefault();
  act();
};

let lastClick = 0;

/** A click handler that ignores the second half of a double tap, which would fall on the next move.
 * @param {() => unknown} act */
export const once = (act) => (/** @type {MouseEvent} */ event) => {
  event.preventDefault();
  if (event.detail > 1 && event.timeStamp - lastClick < 400) return;
  lastClick = event.timeStamp;
  act();
};

/** @param {{text?: Drawing}} props */
export const Problem = ({ text }) => (text ? html`<p class="problem" role="alert">${text}</p>` : null);
