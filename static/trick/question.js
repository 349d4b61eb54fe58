import { short } from "../shared/numbers.js";
import { classes, html } from "../shared/ui.js";

const CARD_UP_TO = 100;

/** @param {number[][]} ranges @param {number} top */
export function rangesInWords(ranges, top) {
  return ranges.map(([first, last]) => {
    if (first === last) return `exactly ${short(first)}`;
    if (first === 1) return `${short(last)} or less`;
    return last === top ? `${short(first)} or more` : `from ${short(first)} to ${short(last)}`;
  });
}

/** A question at a glance: its few ranges in words and, for small numbers, a card to look yours up on.
 * @param {{ranges: number[][], top: number}} props */
export function Question({ ranges, top }) {
  return html`<h2 class="question" aria-live="polite" aria-atomic="true" data-testid="question" data-ranges=${JSON.stringify(ranges)}>
      <span>Is your number </span>
      ${rangesInWords(ranges, top).map((words, index) => html`${index > 0 && html`<span> or </span>`}<b>${words}${index === ranges.length - 1 && "?"}</b>`)}
    </h2>
    ${
      top <= CARD_UP_TO &&
      html`<div class="number-card" aria-hidden="true">
      ${Array.from({ length: top }, (_, index) => html`<span class=${classes(ranges.some(([first, last]) => first <= index + 1 && index + 1 <= last) && "in")}>${index + 1}</span>`)}
    </div>`
    }`;
}
