// The chips, in one layer above the felt. Each keeps its element for life, so that a move is a glide or a hop.
import { classes, html, useLayoutEffect, useRef } from "../shared/ui.js";

/** @import { BoardProps, Box } from "./board.js" */

// A chip's drawn size in rem, before it is scaled to fit.
const FULL = 3;
const DRAG_PIXELS = 6;

/** The widest slot, up to `most`, at which `count` fit in the box.
 * @param {number} count @param {Box} box @param {number} most @param {number} aspect */
function pitch(count, { width, height }, most, aspect) {
  let size = Math.min(most, Math.sqrt((width * height) / (count * aspect)), width / aspect, height);
  while (size > 1 && Math.floor(width / (size * aspect)) * Math.floor(height / size) < count) size *= 0.96;
  return size;
}

/** Where each chip lies. @param {BoardProps & {boxes: Box[][], unit: number}} props */
function arrange({ columns, lanes, boxes, unit, label }) {
  const aspect = label ? 2.7 : 1;
  const groups = columns.flatMap(({ cells, slots, out }, bin) =>
    cells.flatMap(({ chips }, lane) => {
      const cell = boxes[bin]?.[lane];
      if (!chips?.length || !cell) return [];
      // The strip along the bottom is for the count.
      const box = { x: cell.x + 4, y: cell.y + 5, width: cell.width - 8, height: cell.height - 5 - unit * 0.9 };
      const size = pitch((slots ?? chips).length, box, unit * FULL * (label ? 1 : out ? 0.7 : 1.14), aspect);
      return [
        {
          bin,
          out,
          box,
          size,
          chips,
          slots: slots ?? chips,
          side: cells.length === lanes.length ? lanes[lane].side : "out",
        },
      ];
    }),
  );
  const shared = Math.min(...groups.map(({ out, size }) => (out ? Number.POSITIVE_INFINITY : size)));
  return groups.flatMap(({ bin, out, box, chips, slots, side, size: own }) => {
    // Names must stay as large as they can, while plain chips look best all one size.
    const size = label ? own : Math.min(own, shared);
    const rows = Math.ceil(slots.length / Math.max(Math.floor(box.width / (size * aspect) + 1e-6), 1));
    const perRow = Math.ceil(slots.length / rows);
    const slotOf = new Map(slots.map((chip, slot) => [chip, slot]));
    return chips.map((chip) => {
      const slot = slotOf.get(chip) ?? 0;
      const row = Math.floor(slot / perRow);
      const x =
        box.x +
        box.width / 2 +
        ((slot % perRow) - (Math.min(perRow, slots.length - row * perRow) - 1) / 2) * size * aspect;
      const y = box.y + box.height / 2 + (row - (rows - 1) / 2) * size;
      return { chip, bin, side, out, x, y, scale: (size * 0.88) / (unit * FULL) };
    });
  });
}

/** A tap sends a chip across, a drag puts it where it is dropped, and a tap on bare felt fetches one.
 * @param {PointerEvent} down @param {NonNullable<BoardProps["onPlace"]>} onPlace */
function grab(down, onPlace) {
  const layer = /** @type {HTMLElement} */ (down.currentTarget);
  const chip = /** @type {HTMLElement | null} */ (/** @type {Element} */ (down.target).closest(".chip"));
  let dragged = false;
  layer.setPointerCapture(down.pointerId);
  layer.onpointermove = ({ clientX, clientY }) => {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    dragged ||= Math.hypot(dx, dy) > DRAG_PIXELS;
    if (chip && dragged) Object.assign(chip.style, { translate: `${dx}px ${dy}px`, zIndex: "1", transition: "none" });
  };
  layer.onpointerup = layer.onpointercancel = (up) => {
    layer.onpointermove = layer.onpointerup = layer.onpointercancel = null;
    if (chip) Object.assign(chip.style, { translate: "", zIndex: "", transition: "" });
    const cell = /** @type {HTMLElement[]} */ (document.elementsFromPoint(up.clientX, up.clientY)).find((element) =>
      element.matches(".cell"),
    );
    const side = Number(chip && !dragged ? 1 - Number(chip.dataset.side) : cell?.dataset.side);
    if (up.type === "pointercancel" || Number.isNaN(side) || (chip ? chip.dataset.side === "out" : dragged)) return;
    onPlace(Number((chip ?? cell)?.dataset.column), side, chip?.dataset.chip);
  };
}

/** @param {BoardProps & {boxes: Box[][], unit: number}} props */
export function Chips(props) {
  const { wrong = [], label, onPlace } = props;
  // Sorted, so that no element changes its place in the document, which would cut its glide short.
  const placed = arrange(props).sort((a, b) => a.chip.length - b.chip.length || (a.chip < b.chip ? -1 : 1));
  const before = useRef(/** @type {Map<string, number>} */ (new Map()));
  useLayoutEffect(() => {
    before.current = new Map(placed.map(({ chip, bin }) => [chip, bin]));
  });
  return html`<div aria-hidden="true" class=${classes("chips", label && "named", !label && placed.length > 100 && "crowd")}
    onPointerDown=${onPlace && ((/** @type {PointerEvent} */ event) => event.button === 0 && grab(event, onPlace))}>
    ${placed.map(
      ({
        chip,
        bin,
        side,
        out,
        x,
        y,
        scale,
      }) => html`<div key=${chip} data-chip=${chip} data-column=${bin} data-side=${side}
      class=${classes("chip", `lane-${side}`, out && "out", wrong.includes(side) && "wrong", (before.current.get(chip) ?? bin) < bin && "hop")}
      style=${{ transform: `translate(${x.toFixed(1)}px,${y.toFixed(1)}px) scale(${scale.toFixed(3)})` }}>
      ${label ? html`<bdi>${label(chip)}</bdi>` : scale > 0.42 && chip.length < 4 && chip}
    </div>`,
    )}
  </div>`;
}
