// Chapter 8: Ulam's game is the same board with the inequality turned round.
import { counted, num } from "../shared/numbers.js";
import { html, useState } from "../shared/ui.js";
import { Cells } from "./cells.js";
import { Playing } from "./playing.js";
import { Slide, Slider, startWeight, twoTo, W } from "./slide.js";

/** @import { Cover, Example } from "./facts.js" */

/** @param {Example & {questions: number}} facts */
export function Ulam({ bins, questions, scales }) {
  /** @param {import("./playing.js").Progress} progress */
  const tell = ({ over, score }) => ({
    say: html`Now Carol hides a number from 1 to ${bins[0]}, and may tell ${counted(bins.length - 1, "lie")}. Paul asks: is it one of these? Her answer moves the other chips on a bin. It is the same board, but now he is in a hurry.`,
    symbols: html`${startWeight(bins, scales[questions])} ≤ ${twoTo(questions)}`,
    task: `You are Paul. Find her number in ${counted(questions, "question")}.`,
    point:
      over &&
      html`<b>${counted(score, "question")}${Number(score) > questions ? `, where ${questions} would do` : ", the fewest possible"}.</b> This Carol keeps the heavier side, where BW left you the lighter. Either way your best move is the same: a level balance.`,
  });
  return html`<${Playing} variant="ulam" bins=${bins} seat="paul" bot="spencer" tell=${tell} />`;
}

/** @param {Example & {starts: (Cover & {chips: number, questions: number, mistakes: number})[]}} facts */
export function Packing({ starts, bound: q, scales }) {
  const least = starts[0].chips;
  const [chips, setChips] = useState(/** @type {number | null} */ (null));
  const [lit, setLit] = useState(/** @type {string | undefined} */ (undefined));
  const cover = starts[(chips ?? least) - least];
  const { bare, shared, weight, questions, mistakes, cells } = cover;
  return html`<${Slide}
    say=${html`Each chip sits on ${scales[q].each[0]} of these ${cells.length} futures. To find the number, Paul needs at most one chip on each: a <b>packing</b>. To force mistakes, he needs at least one: a <b>covering</b>.`}
    symbols=${html`Packing needs ${W("q")} ≤ ${twoTo("q")}.<br />Covering needs ${W("q")} ≥ ${twoTo("q")}.`}
    task="Change the number of chips until he has both."
    point=${
      chips !== null &&
      (bare
        ? html`<b>A packing, with ${counted(bare, "future")} bare.</b> ${q} questions are enough, but Carol can slip through a gap.`
        : shared
          ? html`<b>A covering, with ${counted(shared, "future")} shared.</b> He forces ${q} mistakes, but ${q} answers may leave him two numbers.`
          : html`<b>A perfect fit: one chip on every future.</b> So both games last exactly ${q} rounds. Hamming's error-correcting code is such a fit too: ${chips} words of ${q} bits.`)
    }>
    <div class="card fit">
      <${Slider} label="N = ${cover.chips}" value=${cover.chips} min=${least} max=${least + starts.length - 1} onChange=${setChips} />
      <dl class="marks">
        <div><dt>${W(q)}</dt><dd>${num(weight)}</dd></div>
        <div><dt>Questions needed</dt><dd>${questions}</dd></div>
        <div><dt>Mistakes forced</dt><dd>${mistakes}</dd></div>
      </dl>
    </div>
    <${Cells} cover=${cover} columns=${16} lit=${lit} onLight=${setLit} />
  <//>`;
}
