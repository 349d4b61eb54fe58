// Hints in two steps: first whether the move keeps par, then a best move with its reason.

import { approximate, between, explained, lowered, short, typeset } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { html, Problem, useState } from "../shared/ui.js";
import { scored, WORDS } from "../shared/words.js";
import { predicted } from "./narration.js";

/** @import { Beat } from "./beats.js" */

/** @param {Move} move @param {Variant} game */
export function moveInWords({ split, prediction, outcome = 0 }, game) {
  if (split) {
    const taken = split.flatMap((count, bin) => (count === "0" ? [] : [`${short(count)} from B${lowered(bin)}`]));
    const chips = new Intl.ListFormat("en").format(taken) || "no chip";
    return game === "ulam" ? `put ${chips} in the set` : `have ${chips} say 1`;
  }
  if (prediction !== undefined) return `predict ${predicted(prediction, game)}`;
  return `${game === "ulam" ? "answer" : "outcome"} ${WORDS[game].sides[outcome]}`;
}

/** @param {Bounds} cost @param {Variant} game */
export const costInWords = (cost, game) =>
  `${cost.lower === cost.upper ? "" : "at least "}${game === "randomized" ? short(cost.lower) : scored(game, cost.lower)}`;

/** `reach` is the final score that best play still gives, where that is no longer par.
 * @param {Bounds[]} costs @param {Variant} game @param {string} move @param {number | null} reach */
function verdict(costs, game, move, reach) {
  const slip = costs.find(({ lower }) => approximate(lower) > 0);
  const keeps = reach === null ? "keeps par" : `keeps the game on course for ${short(reach.toFixed(3))}`;
  if (!slip && costs.some(({ upper }) => approximate(upper) > 0)) return "The solver could not settle this in time.";
  if (costs.length === 1)
    return slip ? `This ${move} gives away ${costInWords(slip, game)}.` : `This ${move} ${keeps}.`;
  return slip
    ? `Careful: one choice ${keeps}, and the other gives away ${costInWords(slip, game)}.`
    : `Either choice ${keeps}.`;
}

/** `trying` is the move being drafted, where there is one.
 * @param {{game: Variant, beat: Beat, trying: Move | null, par?: Score | null, onBest: (move: Move) => void}} props */
export function Hint({ game, beat, trying, par, onBest }) {
  const [shown, setShown] = useState(false);
  const { division, prediction, phase } = beat;
  const moves = [division && { split: division.split.slice(0, -1) }, prediction !== undefined && { prediction }].filter(
    Boolean,
  );
  const sides = [0, 1].flatMap((side) =>
    phase === "prediction"
      ? [{ prediction: side }]
      : division?.futures[side]
        ? [/** @type {Move} */ ({ outcome: side })]
        : [],
  );
  const { answer, latest, problem } = useAnswer("/api/hint", {
    game,
    bins: beat.position.bins,
    moves,
    tries: trying ? [trying] : sides,
  });
  const reveal = () => {
    setShown(true);
    onBest(latest.best.move);
  };
  const end = answer ? approximate(beat.position.score) + approximate(answer.worth.lower) : 0;
  const reach = par != null && Math.abs(end - approximate(par)) < 1e-9 ? null : end;
  return html`<div class="notice hint" role="status">
    <${Problem} text=${problem} />
    ${!problem && html`<p><b>${answer ? verdict(answer.costs, game, phase === "split" ? "split" : "move", reach) : "Thinking…"}</b></p>`}
    ${latest && !shown && html`<button type="button" onClick=${reveal}>Show a best move</button>`}
    ${
      latest &&
      shown &&
      html`<p>
      <b>${latest.proved ? "Best" : `Best known, with ${between(latest.worth)} to come`}: ${moveInWords(latest.best.move, game)}.</b>
      ${" "}${explained(latest.best.reason)} ${typeset(latest.limit)}
    </p>`
    }
  </div>`;
}
