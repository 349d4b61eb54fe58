// The chart of bounds as an SVG file that needs no style sheet.
import { rem } from "../shared/hooks.js";
import { html } from "../shared/ui.js";
import { render } from "../vendor/preact.js";
import { chartTitle, drawnBounds, Figure, MARKS } from "./bounds-chart.js";

const FORMAT = "chipgame-bounds-chart v1";

/** The page around the plot: its title and its two rows of legend. @param {{title: string, gaps: boolean}} props */
function Sheet({ title, gaps }) {
  const unit = rem();
  const [width, height] = [62 * unit, 36 * unit];
  /** @param {number} left @param {number} top @param {string} name @param {Drawing} sample */
  const entry = (left, top, name, sample) => html`
    <g transform="translate(${left * unit} ${top * unit})">${sample}<text x="22" dy="0.35em">${name}</text></g>`;
  const lines = drawnBounds(gaps).map(({ name, colour, dash }, column) => {
    const sample = html`<path d="M-13 0h26" stroke=${colour} stroke-width="2.5" stroke-dasharray=${dash} />`;
    return entry(4 + 11.5 * column, 32.5, name, sample);
  });
  const marks = Object.values(MARKS).map(({ name, sample }, column) => entry(4 + 13.8 * column, 34.1, name, sample()));
  return html`
    <svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img"
      font-family="system-ui, sans-serif" font-size=${0.8 * unit} fill="var(--ink)">
      <title>${title}</title>
      <metadata>${FORMAT}</metadata>
      <rect width="100%" height="100%" fill="var(--card)" />
      <text x=${unit} y=${2 * unit} font-size=${1.2 * unit} font-weight="600">${title}</text>
      <g id="plot" transform="translate(${unit} ${3 * unit})" />
      ${lines}
      ${marks}
    </svg>`;
}

/** The text of the file. It is drawn out of sight, wide and light on any screen.
 * @param {BoundsChart} chart @param {boolean} gaps */
export async function chartFile(chart, gaps) {
  const stage = document.body.appendChild(document.createElement("div"));
  stage.className = "offstage light-theme";
  const figure = html`<${Figure} chart=${chart} gaps=${gaps} height=${28} />`;
  render([html`<${Sheet} title=${chartTitle(chart, gaps)} gaps=${gaps} />`, figure], stage);
  await new Promise((measured) => setTimeout(measured));
  const plot = /** @type {Element} */ (stage.querySelector(".chart")).cloneNode(true);
  stage.querySelector("#plot")?.append(...plot.childNodes);
  /** @param {string} variable */
  const colourOf = (variable) => {
    stage.style.color = variable;
    return getComputedStyle(stage).color;
  };
  const text = new XMLSerializer().serializeToString(stage.children[0]).replace(/var\(--\w+\)/g, colourOf);
  render(null, stage);
  stage.remove();
  return text;
}
