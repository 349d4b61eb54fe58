// Regret in T rounds, and the learning rate that keeps it to √(T ln N / 2).
import { Chart } from "../../shared/chart.js";
import { short } from "../../shared/numbers.js";
import { html, useState } from "../../shared/ui.js";
import { GameStage, useExercise } from "../exercise.js";
import { Options, Point, Slider } from "../slide.js";

/** @param {HorizonStep} facts */
export function Horizon({ bins, rounds, par, opening }) {
  /** @type {import("../exercise.js").Exercise<RegretRound>} */
  const exercise = useExercise("horizon", opening);
  const { over, now, demo } = exercise;
  const point = html`
    <b>You lost ${short(now.loss)} and the best chip ${now.best}: a regret of ${short(now.score)}.</b> The least that
    anybody can promise is ${short(par)}. How does that grow with T?`;
  return html`
    <div class="telling">
      <p>
        Now no expert need be good, and none is ever out. The game lasts T rounds. Paul can make anybody lose T/2, so
        we judge you by your regret. Chips likelier to end in the lead weigh more. Their vote is a guide only.
      </p>
      <p class="symbols">N = ${bins[0]}, T = ${rounds}</p>
      <p class="task">Lean towards the leaders, but not too far.</p>
    </div>
    <${GameStage} exercise=${exercise} seat="carol" weighed />
    <${Point} text=${over && point} done=${over} demo=${demo} />`;
}

/** @param {number[]} term */
const total = ([, slow, hasty]) => slow + hasty;

/** @param {{terms: Rate["terms"], at: number}} props */
function RateChart({ terms, at }) {
  /** @param {(term: number[]) => number} part */
  const points = (part) => terms.map((term) => [term[0], part(term)]);
  const series = [
    { name: "ln N / η: slow to find the best", colour: "var(--one)", dash: "6 4", points: points((term) => term[1]) },
    { name: "ηT/8: easily led", colour: "var(--zero)", dash: "2 4", points: points((term) => term[2]) },
    { name: "The bound", colour: "var(--accent)", width: 4, points: points(total) },
  ];
  /** @param {import("../../shared/chart.js").Axis} x @param {import("../../shared/chart.js").Axis} y */
  const marks = (x, y) => html`<circle cx=${x(terms[at][0])} cy=${y(total(terms[at]))} r="8" fill="var(--bad)" />`;
  const label = "The bound on regret, and its two terms, against the learning rate";
  const ys = [0, 1.05 * Math.max(...terms.map(total))];
  return html`<${Chart} label=${label} series=${series} marks=${marks} height=${20} ys=${ys} xTitle="η" />`;
}

/** @param {Rates} facts */
export function Rate({ chips, horizons }) {
  const [{ at, horizon }, choose] = useState({ at: horizons[0].terms.length - 1, horizon: 1 });
  const { terms, best, least } = horizons[horizon];
  const sums = terms.map(total);
  const lowest = sums.indexOf(Math.min(...sums));
  const point = html`
    <b>At η = √(8 ln N / T) ≈ ${best.toFixed(2)}, the bound is √(T ln N / 2) ≈ ${least.toFixed(1)}.</b> Four times the
    rounds only doubles it, so the regret per round tends to 0.`;
  return html`
    <div class="telling">
      <p>
        <b>Exponential weights</b> is Weighted Majority with a coin: β = e<sup>−η</sup>, and p is the share of the
        weight that says 1. With N = ${chips} experts, her regret is at most:
      </p>
      <p class="symbols">ln N / η + ηT/8 ≈ ${sums[at].toFixed(2)}</p>
      <p class="task">Find the best learning rate η. Then change T.</p>
    </div>
    <div class="stage">
      <div class="card fit">
        <${Slider} label="η = ${terms[at][0].toFixed(2)}" value=${at} max=${terms.length - 1}
          onChange=${(/** @type {number} */ next) => choose({ at: next, horizon })} />
        <${Options} label="Rounds" options=${horizons.map(({ rounds }) => `T = ${rounds}`)} chosen=${horizon}
          onChoose=${(/** @type {number} */ next) => choose({ at, horizon: next })} />
      </div>
      <div class="card"><${RateChart} terms=${terms} at=${at} /></div>
    </div>
    <${Point} text=${at === lowest && point} done=${at === lowest} demo=${() => choose({ at: lowest, horizon })} />`;
}
