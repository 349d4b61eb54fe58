// Chapter 6: the two proofs leave one number standing.
import { counted, short } from "../shared/numbers.js";
import { classes, html, useState } from "../shared/ui.js";
import { Race } from "./race.js";
import { Slide, startWeight, twoTo } from "./slide.js";

/** The scores near the proofs' two bounds, as chips. One that is `judged` shows what rules it out, if anything.
 * `least` and `most` are the bounds once the solver has had its say.
 * @param {{lower: number, upper: number, least?: number, most?: number, margin: number,
 *   judged?: (score: number) => boolean, onPick?: (score: number) => void}} props */
export function Scores({ lower, upper, least = lower, most = upper, margin, judged = () => true, onPick }) {
  /** @param {number} score */
  const judge = (score) => {
    if (!judged(score)) return ["lane-none", "?"];
    if (score < lower) return ["lane-1 struck", "too few"];
    if (score > upper) return ["lane-0 struck", "too many"];
    if (score < least || score > most) return ["lane-none struck", "solver: no"];
    return least === most ? ["lane-none exact-value", "exact"] : ["lane-none", "open"];
  };
  const first = Math.max(lower - margin, 0);
  const scores = Array.from({ length: upper + margin - first + 1 }, (_, index) => first + index);
  return html`<div class="rim"><ol class=${classes("baize scores", scores.length > 9 && "many")} aria-label="Scores">
    ${scores.map((score) => {
      const [look, verdict] = judge(score);
      return html`<li class=${look}>
        ${onPick ? html`<button type="button" class="chip" onClick=${() => onPick(score)}>${score}</button>` : html`<b class="chip">${score}</b>`}
        <span>${verdict}</span>
      </li>`;
    })}
  </ol></div>`;
}

/** @param {import("./facts.js").Balances} facts */
export function Meet({ bins, bound, forced, scales, value }) {
  const [picked, setPicked] = useState(/** @type {number[]} */ ([]));
  const last = picked.at(-1);
  const found = picked.includes(value);
  const [few, many] = [last !== undefined && last < forced, last !== undefined && last > bound];
  return html`<${Slide} layout="meeting"
    say="Suppose that both play perfectly, with ${bins[0]} chips and ${counted(bins.length - 1, "mistake")} allowed. The game then has one true score. Each of our proofs rules some scores out."
    task="Try the scores one by one, and find the one that neither proof can touch."
    point=${
      few
        ? html`<b>${last} is too few.</b> Spencer's Paul forces ${forced} from anybody.`
        : many
          ? html`<b>${last} is too many.</b> BW never makes more than ${bound}.`
          : found &&
            html`<b>Exactly ${value}.</b> BW never makes more, and nobody can promise fewer. So here BW is <b>optimal</b>: no algorithm, now or ever, has a better worst case.`
    }>
    <${Scores} lower=${forced} upper=${bound} margin=${3}
      judged=${(/** @type {number} */ score) => found || picked.includes(score)} onPick=${(/** @type {number} */ score) => setPicked([...picked, score])} />
    <section class=${classes("card stack claim side-1", (few || found) && "cited")}>
      <h2>Paul forces at least ${forced}</h2>
      <p class="symbols">${startWeight(bins, scales[forced])} ≥ ${twoTo(forced)}</p>
      <p>He has the weight, and the pennies to halve it exactly ${forced} times.</p>
    </section>
    <section class=${classes("card stack claim side-0", (many || found) && "cited")}>
      <h2>BW makes at most ${bound}</h2>
      <p class="symbols">${startWeight(bins, scales[bound + 1])} ${"<"} ${twoTo(bound + 1)}</p>
      <p>Halve that ${bound + 1} times, and less than one chip is left.</p>
    </section>
  <//>`;
}

/** @param {import("./facts.js").Attacks} facts */
export function Rivals({ bins, games, bounds, value }) {
  const [binomial, exponential] = games;
  return html`<${Race} games=${games}
    say=${html`The classic rival is <b>Weighted Majority</b>, which multiplies a chip's weight by β at each mistake. We gave it the β that makes its bound best, and searched every game for Paul's best attack on each.`}
    symbols="N = ${bins[0]}, k = ${bins.length - 1}, β = ${short(bounds.beta.toFixed(3))}"
    task="Guess who lasts better, then press Play."
    point=${html`<b>BW makes ${binomial.score}, and Weighted Majority ${exponential.score}.</b> Perfect play makes ${value}. Weighted Majority ignores how much of the game is left, and still listens to chips that are out.`} />`;
}
