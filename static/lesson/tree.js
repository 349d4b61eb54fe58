// All of Carol's lines as a round tree. Each ring is one more mistake.
import { classes, html } from "../shared/ui.js";

const RIM = 94;
// The wedge on the right that holds the rings' numbers, in turns.
const WEDGE = 0.035;

/** `line` is the one being followed, and is all that shows until the tree is `unfolded`.
 * @param {{nodes: import("./facts.js").Lines["nodes"], depth: number, line?: string, unfolded?: boolean,
 *   onPick?: (line: string) => void}} props */
export function TreePicture({ nodes, depth, line, unfolded, onPick }) {
  const radius = (/** @type {number} */ ring) => RIM * (ring / depth) ** 0.85;
  /** @param {string} path */
  const turn = (path) => WEDGE / 2 + ((1 - WEDGE) * (Number.parseInt(path, 2) + 0.5)) / 2 ** path.length;
  /** @param {number} turns @param {number} reach */
  const at = (turns, reach) => [Math.cos, Math.sin].map((wave) => (reach * wave(2 * Math.PI * turns)).toFixed(2));
  /** @param {string} path */
  const branch = (path) => {
    const [from, to] = [turn(path.slice(0, -1) || path), turn(path)];
    const [inner, outer] = [radius(path.length - 1), radius(path.length)];
    return `M${at(from, inner)}Q${at(to, inner + (outer - inner) / 3)} ${at(to, outer)}`;
  };
  const paths = Object.keys(nodes).filter(Boolean);
  /** @param {string} path */
  const look = (path) => ({
    class: classes(
      `lane-${path.at(-1)}`,
      line?.startsWith(path) && "taken",
      (unfolded || line?.startsWith(path.slice(0, -1))) && "shown",
    ),
    style: `--ring:${path.length}`,
  });
  /** The nearest ring, and the nearest node on it. @param {MouseEvent} event */
  const pick = (event) => {
    const { left, top, width, height } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const [x, y] = [event.clientX - left - width / 2, event.clientY - top - height / 2].map(
      (pixels) => (pixels * 208) / Math.min(width, height),
    );
    const distance = (/** @type {string} */ path) => {
      const [across, down] = path ? at(turn(path), radius(path.length)).map(Number) : [0, 0];
      return Math.hypot(across - x, down - y);
    };
    const open = Object.keys(nodes).filter((path) => unfolded || line?.startsWith(path.slice(0, -1)));
    onPick?.(open.reduce((best, path) => (distance(path) < distance(best) ? path : best)));
  };
  const [x, y] = line ? at(turn(line), radius(line.length)) : [0, 0];
  const rings = Array.from({ length: depth }, (_, index) => index + 1);
  return html`<div class="rim round"><div class="baize">
    <svg class=${classes("tree", unfolded && "unfolded")} viewBox="-104 -104 208 208" role="img" cursor=${onPick && "pointer"} onClick=${onPick && pick}
      aria-label="Carol's lines as a tree. It branches in two at each of ${depth} rings, one for each mistake.">
      ${rings.map((ring) => html`<circle class="ring" r=${radius(ring)} />`)}
      ${paths.map((path) => html`<path key=${path} ...${look(path)} pathLength="1" d=${branch(path)} />`)}
      ${paths.map((path) => {
        const [cx, cy] = at(turn(path), radius(path.length));
        const size = path.length === depth ? 1.75 : 3.7 - 0.38 * path.length;
        const goesOn = path.length === depth && nodes[path].division;
        return html`<g key="at ${path}" ...${look(path)}>
          ${goesOn && html`<line x1=${cx} y1=${cy} x2=${at(turn(path), RIM + 7)[0]} y2=${at(turn(path), RIM + 7)[1]} />`}
          <rect x=${Number(cx) - size} y=${Number(cy) - size} width=${2 * size} height=${2 * size} rx=${size * (path.endsWith("1") ? 0.55 : 1)} />
        </g>`;
      })}
      ${rings.map((ring) => html`<text x=${radius(ring)} dy="0.35em">${ring}</text>`)}
      <circle class="root" r="5" />
      ${line !== undefined && html`<circle class="pawn" r="5.2" style=${{ transform: `translate(${x}px,${y}px)` }} />`}
    </svg>
  </div></div>`;
}
