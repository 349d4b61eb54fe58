// The 2^q futures as cells on the felt. A chip has a counter on every future that it outlasts.
import { counted } from "../shared/numbers.js";
import { classes, html } from "../shared/ui.js";

const GAP = 0.07;
const HEADING = 0.36;

/** Where the `rank`th of `count` counters lies in its cell, and how large it is.
 * @param {number} rank @param {number} count @param {number} aspect */
function spot(rank, count, aspect) {
  const rows = count > aspect * 2 ? 2 : 1;
  const across = Math.ceil(count / rows);
  const size = Math.min((aspect - 0.2) / across, 0.84 / rows);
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
  const heading = ones ? HEADING : 0;
  const height = half / columns + heading;
  /** The futures that begin with 1 go on top, like that lane of the board. @param {number} future */
  const corner = (future) => {
    const place = cells.length - 1 - future;
    return [(place % columns) * aspect, Math.floor(place / columns) + heading * (place < half ? 1 : 2)];
  };
  /** @type {Record<number, number>} */
  const seen = {};
  // A chip's nth counter keeps its element, so that it glides to its new future.
  const counters = cells
    .flatMap((chips, future) =>
      chips.map((chip, rank) => {
        seen[chip] = (seen[chip] ?? 0) + 1;
        const [[left, top], { x, y, size }] = [corner(future), spot(rank, chips.length, aspect)];
        const lift = ones ? -0.1 : 0;
        const transform = `translate(${left + aspect / 2 + x}px,${top + 0.5 + lift + y * (1 + 3 * lift)}px) scale(${Math.min(size, ones && size < 0.43 ? 0.32 : ones ? 0.62 : 1) / 100})`;
        return { chip: `${chip}`, order: chip * cells.length + seen[chip], transform };
      }),
    )
    .sort((a, b) => a.order - b.order);
  /** @param {PointerEvent} event */
  const point = (event) => onLight(/** @type {SVGElement} */ (event.target).closest("g")?.dataset.chip);
  return html`<div class="rim"><div class="baize">
    <svg class=${classes("cells", lit && "lighting")} viewBox="0 0 ${columns * aspect * 100} ${2 * height * 100}" role="img"
      aria-label="${cells.length} futures: ${bare} with no chip, and ${shared} with more than one"
      onPointerOver=${point} onPointerLeave=${() => onLight()}><g transform="scale(100)">
      ${cells.map((chips, future) => {
        const [x, y] = corner(future);
        return html`<rect x=${x + GAP / 2} y=${y + GAP / 2} width=${aspect - GAP} height=${1 - GAP} rx="0.12"
          class=${classes(ones && `lane-${Number(future >= half)}`, !chips.length && "bare", chips.length > 1 && "shared")} />`;
      })}
      ${counters.map(({ chip, order, transform }) => {
        const side = ones ? Number(ones.has(chip)) : "none";
        return html`<g key=${order} data-chip=${chip} class=${classes(`counter lane-${side}`, chip === lit && "lit")} style=${{ transform }}>
          <rect x="-45" y="-45" width="90" height="90" rx=${side === 1 ? 32 : 45} /><circle r="31" /><text dy="0.35em">${chip}</text>
        </g>`;
      })}</g>
      ${
        ones &&
        html`${[1, 0].map((side) => {
          const held = cells.slice(side * half, (side + 1) * half).flat().length;
          return html`<text class="half lane-${side}" x="6" y=${100 * (side ? 0 : height) + 26}>${side ? "▲" : "●"} If the next outcome is ${side}: ${counted(held, "counter")}, so W<tspan dy="5" font-size="0.72em">${q - 1}</tspan><tspan dy="-5"> = ${held}</tspan></text>`;
        })}
        ${cells.map((_, future) => {
          const [x, y] = corner(future);
          return html`<text class="outcomes" x=${100 * (x + aspect / 2)} y=${100 * y + 89}>${future.toString(2).padStart(q, "0")}</text>`;
        })}`
      }
    </svg>
  </div></div>`;
}
