// The last chapter: both proofs for any N and k, and the truth when they do not meet.
import { counted } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { address, html, Problem } from "../shared/ui.js";
import { ResidueTable } from "./residues.js";
import { Scores } from "./scores.js";
import { Point, startWeight, twoTo } from "./slide.js";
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
function finding({ lower, upper, least, most }) {
  if (least < most) return `The solver did not settle it in time: the value lies from ${least} to ${most}.`;
  const found = html`The solver finds <b>exactly ${most}</b>`;
  if (most === upper) return html`${found}, so EBW is optimal here, and it is Paul's proof that falls short.`;
  if (least === lower) return html`${found}, so Paul's proof is tight, and a perfect Carol beats EBW's promise.`;
  return html`${found}, so neither proof is tight.`;
}

/** @param {BothProofs} proofs @param {ReturnType<typeof useAnswer>} search */
function verdict(proofs, { answer, problem }) {
  const { lower, upper } = proofs;
  if (lower === upper) return html`<b>The proofs meet: the value is exactly ${upper}.</b>`;
  const gap = html`<b>The proofs do not meet.</b> They leave ${lower} to ${upper}.`;
  if (problem) return gap;
  return html`${gap} ${answer ? finding(rangeOf(proofs, answer)) : "The solver is searching…"}`;
}

/** @param {BothProofs} proofs @param {ReturnType<typeof useAnswer>} search */
function sandboxPoint(proofs, search) {
  const start = { game: "prediction", chips: proofs.bins[0], lies: proofs.bins.length - 1 };
  const link = address("/play", { ...start, seat: "paul", bot: "ebw" });
  return html`${verdict(proofs, search)} <a href=${link}>Play this game</a>.`;
}

/** @param {BothProofs} proofs */
function linesChecked({ forced, positions }) {
  if (forced === null) return "Carol has too many lines to check against Spencer's Paul.";
  const boards = counted(positions, "position");
  return `Spencer's Paul forces ${forced}: all of Carol's lines were checked, through ${boards}.`;
}

/** @param {{proofs: BothProofs, range: Range}} props */
function Claims({ proofs, range }) {
  const { bins, lower, upper, forced, over, bounds, residues } = proofs;
  const low = lower !== forced && `The bound ${lower} is Low(N, k), which holds for every start.`;
  const enhanced = upper < bounds.bw ? `Paul fails the test below: EBW promises ${upper}.` : "EBW promises the same.";
  return html`
    <${Scores} range=${range} margin=${upper - lower > 6 ? 1 : 2} />
    <section class="card stack claim side-1">
      <h2>Paul forces at least ${lower}</h2>
      <p>${linesChecked(proofs)} ${low}</p>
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
  const gap = proofs && proofs.lower < proofs.upper;
  const search = useAnswer(gap ? "/api/solve" : null, { game: "prediction", bins: proofs?.bins });
  const choose = (/** @type {Record<string, string>} */ entered) => {
    start.choose(entered);
    if (search.problem) search.retry();
  };
  return html`
    <div class="telling">
      <p>
        Both proofs run for any start, from one chip to more than there are stars. They often meet, but not always.
        When they leave a gap, the solver is asked where the truth lies.
      </p>
      <p class="task">Choose N and k. Can you find a gap? Try few chips and a large k.</p>
    </div>
    <div class="stage sandbox">
      <${StartForm} start=${{ ...start, choose }} action="Run both proofs" />
      <${Problem} text=${search.problem} onRetry=${search.retry} />
      ${proofs && html`<${Claims} proofs=${proofs} range=${rangeOf(proofs, search.answer)} />`}
    </div>
    <${Point} text=${proofs && !start.problem && sandboxPoint(proofs, search)} />`;
}
