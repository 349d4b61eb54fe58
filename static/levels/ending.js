// The end of a level: its stars, the move that cost a miss, and the way on.
import { Confetti } from "../board/celebration.js";
import { GAMES } from "../games/index.js";
import { isRace, RaceReveal } from "../play/race.js";
import { address, classes, html, useInView } from "../shared/ui.js";
import { MET, MOST_STARS, Stars } from "./stars.js";
import { linkTo, mapOf } from "./story.js";

const HEADINGS = ["", "Not quite", "Goal reached!", "Perfect!"];

/** "at most 3 questions". @param {Goal} goal @param {Variant} game */
export const goalInWords = ({ value, wantsMore }, game) =>
  `${wantsMore ? "at least" : "at most"} ${GAMES[game].scored(value)}`;

/** @param {{level: Level, stars: number}} props */
function WaysOn({ level, stars }) {
  const { following, name, seat } = level;
  const met = stars >= MET;
  const onward = html`
    <a class=${classes("button", met && "primary")} href=${following ? linkTo(following) : mapOf(seat)}>
      ${following ? "Next level" : "Back to the map"}
    </a>`;
  const again = html`
    <a class=${classes("button", !met && "primary")} href=${address(`/levels/${name}`, { afresh: 1 })}>
      ${met ? "Play again" : "Try again"}
    </a>`;
  return html`<div class="row ways-on">${met ? [onward, again] : [again, onward]}</div>`;
}

/** @param {{view: SavedGame, miss: Miss, round: number, onShow?: () => void}} props */
const CostlyMove = ({ view, miss, round, onShow }) => html`
  <p data-testid="miss">
    <b>It slipped away in round ${round}.</b> Better: ${GAMES[view.settings.game].advice(miss.better)}.
    ${onShow && html` <button type="button" class="quiet" onClick=${onShow}>Show it on the board</button>`}
  </p>`;

/** @typedef {{level: Level, view: SavedGame, head: Beat, verdict: LevelVerdict}} Ended */

/** @param {Ended} props */
function Score({ level: { goal, seat }, view, head: { position, stopped }, verdict: { stars, best } }) {
  const { game } = view.settings;
  const words = GAMES[game];
  const headline = stopped ? "The game stopped at the limit on rounds" : words.headline(position.score, [seat]);
  return html`
    <p>
      ${headline}. The goal was ${goalInWords(goal, game)}. ${!stopped && words.ending?.(position)}
      ${stars === MET && best < MOST_STARS && " Reach it with no help for the third star."}
      ${best > stars && ` Your best here is still ${best} stars.`}
    </p>`;
}

/** `fresh` says that the game ended on this visit. `missed` goes with the verdict's miss.
 * @param {Ended & {fresh: boolean, missed: {round: number, onShow?: () => void}}} props */
export function Ending(props) {
  const { level, view, head, verdict, fresh, missed } = props;
  const { stars, miss } = verdict;
  const card = useInView(stars);
  return html`
    <section class=${classes("card stack result level-end", stars >= MET && "triumph")} data-testid="result"
      aria-labelledby="result" role="status" ref=${card}>
      ${fresh && stars >= MET && html`<${Confetti} />`}
      <div class="row spread">
        <h2 id="result" tabindex="-1">${HEADINGS[stars]}</h2>
        <${Stars} count=${stars} />
      </div>
      <${Score} ...${props} />
      ${miss && html`<${CostlyMove} view=${view} miss=${miss} ...${missed} />`}
      ${isRace(view.settings) && html`<${RaceReveal} game=${view} head=${head} seat=${level.seat} />`}
      <${WaysOn} level=${level} stars=${stars} />
    </section>`;
}
