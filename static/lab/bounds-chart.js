// The chart of bounds, on the page and as a file.
import { Chart } from "../shared/chart.js";
import { rem } from "../shared/hooks.js";
import { approximate, raised, short } from "../shared/numbers.js";
import { html } from "../shared/ui.js";
import { render } from "../vendor/preact.js";
import { LINES } from "./parts.js";

/** @import { Axis } from "../shared/chart.js" */
/** `gaps` draws each value less BW's, and `at` is the index of the chosen point.
 * @typedef {{chart: BoundsChart, gaps: boolean, at?: number, height: number,
 *   onPoint?: (index: number) => void, onPick?: (index: number) => void}} FigureProps */

const FORMAT = "chipgame-bounds-chart v1";

/** @type {{key: "wm" | "bw" | "ebw" | "low" | "binning", name: string, about: string, colour: string}[]} */
export const BOUNDS = [
  { key: "wm", name: "Weighted Majority", about: "at most, with the best β", ...LINES.wm },
  { key: "bw", name: "BW", about: "at most, by Binomial Weighting", ...LINES.bw },
  { key: "ebw", name: "EBW", about: "at most, by enhanced BW", ...LINES.ebw },
  { key: "low", name: "Low", about: "at least, against any Carol", ...LINES["bw-prime"] },
  { key: "binning", name: "Binning", about: "at most, if Carol may flip coins", ...LINES.binning },
];

/** Binning is near half of BW, so its gap would flatten all the others. @param {boolean} gaps */
const drawn = (gaps) => BOUNDS.filter(({ key }) => !gaps || key !== "binning");

/** Each mark is drawn around (x, y), and an unsettled value from `y` to `top`.
 * @type {Record<string, {name: string, draw: (x: number, y: number, size: number, top?: number) => Drawing}>} */
const MARKS = {
  exact: { name: "exact value", draw: (x, y, size) => html`<circle cx=${x} cy=${y} r=${size} fill="var(--ink)" />` },
  open: {
    name: "not settled: in this range",
    draw: (x, y, size, top = y - 5) =>
      html`<path d="M${x} ${y}V${top}m${-size} 0h${2 * size}M${x - size} ${y}h${2 * size}" stroke="var(--ink)" stroke-width=${size / 2} />`,
  },
  improved: {
    name: "EBW improves on BW",
    draw: (x, y, size) =>
      html`<circle cx=${x} cy=${y} r=${size * 2.3} fill="none" stroke="var(--zero)" stroke-width="2" />`,
  },
  inexact: {
    name: "neither is exact",
    draw: (x, y, size) =>
      html`<path d="M${x} ${y - 3 * size}l${3 * size} ${3 * size}l${-3 * size} ${3 * size}l${-3 * size} ${-3 * size}z" fill="none" stroke="var(--bad)" stroke-width="2" />`,
  },
};

/** @param {{mark: string}} props */
export const Mark = ({ mark }) =>
  html`<svg class="mark" viewBox="-10 -10 20 20" aria-hidden="true">${MARKS[mark].draw(0, mark === "open" ? 7 : 0, 2.8, -7)}</svg>`;

export const MarkLegend = () =>
  html`<ul class="legend">${Object.entries(MARKS).map(([mark, { name }]) => html`<li><${Mark} mark=${mark} />${name}</li>`)}</ul>`;

/** @param {BoundsChart} chart @param {boolean} gaps */
export function chartTitle({ scale, points: [first] }, gaps) {
  const fixed = scale === "lies" ? `N = ${short(first.chips)}` : `k = ${first.lies}`;
  return `Carol's mistakes${gaps ? " less BW's bound" : ""}, with ${fixed}`;
}

/** @param {BoundsChart} chart */
function axis({ scale, origin }) {
  if (scale === "lies") return { xTitle: "mistakes allowed, k" };
  if (scale === "log") {
    /** @param {number} x */
    const xLabel = (x) => (x <= 13 ? short(2 ** x) : `2${raised(x)}`);
    return { xTitle: "chips, N (log scale)", xLabel };
  }
  const xTitle = origin === "0" ? "chips, N" : `chips past ${origin}`;
  return { xTitle, xLabel: (/** @type {number} */ x) => short(BigInt(x)) };
}

/** @param {FigureProps} props */
export function Figure({ chart, gaps, at, height, onPoint, onPick }) {
  const { xs, points } = chart;
  const bases = points.map(({ bw }) => (gaps ? bw : 0));
  const series = drawn(gaps).map((line) => ({
    ...line,
    points: points.map((point, index) => [xs[index], approximate(point[line.key]) - bases[index]]),
  }));
  const values = series.flatMap((line) => line.points.map(([, y]) => y));
  // A marked point draws the pointer a little, as its neighbour may share its pixel.
  const pulls = points.map(({ improved, inexact }) => (improved || inexact ? (xs[xs.length - 1] - xs[0]) / 300 : 0));
  /** @param {((index: number) => void) | undefined} act */
  const nearest = (act) =>
    act &&
    ((/** @type {number} */ x) => {
      const distances = xs.map((other, index) => Math.abs(other - x) - pulls[index]);
      act(distances.indexOf(Math.min(...distances)));
    });
  const ys = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  /** @param {Axis} x @param {Axis} y */
  const marks = (x, y) => {
    const room = (x(xs[xs.length - 1]) - x(xs[0])) / xs.length;
    const size = Math.min(Math.max(room / 2.6, 1.4), rem() / 5);
    return html`
      ${at !== undefined && html`<path d="M${x(xs[at])} ${y(ys[0])}V${y(ys[1])}" stroke="var(--edge)" stroke-width="1.5" />`}
      ${points.map(({ lower, upper, ebw, improved, inexact }, index) => {
        const [across, up] = [x(xs[index]), (/** @type {number} */ value) => y(value - bases[index])];
        return [
          MARKS[lower === upper ? "exact" : "open"].draw(across, up(lower), size, up(upper)),
          improved && MARKS.improved.draw(across, up(ebw), size),
          inexact && MARKS.inexact.draw(across, up(upper), size),
        ];
      })}`;
  };
  return html`<${Chart} label=${chartTitle(chart, gaps)} series=${series} height=${height} ys=${ys} marks=${marks}
    ...${axis(chart)} onPoint=${nearest(onPoint)} onPick=${nearest(onPick)} />`;
}

/** The chart as an SVG file that needs no style sheet. It is drawn out of sight, wide and light on any screen.
 * @param {BoundsChart} chart @param {boolean} gaps */
export async function chartFile(chart, gaps) {
  const stage = document.body.appendChild(Object.assign(document.createElement("div"), { className: "stage" }));
  render(html`<${Figure} chart=${chart} gaps=${gaps} height=${28} />`, stage);
  await new Promise((measured) => setTimeout(measured));
  const plot = /** @type {SVGSVGElement} */ (stage.querySelector(".chart"));
  const [unit, title] = [rem(), chartTitle(chart, gaps)];
  /** @param {number} column @param {number} row @param {string} name @param {Drawing} sample */
  const entry = (column, row, name, sample) =>
    html`<g transform="translate(${(4 + 11.5 * column) * unit} ${(32.5 + 1.6 * row) * unit})">${sample}<text x="22" dy="0.35em">${name}</text></g>`;
  const holder = stage.appendChild(document.createElement("div"));
  render(
    html`<svg width=${62 * unit} height=${36 * unit} viewBox="0 0 ${62 * unit} ${36 * unit}" role="img"
      font-family="system-ui, sans-serif" font-size=${0.8 * unit} fill="var(--ink)">
      <title>${title}</title>
      <metadata>${FORMAT}</metadata>
      <rect width="100%" height="100%" fill="var(--card)" />
      <text x=${unit} y=${2 * unit} font-size=${1.2 * unit} font-weight="600">${title}</text>
      <g id="plot" transform="translate(${unit} ${3 * unit})" />
      ${drawn(gaps).map((/** @type {any} */ { name, colour, dash }, column) =>
        entry(
          column,
          0,
          name,
          html`<path d="M-13 0h26" stroke=${colour} stroke-width="2.5" stroke-dasharray=${dash} />`,
        ),
      )}
      ${Object.values(MARKS).map(({ name, draw }, column) => entry(column * 1.2, 1, name, draw(0, 0, 3, -8)))}
    </svg>`,
    holder,
  );
  holder.querySelector("#plot")?.append(...plot.cloneNode(true).childNodes);
  const text = new XMLSerializer().serializeToString(holder.children[0]).replace(/var\(--\w+\)/g, (token) => {
    holder.style.color = token;
    return getComputedStyle(holder).color;
  });
  render(null, stage);
  stage.remove();
  return text;
}
