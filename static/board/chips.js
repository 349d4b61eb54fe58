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

/** The chips of one cell. `slots` has a place for each, and `size` is the widest slot that fits.
 * @typedef {{bin: number, side: unknown, out?: boolean, box: Box, size: number, chips: string[], slots:
 * string[]}} Group */

/** @param {BoardProps} board @param {Box[][]} boxes @param {number} unit @param {number} aspect @returns {Group[]} */
function groupsOf({ columns, lanes, label }, boxes, unit, aspect) {
  return columns.flatMap(({ cells, slots: fixed, out }, bin) =>
    cells.flatMap(({ chips }, lane) => {
      const cell = boxes[bin]?.[lane];
      if (!chips?.length || !cell) return [];
      // The strip along the bottom is for the count.
      const box = { x: cell.x + 4, y: cell.y + 5, width: cell.width - 8, height: cell.height - 5 - unit * 0.9 };
      const plainScale = out ? 0.7 : 1.14;
      const slots = fixed ?? chips;
      const size = pitch(slots.length, box, unit * FULL * (label ? 1 : plainScale), aspect);
      return [{ bin, out, box, size, chips, slots, side: cells.length === lanes.length ? lanes[lane].side : "out" }];
    }),
  );
}

/** The centre of each of a group's chips, in even rows.
 * @param {Group} group @param {number} size @param {number} aspect */
function centres({ box, chips, slots }, size, aspect) {
  const rows = Math.ceil(slots.length / Math.max(Math.floor(box.width / (size * aspect) + 1e-6), 1));
  const perRow = Math.ceil(slots.length / rows);
  const slotOf = new Map(slots.map((chip, slot) => [chip, slot]));
  return chips.map((chip) => {
    const slot = slotOf.get(chip) ?? 0;
    const row = Math.floor(slot / perRow);
    const inRow = Math.min(perRow, slots.length - row * perRow);
    const x = box.x + box.width / 2 + ((slot % perRow) - (inRow - 1) / 2) * size * aspect;
    return { chip, x, y: box.y + box.height / 2 + (row - (rows - 1) / 2) * size };
  });
}

/** Where each chip lies. @param {BoardProps} board @param {Box[][]} boxes @param {number} unit */
function arrange(board, boxes, unit) {
  const aspect = board.label ? 2.7 : 1;
  const groups = groupsOf(board, boxes, unit, aspect);
  const shared = Math.min(...groups.filter(({ out }) => !out).map(({ size }) => size));
  return groups.flatMap((group) => {
    // Names must stay as large as they can, while plain chips look best all one size.
    const size = board.label ? group.size : Math.min(group.size, shared);
    const look = { bin: group.bin, side: group.side, out: group.out, scale: (size * 0.88) / (unit * FULL) };
    return centres(group, size, aspect).map((centre) => ({ ...centre, ...look }));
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

/** @param {{chip: string}} one @param {{chip: string}} another */
const byNumber = ({ chip: one }, { chip: another }) => one.length - another.length || (one < another ? -1 : 1);

/** @param {{board: BoardProps, boxes: Box[][], unit: number}} props */
export function Chips({ board, boxes, unit }) {
  const { wrong = [], label, onPlace } = board;
  // Sorted, so that no element changes its place in the document, which would cut its glide short.
  const placed = arrange(board, boxes, unit).sort(byNumber);
  const before = useRef(/** @type {Map<string, number>} */ (new Map()));
  useLayoutEffect(() => {
    before.current = new Map(placed.map(({ chip, bin }) => [chip, bin]));
  });
  /** @param {typeof placed[number]} place */
  const drawn = ({ chip, bin, side, out, x, y, scale }) => {
    const hops = (before.current.get(chip) ?? bin) < bin;
    const legible = scale > 0.42 && chip.length < 4;
    return html`
      <div key=${chip} data-chip=${chip} data-column=${bin} data-side=${side}
        class=${classes("chip", `lane-${side}`, out && "out", wrong.includes(side) && "wrong", hops && "hop")}
        style=${{ transform: `translate(${x.toFixed(1)}px,${y.toFixed(1)}px) scale(${scale.toFixed(3)})` }}>
        ${label ? html`<bdi>${label(chip)}</bdi>` : legible && chip}
      </div>`;
  };
  /** @param {PointerEvent} event */
  const press = (event) => onPlace && event.button === 0 && grab(event, onPlace);
  return html`
    <div aria-hidden="true" class=${classes("chips", label && "named", !label && placed.length > 100 && "crowd")}
      onPointerDown=${press}>
      ${placed.map(drawn)}
    </div>`;
}
