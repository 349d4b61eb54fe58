// The 2^q futures as cells on the felt. A chip has a counter on every future that it outlasts.
import { counted } from "../shared/numbers.js";
import { classes, html } from "../shared/ui.js";

/** @typedef {ReturnType<typeof gridOf>} Grid */

// In the picture's units. A cell is as tall as a counter at its full size.
const CELL = 100;
const GAP = 7;
const HEADING = 38;
const NAME = 22;
// More counters than this jump to their places, as so many cannot glide smoothly.
const MOST_GLIDING = 64;

/** Where the cells lie. The futures that begin with 1 go on top, like that lane of the board.
 * @param {number} count @param {number} columns @param {number} aspect @param {boolean} named */
function gridOf(count, columns, aspect, named) {
  const [heading, name] = named ? [HEADING, NAME] : [0, 0];
  const cellWidth = CELL * aspect;
  /** The first outcome of a future. @param {number} future */
  const sideOf = (future) => Number(2 * future >= count);
  /** @param {number} future */
  const cornerOf = (future) => {
    const place = count - 1 - future;
    return [(place % columns) * cellWidth, Math.floor(place / columns) * CELL + heading * (2 - sideOf(future))];
  };
  const halfHeight = (CELL * count) / 2 / columns + heading;
  return { named, name, cellWidth, width: columns * cellWidth, halfHeight, sideOf, cornerOf };
}

/** The transform that puts the `rank`th of a future's `count` counters in its place.
 * @param {Grid} grid @param {number} future @param {number} rank @param {number} count */
function placed({ cellWidth, name, cornerOf }, future, rank, count) {
  const [width, height] = [cellWidth - GAP, CELL - 2 * GAP - name];
  const rows = width / count < height / 2 ? 2 : 1;
  const across = Math.ceil(count / rows);
  const size = Math.min(width / across, height / rows);
  const [left, top] = cornerOf(future);
  const x = left + cellWidth / 2 + ((rank % across) - (across - 1) / 2) * size;
  const y = top + (CELL - name) / 2 + (Math.floor(rank / across) - (rows - 1) / 2) * size;
  return `translate(${x}px,${y}px) scale(${size / CELL})`;
}

/** A chip's nth counter always has the same `order`, so that it keeps its element and glides to its new future.
 * @param {number[][]} cells @param {Grid} grid */
function countersOf(cells, grid) {
  /** @type {Record<number, number>} */
  const seen = {};
  const counters = cells.flatMap((chips, future) =>
    chips.map((chip, rank) => {
      seen[chip] = (seen[chip] ?? 0) + 1;
      const transform = placed(grid, future, rank, chips.length);
      return { chip: `${chip}`, order: chip * cells.length + seen[chip], transform };
    }),
  );
  return counters.sort((a, b) => a.order - b.order);
}

/** @param {{grid: Grid, future: number, q: number, held: number}} props */
function Cell({ grid: { named, cellWidth, sideOf, cornerOf }, future, q, held }) {
  const [x, y] = cornerOf(future);
  const look = classes(named && `lane-${sideOf(future)}`, held === 0 && "bare", held > 1 && "shared");
  const outcomes = future.toString(2).padStart(q, "0");
  return html`
    <rect class=${look} x=${x + GAP / 2} y=${y + GAP / 2} width=${cellWidth - GAP} height=${CELL - GAP} rx="12" />
    ${named && html`<text class="outcomes" x=${x + cellWidth / 2} y=${y + CELL - 10}>${outcomes}</text>`}`;
}

/** @param {{grid: Grid, side: number, q: number, held: string}} props */
const HalfHeading = ({ grid, side, q, held }) => html`
  <text class="half lane-${side}" x=${GAP} y=${(1 - side) * grid.halfHeight + 27}>
    ${side ? "▲" : "●"} Next outcome ${side}: ${counted(held, "counter")}, so W
    <tspan dy="5" font-size="0.72em">${q - 1}</tspan>
    <tspan dy="-5"> = ${held}</tspan>
  </text>`;

/** @param {{chip: string, side: number | "none", lit: boolean, transform: string}} props */
const Counter = ({ chip, side, lit, transform }) => html`
  <g data-chip=${chip} class=${classes(`counter lane-${side}`, lit && "lit")} style=${{ transform }}>
    <rect x="-46" y="-46" width="92" height="92" rx=${side === 1 ? 32 : 46} />
    <circle r="32" />
    <text dy="0.35em">${chip}</text>
  </g>`;

/** Where the cover follows the reader's split, its two halves are headed and each cell is named.
 * @param {{cover: Cover & Partial<SharedOut>, columns: number, aspect?: number,
 *   lit?: string, onLight: (chip?: string) => void}} props */
export function Cells({ cover: { q, cells, bare, shared, ones, sides }, columns, aspect = 1, lit, onLight }) {
  const grid = gridOf(cells.length, columns, aspect, Boolean(ones));
  const counters = countersOf(cells, grid).map(({ chip, order, transform }) => {
    const side = ones ? Number(ones.includes(chip)) : "none";
    return html`<${Counter} key=${order} chip=${chip} side=${side} lit=${chip === lit} transform=${transform} />`;
  });
  /** @param {PointerEvent} event */
  const light = (event) => onLight(/** @type {SVGElement} */ (event.target).closest("g")?.dataset.chip);
  return html`
    <div class="rim">
      <div class="baize">
        <svg class=${classes("cells", lit && "lighting", counters.length <= MOST_GLIDING && "gliding")}
          viewBox="0 0 ${grid.width} ${2 * grid.halfHeight}" role="img"
          aria-label="${cells.length} futures: ${bare} with no chip, and ${shared} with more than one"
          onPointerOver=${light} onPointerLeave=${() => onLight()}>
          ${cells.map((chips, future) => html`<${Cell} grid=${grid} future=${future} q=${q} held=${chips.length} />`)}
          ${sides?.map((held, side) => html`<${HalfHeading} grid=${grid} side=${side} q=${q} held=${held} />`)}
          ${counters}
        </svg>
      </div>
    </div>`;
}
