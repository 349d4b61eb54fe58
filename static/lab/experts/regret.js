// Each algorithm's regret, round by round, beside its guarantee.
import { Chart } from "../../shared/chart.js";
import { short } from "../../shared/numbers.js";
import { html } from "../../shared/ui.js";
import { figure, GUARANTEE, pointsOf } from "./lines.js";

/** @import { Series } from "../../shared/chart.js" */

/** @param {{chart: TableChart, run: TableRun}} props */
function RegretChart({ chart, run: { algorithm, title, regret, regret_bound: bound } }) {
  /** @param {number[]} scores */
  const behind = (scores) =>
    pointsOf(chart, scores).map(([round, score], at) => [round, score - chart.best_expert[at]]);
  const guarantee = chart.guarantees[algorithm];
  /** @type {Series[]} */
  const series = [{ name: "", colour: "var(--one)", width: 2.5, points: behind(chart.mistakes[algorithm]) }];
  if (guarantee) series.push({ name: "", ...GUARANTEE, dash: "5 3", points: behind(guarantee) });
  const values = series.flatMap(({ points }) => points.map(([, value]) => value));
  const ys = [Math.min(0, ...values), 1.08 * Math.max(1, ...values)];
  const promise = bound === null ? "no guarantee" : html`guarantee <b class="bad">${figure(bound)}</b>`;
  return html`
    <li>
      <h3>${title}</h3>
      <p class="small">Regret <b class="made">${figure(regret)}</b>, ${promise}</p>
      <${Chart} label="${title}'s regret so far" series=${series} height=${7.5} ys=${ys}
        xLabel=${short} yLabel=${figure} paper=${{ xTitle: "round", names: ["regret", "its guarantee"] }} />
    </li>`;
}

/** @param {{table: TableComparison}} props */
export const Regret = ({ table: { chart, runs, by_regret: byRegret } }) => html`
  <details class="regret" open=${byRegret}>
    <summary>Regret beside each guarantee</summary>
    <p class="faint small">
      Regret is how far an algorithm is behind the best expert so far. The solid line follows it round by round, and the
      dashed line is the most that its guarantee allows. Each chart has its own scale.
    </p>
    <ul>${runs.map((run) => html`<${RegretChart} key=${run.algorithm} chart=${chart} run=${run} />`)}</ul>
  </details>`;
