// Chapter 8: Ulam's game is the same board with the inequality turned round.
import { counted, num } from "../shared/numbers.js";
import { html, useState } from "../shared/ui.js";
import { Cells } from "./cells.js";
import { GameStage, useExercise } from "./exercise.js";
import { Point, Slider, startWeight, twoTo, W } from "./slide.js";

/** @param {GameStep} facts */
export function Ulam({ bins, par, scales, opening }) {
  const exercise = useExercise("ulam", opening);
  const asked = exercise.now.score;
  const verdict = asked === par ? "the fewest possible" : `where ${par} would do`;
  const point = html`
    <b>${counted(asked, "question")}, ${verdict}.</b> This Carol keeps the heavier side, where BW left you the
    lighter. Either way you want the same thing: a level balance.`;
  return html`
    <div class="telling">
      <p>
        Now Carol hides a number from 1 to ${bins[0]}, and may tell ${counted(bins.length - 1, "lie")}. Paul asks: is
        it one of these? The chips that do not fit her answer move on a bin. It is the same board, but now he is in a
        hurry.
      </p>
      <p class="symbols">${startWeight(bins, scales[Number(par)])} ≤ ${twoTo(par)}</p>
      <p class="task">You are Paul. Find her number in ${counted(par, "question")}.</p>
    </div>
    <${GameStage} exercise=${exercise} seat="paul" weighed />
    <${Point} text=${exercise.over && point} done=${exercise.over} demo=${exercise.demo} />`;
}

/** @param {Fit} fit */
function fitPoint({ q, chips, bare, shared }) {
  if (bare) {
    return html`
      <b>A packing, with ${counted(bare, "future")} bare.</b> ${q} questions are enough. But he cannot
      force ${q} mistakes, as Carol can steer into a gap.`;
  }
  if (shared) {
    return html`
      <b>A covering, with ${counted(shared, "future")} shared.</b> He forces ${q} mistakes, but ${q} answers may leave
      him more than one number.`;
  }
  return html`
    <b>A perfect fit: one chip on every future.</b> So with best play both games last exactly ${q} rounds. Hamming's
    error-correcting code is such a fit too: ${chips} words of ${q} bits.`;
}

/** @param {Packings} facts */
export function Packing({ starts, bound: q, scales }) {
  const [least, most] = [starts[0].chips, starts[starts.length - 1].chips];
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  const fit = starts[(chosen ?? least) - least];
  const perfect = starts.find(({ bare, shared }) => !bare && !shared);
  return html`
    <div class="telling">
      <p>
        Each chip outlasts ${scales[q].each[0]} of these ${fit.cells.length} futures. To find the number, Paul needs
        at most one chip on each: a <b>packing</b>. To force mistakes, he needs at least one: a <b>covering</b>.
      </p>
      <p class="symbols">Packing needs ${W("q")} ≤ ${twoTo("q")}.<br />Covering needs ${W("q")} ≥ ${twoTo("q")}.</p>
      <p class="task">Change the number of chips until he has both.</p>
    </div>
    <div class="stage">
      <div class="card fit">
        <${Slider} label="N = ${fit.chips}" value=${fit.chips} min=${least} max=${most} onChange=${choose} />
        <dl class="marks">
          <div><dt>${W(q)}</dt><dd>${num(fit.weight)}</dd></div>
          <div><dt>Questions needed</dt><dd>${fit.questions}</dd></div>
          <div><dt>Mistakes forced</dt><dd>${fit.mistakes}</dd></div>
        </dl>
      </div>
      <${Cells} cover=${fit} />
    </div>
    <${Point} text=${chosen !== null && fitPoint(fit)} done=${fit === perfect}
      demo=${() => choose(perfect?.chips ?? least)} />`;
}
