import { rem, useWidth } from "./hooks.js";
import { html } from "./ui.js";

/** @typedef {{name: Drawing, colour: string, points: number[][], dash?: string, width?: number, dots?: boolean}} Series */
/** @typedef {(value: number) => number} Axis */

/** About `count` round values from `low` to `high`, never closer than `least`.
 * @param {number} low @param {number} high @param {number} count */
function ticks(low, high, count, least = 1) {
  const rough = Math.max((high - low) / count, least);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
}

/** A line chart, `height` rem tall. `marks` draws on top of it, and `onPick` gets the x that was clicked.
 * @param {{label: string, series: Series[], height?: number, xs?: number[], ys?: number[], yStep?: number,
 *   xLabel?: (x: number) => string, yLabel?: (y: number) => string, xTitle?: string,
 *   marks?: (x: Axis, y: Axis) => Drawing, onPick?: (x: number) => void, onPoint?: (x: number) => void}} props */
export function Chart({
  label,
  series,
  height = 8,
  xs,
  ys,
  yStep,
  xLabel = String,
  yLabel = String,
  xTitle,
  marks,
  onPick,
  onPoint,
}) {
  const [ref, width] = useWidth();
  const unit = rem();
  /** @param {number} axis */
  const extent = (axis) => {
    const values = series.flatMap(({ points }) => points.map((point) => point[axis]));
    return [Math.min(...values), Math.max(...values)];
  };
  const [left, right] = xs ?? extent(0);
  const [low, high] = ys ?? extent(1);
  const rows = ticks(low, high, height / 2.2, yStep);
  const margin = unit * (0.7 + 0.45 * Math.max(1, ...rows.map((row) => yLabel(row).length)));
  const [span, floor] = [width - margin - unit * 0.7, (height - (xTitle ? 2.4 : 1.3)) * unit];
  /** @type {Axis} */
  const x = (value) => margin + ((value - left) / (right - left || 1)) * span;
  /** @type {Axis} */
  const y = (value) => floor - ((value - low) / (high - low || 1)) * (floor - unit * 0.5);
  /** @param {((x: number) => void) | undefined} act */
  const pointing = (act) =>
    act &&
    ((/** @type {MouseEvent} */ event) => {
      const offset = event.clientX - /** @type {Element} */ (event.currentTarget).getBoundingClientRect().left;
      act(left + Math.min(Math.max((offset - margin) / span, 0), 1) * (right - left));
    });
  /** @param {Series} line */
  const stroke = ({ colour, dash, width = 2.5 }) => ({
    stroke: colour,
    "stroke-width": (width * unit) / 16,
    "stroke-dasharray": dash,
  });
  return html`<figure ref=${ref}>
    <svg class="chart" height=${height * unit} role="img" aria-label=${label} cursor=${onPick && "pointer"}
      onClick=${pointing(onPick)} onPointerMove=${pointing(onPoint)}>
      ${
        width > 0 &&
        html`
        ${rows.map(
          (row) => html`<path d="M${margin} ${y(row)}h${span}" stroke="var(--line)" />
          <text x=${margin - unit * 0.45} y=${y(row)} dy="0.35em" text-anchor="end">${yLabel(row)}</text>`,
        )}
        ${ticks(left, right, width / unit / 4).map((column) => html`<text x=${x(column)} y=${floor + unit * 1.1} text-anchor="middle">${xLabel(column)}</text>`)}
        ${xTitle && html`<text x=${margin + span / 2} y=${floor + unit * 2.2} text-anchor="middle">${xTitle}</text>`}
        ${series.map(
          (line) => html`
          <polyline fill="none" stroke-linejoin="round" ...${stroke(line)} points=${line.points.map(([a, b]) => `${x(a).toFixed(1)},${y(b).toFixed(1)}`).join(" ")} />
          ${line.dots && line.points.length < 40 && line.points.map(([a, b]) => html`<circle cx=${x(a)} cy=${y(b)} r=${unit / 5} fill=${line.colour} />`)}`,
        )}
        ${marks?.(x, y)}`
      }
    </svg>
    <ul class="legend">
      ${series.map((line) => line.name && html`<li><svg width="26" height="8" aria-hidden="true"><path d="M0 4h26" ...${stroke(line)} /></svg>${line.name}</li>`)}
    </ul>
  </figure>`;
}
