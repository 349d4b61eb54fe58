// The scores near the two proofs' bounds, as a row of chips.
import { classes, html } from "../shared/ui.js";

/** The proofs leave `lower` to `upper`, and the solver narrows that to `least` to `most`.
 * @typedef {{lower: number, upper: number, least: number, most: number}} Range */

/** @param {number} score @param {Range} range */
function judge(score, { lower, upper, least, most }) {
  if (score < lower) return { look: "lane-1 struck", verdict: "too few" };
  if (score > upper) return { look: "lane-0 struck", verdict: "too many" };
  if (score < least || score > most) return { look: "lane-none struck", verdict: "solver: no" };
  if (least < most) return { look: "lane-none", verdict: "open" };
  return { look: "lane-none exact-value", verdict: "exact" };
}

/** A score that is `judged` shows what rules it out, if anything.
 * @param {{range: Range, margin: number, judged?: (score: number) => boolean,
 *   onPick?: (score: number) => void}} props */
export function Scores({ range, margin, judged = () => true, onPick }) {
  const first = Math.max(range.lower - margin, 0);
  const scores = Array.from({ length: range.upper + margin - first + 1 }, (_, index) => first + index);
  /** @param {number} score */
  const item = (score) => {
    const { look, verdict } = judged(score) ? judge(score, range) : { look: "lane-none", verdict: "?" };
    const chip = onPick
      ? html`<button type="button" class="chip" onClick=${() => onPick(score)}>${score}</button>`
      : html`<b class="chip">${score}</b>`;
    return html`<li class=${look}>${chip}<span>${verdict}</span></li>`;
  };
  return html`
    <div class="rim">
      <ol class=${classes("baize scores", scores.length > 9 && "many")} aria-label="Scores">${scores.map(item)}</ol>
    </div>`;
}
