// The last chapter: both proofs for any N and k, and the truth when they do not meet.

import { counted, num, short } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { address, html, Problem } from "../shared/ui.js";
import { ResidueTable } from "./crack.js";
import { Scores } from "./meet.js";
import { Slide, startWeight, twoTo } from "./slide.js";
import { useStart } from "./start-form.js";

/** @import { Proofs } from "./facts.js" */

/** `searching` says why the solver has not answered yet.
 * @param {{lower: number, upper: number, least: number, most: number}} bounds @param {string | false} searching */
function verdict({ lower, upper, least, most }, searching) {
  if (lower === upper) return html`<b>The proofs meet: the value is exactly ${upper}.</b>`;
  const gap = html`<b>The proofs do not meet.</b> They leave ${lower} to ${upper}.`;
  if (searching) return html`${gap} ${searching}`;
  if (least < most) return html`${gap} The solver did not settle it in time: the value lies from ${least} to ${most}.`;
  const blame =
    most === upper
      ? "EBW is optimal, and it is Paul's proof that falls short"
      : least === lower
        ? "Paul's proof is tight, and EBW promises too much"
        : "neither proof is tight";
  return html`${gap} The solver finds <b>exactly ${most}</b>, so ${blame}.`;
}

/** @param {{bins: string[]}} facts */
export function Sandbox({ bins: example }) {
  const { asked, form } = useStart(example, "Run both proofs");
  const { answer, problem } = useAnswer("/api/lesson/sandbox", asked);
  /** @type {Proofs | undefined} */
  const proofs = answer;
  const lower = proofs ? Math.max(proofs.forced ?? 0, proofs.bounds.low) : 0;
  const upper = proofs?.bounds.ebw ?? 0;
  const search = useAnswer(proofs && lower < upper ? "/api/solve" : null, { game: "prediction", bins: proofs?.bins });
  /** @type {Solution | undefined} */
  const solution = search.answer;
  const least = Math.max(lower, Number(solution?.lower ?? lower));
  const most = Math.min(upper, Number(solution?.upper ?? upper));
  const bounds = { lower, upper, least, most };
  return html`<${Slide} layout="sandbox"
    say="Both proofs run for any start, from one chip to more than there are stars. They often meet, but not always. When they leave a gap, the solver is asked where the truth lies."
    task="Choose N and k. Can you find a gap? Try few chips and a large k."
    point=${proofs && html`${verdict(bounds, !solution && (search.problem ?? "The solver is searching…"))} <a href=${address("/play", { ...asked, game: "prediction", seat: "paul", bot: "ebw" })}>Play this game</a>.`}>
    ${form}
    <${Problem} text=${problem} />
    ${
      proofs &&
      html`<${Scores} ...${bounds} margin=${upper - lower > 6 ? 1 : 2} />
      <section class="card stack claim side-1">
        <h2>Paul forces at least ${lower}</h2>
        <p>${proofs.forced === null ? "Carol has too many lines to check against Spencer's Paul." : `Spencer's Paul forces ${proofs.forced}: all of Carol's lines were checked, through ${counted(proofs.positions ?? 0, "position")}.`}
          ${lower !== proofs.forced && ` The bound ${lower} is Low(N, k), which holds for every start.`}</p>
      </section>
      <section class="card stack claim side-0">
        <h2>Carol makes at most ${upper}</h2>
        <p>${startWeight(proofs.bins, proofs.over)} ${"<"} ${twoTo(proofs.over.q)}, so BW makes at most ${num(proofs.bounds.bw)}. ${upper < proofs.bounds.bw ? `EBW's test below fails, so she makes at most ${short(upper)}.` : "EBW promises the same."}</p>
      </section>
      <div class="card wide scroll" tabindex="0" role="region" aria-label="EBW's test"><${ResidueTable} residues=${proofs.residues} /></div>`
    }
  <//>`;
}
