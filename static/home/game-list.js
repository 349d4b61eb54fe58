import { address, html } from "../shared/ui.js";
import { dated, described, NAMES, other, scored, WORDS } from "../shared/words.js";

/** @typedef {{game: string, settings: Settings, seat: Seat | null, score: number, finished: boolean, saved: number}} Summary */

/** @param {Summary} summary */
function players({ seat, settings: { bots } }) {
  if (seat) return `${NAMES[seat]} against ${bots[other(seat)]?.title ?? "a friend"}`;
  return `${bots.paul?.title ?? "Best response"} against ${bots.carol?.title ?? "best response"}`;
}

/** @param {{games: Summary[]}} props */
export const GameList = ({ games }) => html`<ul class="card game-list">
  ${games.map(
    (summary) => html`<li><a href=${address(`/game/${summary.game}`)}>
    <span><b>${players(summary)}</b><br /><span class="faint small">${WORDS[summary.settings.game].title} · ${described(summary.settings)}</span></span>
    <span><b class=${summary.finished ? "" : "good"}>${summary.finished ? scored(summary.settings.game, summary.score) : "Resume"}</b><br />
      <span class="faint small">${dated(summary.saved)}</span></span>
  </a></li>`,
  )}
</ul>`;
