// The parts that steps are made of. Each step draws its `telling`, its `stage`, and then its Point.
import { Board } from "../board/board.js";
import { columnsOf, lanesOf } from "../board/columns.js";
import { choiceOf } from "../board/draft.js";
import { num } from "../shared/numbers.js";
import { html, typed } from "../shared/ui.js";

/** The answer to what the reader has just done. @param {{text?: Drawing}} props */
export const Point = ({ text }) => html`
  <div class="point" role="status">${text && html`<p data-testid="point">${text}</p>`}</div>`;

/** @param {Drawing} q */
export const W = (q) => html`W<sub>${q}</sub>`;

/** @param {Drawing} q */
export const twoTo = (q) => html`2<sup>${q}</sup>`;

/** 2^q, written out. @param {number} q */
export const power = (q) => 1n << BigInt(q);

/** @param {(string | bigint)[]} bins */
export const tuple = (bins) => `(${bins.join(",\u00a0")})`;

/** "W_8 = 16·9 = 144", for chips that are all in B_0. @param {string[]} bins @param {Scale} scale */
export const startWeight = ([chips], { q, each, weight }) =>
  html`${W(q)} = ${num(chips)}·${num(each[0])} = ${num(weight)}`;

/** The board's props for a position with no split, or with one that has been played.
 * @param {Position} position @param {Division | null} [division]
 * @param {{hearsOut?: boolean, hopped?: number}} [more] */
export const laidOut = (position, division, more) => ({
  columns: columnsOf({ position, game: "prediction", choice: division ? choiceOf(division) : undefined, ...more }),
  lanes: lanesOf("prediction"),
  neutral: !division,
});

/** A board on which the reader splits the chips, with what each weighs at `scale`.
 * @param {{position: Position, draft: import("../board/draft.js").Draft, scale: Scale, children?: Drawing}} props */
export function DraftBoard({ position, draft, scale, children }) {
  // The steps that use this board name chips by their numbers, so the chips show those.
  const columns = columnsOf({ position, game: "prediction", choice: draft.choice, fixed: true, scale })
    .slice(0, -1)
    .map((column) => ({ ...column, face: undefined }));
  return html`<${Board} lanes=${lanesOf("prediction")} columns=${columns} onPlace=${draft.place}>${children}<//>`;
}

/** @param {{label: Drawing, value: number, min?: number, max: number, onChange: (value: number) => void}} props */
export function Slider({ label, value, min = 0, max, onChange }) {
  /** @param {Event} event */
  const slide = (event) => onChange(Number(typed(event)));
  return html`
    <label class="slider">
      <span class="figure">${label}</span>
      <input type="range" min=${min} max=${max} value=${value} onInput=${slide} />
    </label>`;
}

/** @param {{holds: boolean}} props */
export function Tick({ holds }) {
  if (holds) return html`<b class="good" role="img" aria-label="holds"> ✓</b>`;
  return html`<b class="bad" role="img" aria-label="fails"> ✗</b>`;
}
