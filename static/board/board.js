// The felt: a grid of bins and lanes. It knows no rule, and draws whatever columns it is given.
import { rem, useWidth } from "../shared/hooks.js";
import { num } from "../shared/numbers.js";
import { classes, html, useLayoutEffect, useState } from "../shared/ui.js";
import { Chips } from "./chips.js";

/** `chips` is null where there are too many to draw. @typedef {{count: bigint, chips: string[] | null}} Cell */
/** A bin. It has a cell for each lane, or one cell across them all. `slots` gives each chip a fixed place.
 * @typedef {{name: Drawing, note?: string, foot?: Drawing, out?: boolean, cells: Cell[], slots?: string[] | null}} Column */
/** `side` is 1 or 0, or "none" for a lane with no vote. @typedef {{side: number | "none", label: string}} Lane */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** `wrong` lists the sides that are about to advance, and `hopped` those that just have.
 * @typedef {{columns: Column[], lanes: Lane[], neutral?: boolean, wrong?: unknown[], hopped?: unknown[],
 *   label?: (chip: string) => string, footLabel?: Drawing,
 *   onPlace?: (column: number, side: number, chip?: string) => void}} BoardProps */

/** @param {{count: bigint}} props */
function Pile({ count }) {
  const height = Math.min(Math.log2(Number(count) + 1) ** 0.62, 9);
  return html`<span class="pile" style="--chips:${Math.ceil(height)}"></span>`;
}

/** The lanes' boxes within the felt, by column and lane. @param {HTMLElement} felt @returns {Box[][]} */
function measure(felt) {
  /** @type {Box[][]} */
  const boxes = [];
  for (const cell of /** @type {NodeListOf<HTMLElement>} */ (felt.querySelectorAll(".cell"))) {
    const column = Number(cell.dataset.column);
    boxes[column] ??= [];
    boxes[column].push({ x: cell.offsetLeft, y: cell.offsetTop, width: cell.offsetWidth, height: cell.offsetHeight });
  }
  return boxes;
}

/** @param {BoardProps} props */
export function Board(props) {
  const { columns, lanes, neutral, wrong = [], hopped = [], footLabel, label, onPlace } = props;
  const [felt, width] = useWidth();
  const [boxes, setBoxes] = useState(/** @type {Box[][]} */ ([]));
  const piled = columns.some(({ cells, out }) => !out && !cells[0].chips);
  const unit = rem();
  // Bins run across while each has room, and otherwise down, which fits any k on a phone.
  const across = (width - 2 * unit) / (columns.length - 0.5) >= unit * (piled ? 7 : 5.2);
  const empty = columns.map(({ cells }) => cells.every(({ count }) => !count));
  const tray = columns.at(-1)?.cells.length === 1 && lanes.length > 1;
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (felt.current);
    const observer = new ResizeObserver(() => setBoxes(measure(element)));
    for (const cell of element.querySelectorAll(".cell")) observer.observe(cell);
    setBoxes(measure(element));
    return () => observer.disconnect();
  }, [width, across, lanes.length, tray, across ? columns.length : `${empty}`]);

  /** @param {number} bin @param {number} lane @param {number} [span] */
  const place = (bin, lane, span = 1) =>
    across ? `grid-area:${lane + 2}/${bin + 2}/span ${span}` : `grid-area:${bin + 2}/${lane + 2}/auto/span ${span}`;
  // An empty bin gives up room where the chips need it: to be tapped on a phone, or to show their names.
  const spare = label ? 0.3 : width < 30 * unit ? 0.5 : 1;
  /** @param {number} bin */
  const share = (bin) => (tray && columns[bin].out ? 0.42 : 1) * (empty[bin] ? spare : 1);
  const style = `--bins:${columns.map((_, bin) => `minmax(2rem,${10 * share(bin)}fr)`).join(" ")};--lanes:${lanes.length}`;
  return html`<div class="rim"><div ref=${felt} style=${style}
    class=${classes("felt", across ? "across" : "down", neutral && "neutral", onPlace && "editable")}>
    ${lanes.map(({ side, label: name }, lane) => html`<div class="lane-name lane-${side}" style=${place(-1, lane)}><span>${name}</span></div>`)}
    ${columns.map(
      ({ name, note, foot, out, cells }, bin) => html`
      <div class="bin-name" style=${place(bin, -1)}><b>${name}</b> <span>${note}</span></div>
      ${cells.map(({ count, chips }, lane) => {
        const side = cells.length === lanes.length ? lanes[lane].side : "out";
        return html`<div data-column=${bin} data-side=${side} style=${place(bin, lane, lanes.length - cells.length + 1)}
          class=${classes("cell", `lane-${side}`, out && "out", empty[bin] && "empty", wrong.includes(side) && "wrong", hopped.includes(side) && "hopped")}>
          ${!chips && count > 0n && html`<${Pile} count=${count} />`}
          ${count > 0n && html`<span class=${chips ? "count" : "count figure"}>${num(count)}</span>`}
        </div>`;
      })}
      <div class="bin-foot" style=${place(bin, lanes.length)}>${foot}</div>`,
    )}
    ${footLabel && html`<div class="foot-name" style=${place(-1, lanes.length)}>${footLabel}</div>`}
    <${Chips} ...${props} boxes=${boxes} unit=${unit} />
  </div></div>`;
}
