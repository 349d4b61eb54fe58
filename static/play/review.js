// The review of a finished game. It is loaded only then, which keeps the play page light.
import { costInWords, moveInWords } from "../board/hint.js";
import { Chart } from "../shared/chart.js";
import { approximate } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { address, html, Problem } from "../shared/ui.js";
import { NAMES, WORDS } from "../shared/words.js";

/** @typedef {{ply: number, seat: Seat, cost: Bounds, better: Ply}} Slip */

/** Par assumes a perfect opponent. This says so where the bot can be made to do worse.
 * @param {{settings: Settings, par: Score}} props */
function Attack({ settings: { bins, bots, beta }, par }) {
  const asked = { chips: bins[0], lies: bins.length - 1, carol: bots.carol?.name, beta };
  const { answer } = useAnswer(bots.carol && bots.carol.name !== "optimal" ? "/api/attack" : null, { ...asked, bins });
  return (
    answer?.score > par &&
    html`<p class="notice">
    ${bots.carol?.title} is not perfect: the best attack on it forces ${answer.score}. Hints do not look for that. <a href=${address("/worst-case", asked)}>Watch it</a>
  </p>`
  );
}

/** @param {{game: SavedGame, seat?: Seat, playback: import("../board/playback.js").Playback,
 *   act: import("../board/saved-game.js").Connection["act"], onSuggest: (shown: {at: number, move: Move}) => void}} props */
export function Review({ game, seat, playback, act, onSuggest }) {
  const { answer, problem } = useAnswer(`/api/review/${game.game}?revision=${game.revision}`);
  const variant = game.settings.game;
  if (!game.steps.length) return null;
  if (!answer)
    return problem
      ? html`<${Problem} text=${problem} />`
      : html`<p class="faint" role="status">Reviewing the game…</p>`;
  const { worths, slips, settled } = /** @type {{worths: Bounds[], slips: Slip[], settled: boolean}} */ (answer);
  const { beats, beat } = playback;
  const size = variant === "ulam" ? 2 : 3;
  /** @param {number} ply */
  const beatBefore = (ply) => beats.findLastIndex(({ plies }) => plies <= ply);
  /** @param {"lower" | "upper"} end */
  const line = (end) => worths.map((worth, ply) => [1 + ply / size, approximate(worth[end])]);
  const [lower, upper] = [line("lower"), line("upper")];
  const series = settled
    ? [
        {
          name: `${WORDS[variant].score} at the end, with perfect play from here`,
          colour: "var(--accent)",
          points: lower,
        },
      ]
    : [
        { name: "at least", colour: "var(--accent)", points: lower },
        { name: "at most", colour: "var(--one)", dash: "5 4", points: upper },
      ];
  const margin = variant === "randomized" ? 0.25 : 1;
  /** @param {Slip} slip */
  const show = ({ ply, better }) => {
    playback.show(beatBefore(ply));
    onSuggest({ at: beatBefore(ply), move: better.move });
    document.querySelector(".surface")?.scrollIntoView({ block: "nearest" });
  };
  /** @param {number} plies @param {Seat} as */
  const retry = (plies, as) =>
    act("game:retry", { plies, seat: as }).then((made) => made && location.assign(address(`/game/${made.game}`)));
  /** @param {Function} x @param {Function} y */
  const marks = (x, y) => html`
    ${slips.map(({ ply }) => html`<circle cx=${x(lower[ply + 1][0])} cy=${y(lower[ply + 1][1])} r="0.35em" fill="var(--bad)" />`)}
    <circle class="here" cx=${x(lower[beat.plies][0])} cy=${y(lower[beat.plies][1])} r="0.5em" />`;
  return html`<section class="card stack review" aria-labelledby="review">
    <h2 id="review">Review</h2>
    <${Chart} label="The exact value of the game after each move" series=${series} marks=${marks} xTitle="round" height=${9} yStep=${margin}
      ys=${[Math.max(Math.min(...lower.map(([, y]) => y)) - margin, 0), Math.max(...upper.map(([, y]) => y)) + margin]}
      onPick=${(/** @type {number} */ round) => playback.show(beatBefore(Math.round((round - 1) * size)))} />
    ${!slips.length && html`<p>${settled ? "Neither side gave anything away: every move was a best move." : "No move is proved to have given anything away."}</p>`}
    ${!settled && html`<p class="faint small">The solver did not settle every position in time, so the chart shows its bounds.</p>`}
    ${seat === "paul" && variant === "prediction" && html`<${Attack} settings=${game.settings} par=${worths[0].upper} />`}
    <ul class="slips">
      ${slips.map(
        (slip) => html`<li class="row spread">
        <p><b>Round ${Math.floor(slip.ply / size) + 1}: ${slip.seat === seat ? "you" : NAMES[slip.seat]} gave away ${costInWords(slip.cost, variant)}.</b><br />
          ${slip.cost.lower === slip.cost.upper ? "Better" : "Best known"}: ${moveInWords(slip.better.move, variant)}.</p>
        <span class="row">
          <button type="button" onClick=${() => show(slip)}>Show on the board</button>
          <button type="button" onClick=${() => retry(slip.ply, slip.seat)}>Retry from here</button>
        </span>
      </li>`,
      )}
    </ul>
    ${
      beat.turn &&
      html`<p class="row">
      <button type="button" onClick=${() => retry(beat.plies, seat ?? beat.turn ?? "paul")}>Play on from round ${beat.round}</button>
      <a href=${address("/analysis", { game: variant, bins: beat.position.bins })}>Analyse this position</a>
    </p>`
    }
  </section>`;
}
