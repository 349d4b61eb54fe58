// The parts that every step is made of.
import { Board } from "../board/board.js";
import { columnsOf, lanesOf } from "../board/columns.js";
import { choiceOf } from "../board/draft.js";
import { num } from "../shared/numbers.js";
import { classes, html, typed } from "../shared/ui.js";

/** What the step says, its symbols, the one thing to do, and the point that answers what the reader did.
 * @typedef {{say: Drawing, symbols?: Drawing, task: Drawing, point?: Drawing}} Telling */

/** @param {Telling & {layout?: string, children?: Drawing}} props */
export const Slide = ({ say, symbols, task, point, layout, children }) => html`
  <div class="telling">
    <p>${say}</p>
    ${symbols && html`<p class="symbols">${symbols}</p>`}
    <p class="task">${task}</p>
  </div>
  <div class=${classes("stage", layout)}>${children}</div>
  <div class="point" role="status">${point && html`<p data-testid="point">${point}</p>`}</div>`;

/** @param {Drawing} q */
export const W = (q) => html`W<sub>${q}</sub>`;

/** @param {Drawing} q */
export const twoTo = (q) => html`2<sup>${q}</sup>`;

/** 2^q, written out. @param {number} q */
export const power = (q) => 1n << BigInt(q);

/** @param {(string | bigint)[]} bins */
export const tuple = (bins) => `(${bins.join(", ")})`;

/** "W_8 = 16·9 = 144", for chips that are all in B_0. @param {string[]} bins @param {Scale} scale */
export const startWeight = ([chips], { q, each, weight }) =>
  html`${W(q)} = ${num(chips)}·${num(each[0])} = ${num(weight)}`;

/** The board's props for a position with no split, or with one that has been played.
 * @param {Position} position @param {Division | null} [division] @param {{hearsOut?: boolean, hopped?: number}} [more] */
export const laidOut = (position, division, more) => ({
  columns: columnsOf({ position, game: "prediction", choice: division ? choiceOf(division) : undefined, ...more }),
  lanes: lanesOf("prediction"),
  neutral: !division,
});

/** A board on which the reader splits the chips, with what each weighs at `scale`.
 * @param {{position: Position, draft: import("../board/draft.js").Draft, scale: Scale}} props */
export const DraftBoard = ({ position, draft, scale }) => html`
  <${Board} lanes=${lanesOf("prediction")} onPlace=${draft.place}
    columns=${columnsOf({ position, game: "prediction", choice: draft.choice, fixed: true })
      .slice(0, -1)
      .map((column, bin) => ({
        ...column,
        foot: html`each has ${W(scale.q)} = <b>${scale.each[bin]}</b>`,
      }))} />`;

/** @param {{label: Drawing, value: number, min?: number, max: number, onChange: (value: number) => void}} props */
export const Slider = ({ label, value, min = 0, max, onChange }) => html`<label class="slider">
  <span class="figure">${label}</span>
  <input type="range" min=${min} max=${max} value=${value} onInput=${(/** @type {Event} */ event) => onChange(Number(typed(event)))} />
</label>`;

/** @param {{holds: boolean}} props */
export const Tick = ({ holds }) =>
  html`<b class=${holds ? "good" : "bad"} role="img" aria-label=${holds ? "holds" : "fails"}> ${holds ? "✓" : "✗"}</b>`;
