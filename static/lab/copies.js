// The family tree of a conversion strategy's copies. Time runs to the right, and each copy at a tip has a row.
import { counted } from "../shared/numbers.js";
import { classes, html } from "../shared/ui.js";

/** A copy and its ancestors, the first of all first. @param {CopyNode[]} nodes @param {number} node @returns {number[]} */
function lineage(nodes, node) {
  const { parent } = nodes[node];
  return parent === null ? [node] : [...lineage(nodes, parent), node];
}

/** The tree after `round` rounds. @param {{run: ConvertedRun, round: number}} props */
export function Copies({ run: { nodes, trees, so_far: soFar }, round }) {
  const { copies, dropped, hidden } = trees[soFar[round]];
  // In the order of their choices, so that no two branches cross.
  const rows = [...copies, ...dropped.map((node) => ({ node, share: 0 }))]
    .map(({ node, share }) => {
      const line = lineage(nodes, node);
      return { node, share, line, order: line.map((each) => nodes[each].branch?.[0]).join("") };
    })
    .sort((a, b) => (a.order < b.order ? -1 : 1));
  /** @type {Map<number, number[]>} */
  const below = new Map();
  for (const [row, { line }] of rows.entries()) {
    for (const node of line) below.set(node, [...(below.get(node) ?? []), row]);
  }
  /** @param {number} node */
  const place = (node) => {
    const own = below.get(node) ?? [];
    return [4 + (88 * soFar[nodes[node].round]) / (soFar[round] || 1), (own[0] + own[own.length - 1] + 1) / 2];
  };
  /** @param {number} node */
  const branch = (node) => {
    const { parent, branch: kind, round: born } = nodes[node];
    const [[x0, y0], [x1, y1]] = [place(parent ?? node), place(node)];
    const fork = Math.max(x0, x1 - 88 / (soFar[round] || 1));
    const bend = (fork + x1) / 2;
    return html`<g key=${node} class=${classes(kind, born === round && "born")}>
      <path d="M${x0} ${y0}H${fork}C${bend} ${y0} ${bend} ${y1} ${x1} ${y1}" /><path class="knot" d="M${x1} ${y1}h0" />
    </g>`;
  };
  return html`<div class="copies">
    <svg viewBox="0 0 100 ${rows.length}" preserveAspectRatio="none" aria-hidden="true" style="--rows:${rows.length}">
      ${rows.map(({ node }, row) => html`<path class="trail" d="M${place(node)[0]} ${row + 0.5}H100" />`)}
      ${[...below.keys()].sort((a, b) => b - a).map(branch)}
    </svg>
    <ul>${rows.map(({ node, share, line }) => {
      const choices = line.slice(1).map((each) => nodes[each]);
      const ignored = choices.filter((choice) => choice.branch === "noise").map((choice) => choice.round);
      const { right, state, round: born } = nodes[node];
      return html`<li key=${node} class=${classes(right && "right", !share && "dropped", round > 0 && born === round && "born")} style="--share:${share}">
        <b>${right && html`<span role="img" aria-label="Right about the noise:">★ </span>`}${state}</b>
        <span class="doubts">${ignored.length > 0 && `ignores ${ignored.map((each) => `#${each}`).join(" ")}`}</span>
        <span>${share ? `${share < 0.005 ? "<1" : Math.round(100 * share)}%` : "dropped"}</span>
      </li>`;
    })}</ul>
    ${hidden > 0 && html`<p class="faint small">And ${counted(hidden, "lighter one")}, not drawn.</p>`}
  </div>`;
}
