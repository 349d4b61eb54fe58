// Chapter 9: a coin flip nearly halves the loss.
import { short } from "../shared/numbers.js";
import { html } from "../shared/ui.js";
import { GameStage, useExercise } from "./exercise.js";
import { Point } from "./slide.js";

/** @import { Exercise } from "./exercise.js" */

/** @param {Score} loss @param {Score} par */
function comparison(loss, par) {
  if (loss === par) return "That is the least possible against this Paul.";
  if (short(loss) === short(par)) return `That is a shade over the least possible, which is exactly ${par}.`;
  return `The least possible against this Paul is ${short(par)}.`;
}

/** @param {Exercise<CoinRound>} exercise @param {Score} par */
function coinPoint({ over, now }, par) {
  if (over) {
    return html`
      <b>You lost ${short(now.score)}.</b> ${comparison(now.score, par)} A level split used to cost a whole mistake,
      and a fair coin makes it cost a half.`;
  }
  if (!now.alone) return null;
  return html`
    <b>One chip is left, so it is the good one.</b> Trust it completely. Paul will collect on any doubt, round after
    round.`;
}

/** @param {GameStep} facts */
export function Coin({ bins, value, par, opening }) {
  /** @type {Exercise<CoinRound>} */
  const exercise = useExercise("coin", opening);
  return html`
    <div class="telling">
      <p>
        Paul could make Carol wrong at will, because he saw her prediction first. Now she tosses a coin, and he sees
        only how she has bent it. Her loss in a round is her chance of being wrong.
      </p>
      <p class="symbols">loss = |p − outcome|</p>
      <p class="task">
        With no coin, these ${bins[0]} chips cost at least ${value}. Choose your probabilities, and lose as little as
        you can.
      </p>
    </div>
    <${GameStage} exercise=${exercise} seat="carol" />
    <${Point} text=${coinPoint(exercise, par)} done=${exercise.over} demo=${exercise.demo} />`;
}
