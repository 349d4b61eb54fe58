// The end of a game: its score beside par and the bound, in plain words.
import { approximate, between, counted, num, short, sum } from "../shared/numbers.js";
import { html } from "../shared/ui.js";
import { scored, WORDS } from "../shared/words.js";
import { useSolution } from "./solutions.js";

/** @import { Beat } from "./beats.js" */

/** @param {Variant} game @param {Score} score @param {Seat | undefined} seat */
function headline(game, score, seat) {
  if (game === "ulam") return `${seat === "paul" ? "You" : "Paul"} found it in ${counted(score, "question")}`;
  if (game === "randomized") return `${seat === "carol" ? "You" : "Carol"} lost ${short(score)}`;
  return `${seat === "paul" ? "You forced" : seat === "carol" ? "You made" : "Carol made"} ${counted(score, "mistake")}`;
}

/** @param {Variant} game @param {Score} score @param {Bounds} par @param {Seat | undefined} seat */
function meaning(game, score, par, seat) {
  const [over, under] = [approximate(score) - approximate(par.upper), approximate(par.lower) - approximate(score)];
  if (over <= 0 && under <= 0) {
    if (par.lower !== par.upper)
      return "The solver has not settled par exactly, and this score lies within its bounds.";
    return seat
      ? "That is par. Against a perfect opponent, nobody could have done better."
      : "That is par: the score when both sides play perfectly.";
  }
  const slipped = over > 0 === (game === "ulam") ? "paul" : "carol";
  const gap = `${par.lower === par.upper ? "" : "at least "}${short(Math.max(over, under).toPrecision(3))} ${over > 0 ? "more" : "less"} than par, the score when both sides play perfectly`;
  if (seat === slipped) return `That is ${gap}. You could have done better, whatever your opponent tried.`;
  return `That is ${gap}. ${slipped === "paul" ? "Paul" : "Carol"} slipped${seat ? ", and you made it count" : ""}.`;
}

/** @param {Position} position */
function found({ bins, names }) {
  const lies = bins.indexOf("1");
  return html`The number is <b>${num(names[lies][0])}</b>, and Carol told ${lies ? counted(lies, "lie") : "no lie"}.`;
}

/** @param {Settings} settings */
function boundInWords({ game, bound }) {
  if (game === "ulam") return `By weight alone, no questioner can be sure in fewer than ${bound}.`;
  if (game === "randomized") return `Binning never suffers more than ${scored(game, bound)}.`;
  return `Binomial Weighting never makes more than ${bound}.`;
}

/** @param {{game: GameView, head: Beat, seat?: Seat, children?: Drawing}} props */
export function Result({ game: { settings }, head: { position }, seat, children }) {
  const { game, bound } = settings;
  const par = useSolution(game, settings.bins);
  const cutShort = sum(position.bins.map(BigInt)) > 1n || (game !== "ulam" && position.bins.at(-1) !== "1");
  return html`<section class="card stack result" data-testid="result" aria-labelledby="result">
    <div class="row spread">
      <h2 id="result" tabindex="-1">${cutShort ? "Stopped at the limit on rounds" : headline(game, position.score, seat)}</h2>
      <dl class="marks">
        <div><dt>${WORDS[game].score}</dt><dd>${short(position.score)}</dd></div>
        <div><dt>Par</dt><dd>${par ? between(par) : "…"}</dd></div>
        <div><dt>Bound</dt><dd>${short(bound)}</dd></div>
      </dl>
    </div>
    <p>${game === "ulam" && !cutShort && found(position)} ${par && !cutShort && meaning(game, position.score, par, seat)} <span class="faint">${boundInWords(settings)}</span></p>
    ${children}
  </section>`;
}
