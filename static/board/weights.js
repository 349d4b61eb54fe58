// Beside the board: the balance, the weight written out, and its history beside 2^q.
import { Chart } from "../shared/chart.js";
import { num, raised } from "../shared/numbers.js";
import { html } from "../shared/ui.js";
import { Balance } from "./balance.js";

/** @import { TableState } from "./table-state.js" */

/** @param {bigint} one @param {bigint} another */
function sign(one, another) {
  if (one === another) return "=";
  return one > another ? ">" : "<";
}

/** @param {{bins: string[], scale: Scale}} props */
export function WeightSum({ bins, scale: { q, each, weight } }) {
  const terms = bins.flatMap((held, bin) => (held === "0" ? [] : [html`<span>${num(held)}·${num(each[bin])}</span>`]));
  const added = terms.flatMap((term, index) => (index ? [" + ", term] : [term]));
  const compared = html`<span class="faint">${sign(BigInt(weight), 1n << BigInt(q))} 2<sup>${q}</sup></span>`;
  return html`<p class="weight-sum">W<sub>${q}</sub> = ${added} = <b>${num(weight)}</b> ${compared}</p>`;
}

/** @param {{scales: Scale[], at: number}} props one scale for each round so far */
export function WeightHistory({ scales, at }) {
  const weights = scales.map(({ weight }, index) => [index + 1, Math.log2(Number(weight))]);
  const line = scales.map(({ q }, index) => [index + 1, q]);
  // The line runs on to the end that the goal has in view.
  const end = line.length + line[line.length - 1][1];
  const series = [
    { name: html`weight W<sub>q</sub>`, colour: "var(--accent)", points: weights, dots: true },
    { name: html`2<sup>q</sup>`, colour: "var(--faint)", dash: "5 4", width: 1.5, points: [...line, [end, 0]] },
  ];
  const [round, height] = weights[Math.min(at, weights.length - 1)];
  /** @param {Function} x @param {Function} y */
  const here = (x, y) => html`<circle class="here" cx=${x(round)} cy=${y(height)} r="0.4em" />`;
  return html`
    <${Chart} series=${series} height=${6.2} yLabel=${(/** @type {number} */ y) => `2${raised(y)}`}
      label="The weight in each round beside 2 to the power q, on a log scale" marks=${here}
      xs=${[1, Math.max(end, scales[0].q + 1, 2)]}
      ys=${[0, Math.max(scales[0].q, ...weights.map(([, y]) => y), 1)]} />`;
}

/** @param {{table: TableState}} props */
function BalanceCard({ table: { game, viewer, playback, choice, foreseen, scaleOf } }) {
  const { beat, beats, at } = playback;
  if (!beat.turn && !beat.division) return null;
  // In a hop the balance still shows the split that caused it.
  const { position } = beat.kind === "hop" ? beats[at - 1] : beat;
  return html`
    <section class="card weighing" aria-label="The balance">
      <${Balance} game=${game} seat=${viewer} bins=${position.bins} ones=${choice?.counts}
        scale=${scaleOf(position)} chosen=${beat.outcome ?? foreseen} />
    </section>`;
}

/** @param {{table: TableState}} props */
export function Weighing({ table }) {
  const { beat, beats } = table.playback;
  const { bins, loss } = beat.position;
  const scales = beats.filter(({ kind }) => kind === "rest").map(({ position }) => table.goalScale(position));
  const rounds = beat.kind === "hop" || !beat.turn ? beat.round : beat.round - 1;
  return html`
    <${BalanceCard} table=${table} />
    <section class="card stack weights" aria-label="The weight">
      <${WeightSum} bins=${bins} scale=${table.scaleOf(beat.position)} />
      ${loss && html`<p class="small">Binning's bound on the loss to come: <b>${num(loss)}</b></p>`}
      ${table.shows("history") && html`<${WeightHistory} at=${rounds} scales=${scales} />`}
    </section>`;
}
