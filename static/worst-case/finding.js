// What the search found, in words.

import { GAMES } from "../games/index.js";
import { short } from "../shared/numbers.js";
import { NAMES, other } from "../shared/seats.js";
import { address, html, useEffect, useRef } from "../shared/ui.js";
import { described } from "../shared/words.js";

/** @param {WorstCase} found */
function headline({ game: { settings }, seat, score }) {
  const rival = other(seat);
  const bot = `${NAMES[seat]} (${settings.bots[seat].title})`;
  const amount = GAMES[/** @type {Variant} */ (settings.game)].scored(score);
  if (settings.maximizer === rival) return `Against ${bot}, ${NAMES[rival]} can force up to ${amount}.`;
  return `Against ${bot}, ${NAMES[rival]} can keep the score to ${amount}, and no lower.`;
}

/** @param {WorstCase} found */
function againstPar({ score, par }) {
  if (par === null) return "The solver did not settle par in time, so the bot is not compared with perfect play.";
  if (par === score) return "That is par, the score of perfect play: from this start the bot cannot be exploited.";
  return `Par, the score of perfect play, is ${short(par)}: from this start the bot can be exploited.`;
}

/** A link to take the other seat against the same bot. @param {WorstCase} found */
function challenge({ game: { settings }, seat }) {
  const { game, bins, bots } = settings;
  const values = /** @type {Record<string, unknown>} */ ({ ...settings });
  const parameters = Object.fromEntries(bots[seat].parameters.map(({ name }) => [name, values[name]]));
  return address("/play", { game, bins, seat: other(seat), bot: bots[seat].name, ...parameters });
}

/** @param {{found: WorstCase}} props */
export function Finding({ found }) {
  const { game, seat, bound } = found;
  const rival = NAMES[other(seat)];
  const promise = bound === null ? "" : `Its own promise is at most ${bound}.`;
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => section.current?.scrollIntoView({ block: "nearest" }), []);
  return html`<section ref=${section} class="finding" aria-labelledby="finding" data-testid="result">
    <p class="eyebrow">${described(game.settings)}</p>
    <h2 id="finding">${headline(found)}</h2>
    <p>${againstPar(found)} ${promise}</p>
    <p>
      The replay shows that game: the search moves for ${rival}, and the bot answers as it always does.${" "}
      <a href=${challenge(found)}>Try it yourself as ${rival}</a>
    </p>
  </section>`;
}
