// The 2^q futures as cells on the felt. A chip has a counter on every future that it outlasts.
import { counted } from "../shared/numbers.js";
import { classes, html } from "../shared/ui.js";

// In the picture's units. A cell is as tall as a counter at its full size.
const CELL = 100;
const GAP = 7;
const HEADING = 38;
const NAME = 22;

/** Where the `rank`th of `count` counters lies, from the middle of a box, and how large it is.
 * @param {number} rank @param {number} count @param {number} width @param {number} height */
function spot(rank, count, width, height) {
  const rows = width / count < height / 2 ? 2 : 1;
  const across = Math.ceil(count / rows);
  const size = Math.min(width / across, height / rows);
  return {
    x: ((rank % across) - (across - 1) / 2) * size,
    y: (Math.floor(rank / across) - (rows - 1) / 2) * size,
    size,
  };
}

/** `ones` holds the chips that say 1 in the first round. With it the two halves are headed and each cell is named.
 * @param {{cover: import("./facts.js").Cover, columns: number, aspect?: number, ones?: Set<string>,
 *   lit?: string, onLight: (chip?: string) => void}} props */
export function Cells({ cover: { q, cells, bare, shared }, columns, aspect = 1, ones, lit, onLight }) {
  const half = cells.length / 2;
  const [heading, name] = ones ? [HEADING, NAME] : [0, 0];
  const width = CELL * aspect;
  const height = (CELL * half) / columns + heading;
  /** The futures that begin with 1 go on top, like that lane of the board. @param {number} future */
  const corner = (future) => {
    const place = cells.length - 1 - future;
    return [(place % columns) * width, Math.floor(place / columns) * CELL + heading * (place < half ? 1 : 2)];
  };
  /** @type {Record<number, number>} */
  const seen = {};
  // A chip's nth counter keeps its element, so that it glides to its new future.
  const counters = cells
    .flatMap((chips, future) =>
      chips.map((chip, rank) => {
        seen[chip] = (seen[chip] ?? 0) + 1;
        const [left, top] = corner(future);
        const { x, y, size } = spot(rank, chips.length, width - GAP, CELL - 2 * GAP - name);
        const transform = `translate(${left + width / 2 + x}px,${top + (CELL - name) / 2 + y}px) scale(${size / CELL})`;
        return { chip: `${chip}`, order: chip * cells.length + seen[chip], transform };
      }),
    )
    .sort((a, b) => a.order - b.order);
  /** @param {PointerEvent} event */
  const point = (event) => onLight(/** @type {SVGElement} */ (event.target).closest("g")?.dataset.chip);
  /** @param {number} side */
  const headed = (side) => {
    const held = cells.slice(side * half, (side + 1) * half).flat().length;
    return html`<text class="half lane-${side}" x=${GAP} y=${(side ? 0 : height) + 27}>
      ${side ? "▲" : "●"} If the next outcome is ${side}: ${counted(held, "counter")}, so W<tspan dy="5" font-size="0.72em">${q - 1}</tspan><tspan dy="-5"> = ${held}</tspan>
    </text>`;
  };
  return html`<div class="rim"><div class="baize">
    <svg class=${classes("cells", lit && "lighting", counters.length <= 64 && "gliding")} viewBox="0 0 ${columns * width} ${2 * height}" role="img"
      aria-label="${cells.length} futures: ${bare} with no chip, and ${shared} with more than one"
      onPointerOver=${point} onPointerLeave=${() => onLight()}>
      ${cells.map((chips, future) => {
        const [x, y] = corner(future);
        return html`<rect x=${x + GAP / 2} y=${y + GAP / 2} width=${width - GAP} height=${CELL - GAP} rx="12"
          class=${classes(ones && `lane-${Number(future >= half)}`, !chips.length && "bare", chips.length > 1 && "shared")} />
          ${ones && html`<text class="outcomes" x=${x + width / 2} y=${y + CELL - 10}>${future.toString(2).padStart(q, "0")}</text>`}`;
      })}
      ${ones && [1, 0].map(headed)}
      ${counters.map(({ chip, order, transform }) => {
        const side = ones ? Number(ones.has(chip)) : "none";
        return html`<g key=${order} data-chip=${chip} class=${classes(`counter lane-${side}`, chip === lit && "lit")} style=${{ transform }}>
          <rect x="-46" y="-46" width="92" height="92" rx=${side === 1 ? 32 : 46} /><circle r="32" /><text dy="0.35em">${chip}</text>
        </g>`;
      })}
    </svg>
  </div></div>`;
}
