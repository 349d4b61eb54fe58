// The weight written out, and its history beside 2^q.
import { Chart } from "../shared/chart.js";
import { num, raised } from "../shared/numbers.js";
import { html } from "../shared/ui.js";

/** @param {{bins: string[], scale: Scale}} props */
export function WeightSum({ bins, scale: { q, each, weight } }) {
  const terms = bins.flatMap((held, bin) => (held === "0" ? [] : [html`<span>${num(held)}·${num(each[bin])}</span>`]));
  const surplus = BigInt(weight) - (1n << BigInt(q));
  const sign = surplus > 0n ? ">" : surplus < 0n ? "<" : "=";
  return html`<p class="weight-sum">
    W<sub>${q}</sub> = ${terms.flatMap((term, index) => (index ? [" + ", term] : [term]))} = <b>${num(weight)}</b>
    ${" "}<span class="faint">${sign} 2<sup>${q}</sup></span>
  </p>`;
}

/** @param {{scales: Scale[], at: number}} props one scale for each round so far */
export function WeightHistory({ scales, at }) {
  const weights = scales.map(({ weight }, index) => [index + 1, Math.log2(Number(weight))]);
  const line = scales.map(({ q }, index) => [index + 1, q]);
  // The line runs on to the end that the goal has in view.
  const ahead = line[line.length - 1][1];
  const series = [
    { name: html`weight W<sub>q</sub>`, colour: "var(--accent)", points: weights, dots: true },
    {
      name: html`2<sup>q</sup>`,
      colour: "var(--faint)",
      dash: "5 4",
      width: 1.5,
      points: [...line, [line.length + ahead, 0]],
    },
  ];
  const [round, height] = weights[Math.min(at, weights.length - 1)];
  return html`<${Chart} series=${series} height=${6.2} yLabel=${(/** @type {number} */ y) => `2${raised(y)}`}
    label="The weight in each round beside 2 to the power q, on a log scale"
    xs=${[1, Math.max(line.length + ahead, scales[0].q + 1, 2)]} ys=${[0, Math.max(scales[0].q, ...weights.map(([, y]) => y), 1)]}
    marks=${(/** @type {Function} */ x, /** @type {Function} */ y) => html`<circle class="here" cx=${x(round)} cy=${y(height)} r="0.4em" />`} />`;
}
