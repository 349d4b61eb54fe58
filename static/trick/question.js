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

/** @param {{ranges: number[][], top: number}} props */
function NumberCard({ ranges, top }) {
  const numbers = Array.from({ length: top }, (_, index) => index + 1);
  /** @param {number} number */
  const isIn = (number) => ranges.some(([first, last]) => first <= number && number <= last);
  return html`
    <div class="number-card" aria-hidden="true">
      ${numbers.map((number) => html`<span class=${classes(isIn(number) && "in")}>${number}</span>`)}
    </div>`;
}

/** A question at a glance: its few ranges in words and, for small numbers, a card to look yours up on.
 * @param {{ranges: number[][], top: number}} props */
export function Question({ ranges, top }) {
  /** @param {string} words @param {number} index */
  const line = (words, index) => html`
    <span>${index ? " or " : "Is your number "}</span>
    <b>${words}${index === ranges.length - 1 && "?"}</b>`;
  return html`
    <h2 class="question" aria-live="polite" aria-atomic="true" data-testid="question"
      data-ranges=${JSON.stringify(ranges)}>
      ${rangesInWords(ranges, top).map(line)}
    </h2>
    ${top <= CARD_UP_TO && html`<${NumberCard} ranges=${ranges} top=${top} />`}`;
}
