// The last chapter: both proofs for any N and k, and the truth when they do not meet.
import { counted } from "../shared/numbers.js";
import { useQuery } from "../shared/query.js";
import { useAnswer } from "../shared/requests.js";
import { address, html, Problem } from "../shared/ui.js";
import { ResidueTable } from "./residues.js";
import { Scores } from "./scores.js";
import { Point, startWeight, twoTo, W } from "./slide.js";
import { StartForm, useStart } from "./start-form.js";

/** @import { Range } from "./scores.js" */

/** @param {BothProofs} proofs @param {Solution} [solution] @returns {Range} */
const rangeOf = ({ lower, upper }, solution) => ({
  lower,
  upper,
  least: Math.max(lower, Number(solution?.lower ?? lower)),
  most: Math.min(upper, Number(solution?.upper ?? upper)),
});

/** @param {Range} range */
function finding({ upper, least, most }) {
  if (least < most) return html`<b>The value lies from ${least} to ${most}.</b> The solver did not settle it in time.`;
  const moral = most === upper ? "so EBW is optimal here" : `so a perfect Carol beats EBW's promise of ${upper}`;
  return html`<b>The solver finds exactly ${most},</b> ${moral}.`;
}

/** @param {BothProofs} proofs @param {ReturnType<typeof useAnswer>} search */
function verdict(proofs, { answer, problem }) {
  const { lower, upper } = proofs;
  if (lower === upper) return html`<b>The proofs meet: the value is exactly ${upper}.</b>`;
  if (answer) return finding(rangeOf(proofs, answer));
  return html`<b>The proofs leave ${lower} to ${upper}.</b> ${!problem && "The solver is searching…"}`;
}

/** @param {BothProofs} proofs @param {ReturnType<typeof useAnswer>} search */
function sandboxPoint(proofs, search) {
  const start = { game: "prediction", chips: proofs.bins[0], lies: proofs.bins.length - 1 };
  const link = address("/play", { ...start, seat: "paul", bot: "ebw" });
  return html`${verdict(proofs, search)} <a href=${link}>Play this game</a>.`;
}

/** @param {BothProofs} proofs @param {Range} range */
function paulsProof({ forced, positions, lower }, { least }) {
  if (least > lower) return `The solver found him a strategy that forces ${least} on every line of Carol's.`;
  if (lower === forced) return `Spencer's Paul does: every line was checked, through ${counted(positions, "board")}.`;
  return html`
    This is the paper's <b>Low</b>(N, k), the larger of two counts that Paul can always force: 2k + ⌊log₂ N⌋, and the
    largest q with ${W("q")} ≥ ${twoTo("q")}·(1 + ln C(q, ≤k)), where N chips can surely cover every future.`;
}

/** @param {{proofs: BothProofs, range: Range}} props */
function Claims({ proofs, range }) {
  const { bins, upper, over, bounds, residues } = proofs;
  const enhanced = upper < bounds.bw ? `Paul fails the test below: EBW promises ${upper}.` : "EBW promises the same.";
  return html`
    <${Scores} range=${{ ...range, lower: range.least }} margin=${upper - range.least > 6 ? 1 : 2} />
    <section class="card stack claim side-1">
      <h2>Paul forces at least ${range.least}</h2>
      <p>${paulsProof(proofs, range)}</p>
    </section>
    <section class="card stack claim side-0">
      <h2>EBW makes at most ${upper}</h2>
      <p>${startWeight(bins, over)} ${"<"} ${twoTo(over.q)}, so BW makes at most ${bounds.bw}. ${enhanced}</p>
    </section>
    <div class="card wide scroll" tabindex="0" role="region" aria-label="EBW's test">
      <${ResidueTable} residues=${residues} />
    </div>`;
}

/** @param {LessonStart} facts */
export function Sandbox({ bins }) {
  const start = useStart("/api/lesson/sandbox", bins);
  /** @type {BothProofs | undefined} */
  const proofs = start.latest;
  const [query] = useQuery();
  const gap = proofs && proofs.lower < proofs.upper;
  const search = useAnswer(gap ? "/api/solve" : null, { game: "prediction", bins: proofs?.bins });
  const choose = (/** @type {Record<string, string>} */ entered) => {
    start.choose(entered);
    if (search.problem) search.retry();
  };
  return html`
    <div class="telling">
      <p>
        Both proofs run for any start, from one chip to more than there are stars. Where our checks leave a gap, the
        exact solver takes over.
      </p>
      <p class="task">Choose N and k. Can you find a start where EBW is not optimal? Try few chips and a large k.</p>
    </div>
    <div class="stage sandbox">
      <${StartForm} start=${{ ...start, choose }} action="Run both proofs" />
      <${Problem} text=${search.problem} onRetry=${search.retry} />
      ${!start.answer && !start.problem && html`<p class="faint wide">Working it out…</p>`}
      ${proofs && html`<${Claims} proofs=${proofs} range=${rangeOf(proofs, search.answer)} />`}
    </div>
    <${Point} text=${proofs && !start.problem && sandboxPoint(proofs, search)}
      done=${Boolean(query.chips && start.answer)} />`;
}
