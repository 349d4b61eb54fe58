import { useSolution } from "../board/solutions.js";
import { Select } from "../shared/forms.js";
import { approximate, between, counted, short } from "../shared/numbers.js";
import { classes, html } from "../shared/ui.js";
import { described, NAMES, other, WORDS } from "../shared/words.js";
import { HeatGame } from "./heat-game.js";

const MOST_COLUMNS = 16;

/** A column for each score around par and the bound. Strays far out share the column at that end.
 * @param {{activity: Heat, finishes: Finish[], nameOf: (member: number) => string | undefined, command: Command}} props */
function Histogram({ activity: { settings }, finishes, nameOf, command }) {
  const par = useSolution(settings.game, settings.bins);
  const step = settings.game === "randomized" ? 0.25 : 1;
  /** @param {Score} score */
  const column = (score) => Math.floor(approximate(score) / step + 1e-9);
  const bound = column(settings.bound);
  const scores = finishes.map(({ score }) => column(score));
  const low = Math.max(Math.min(bound - 4, ...scores), bound - MOST_COLUMNS / 2, 0);
  const high = Math.min(Math.max(bound + 3, ...scores), low + MOST_COLUMNS);
  const columns = Array.from({ length: high - low + 1 }, (_, index) => ({
    at: low + index,
    games: finishes.filter((_, game) => Math.min(Math.max(scores[game], low), high) === low + index),
  }));
  const tallest = Math.max(...columns.map(({ games }) => games.length), 8);
  return html`<figure class="card stack">
    <ol class=${classes("histogram", tallest > 12 && "tall")} style="--tallest:${tallest}" data-testid="histogram">
      ${columns.map(
        ({ at, games }) => html`<li class=${classes(at === bound && "bound")} data-score=${at * step}>
        <div>
          ${games.map(({ game, member }) =>
            tallest > 12
              ? html`<i key=${game}></i>`
              : html`<button key=${game} type="button" title="Put this game on the wall" onClick=${() => command("wall", { game })}><bdi>${nameOf(member)}</bdi></button>`,
          )}
          ${games.length > 0 && html`<span>${games.length}</span>`}
        </div>
        <b class="figure">${at === low && scores.some((score) => score < low) && "≤"}${at === high && scores.some((score) => score > high) && "≥"}${at * step}</b>
        <span class="small">${[par && par.value !== null && column(par.value) === at && "par", at === bound && "bound"].filter(Boolean).join(", ")}</span>
      </li>`,
      )}
    </ol>
    <figcaption class="faint">${WORDS[settings.game].score} in each finished game. The bound is ${short(settings.bound)}${par && `, and par is ${between(par)}`}.</figcaption>
  </figure>`;
}

/** @param {{wall: Wall, activity: Heat, command: Command}} props */
export function WallHeat({ wall, activity, command }) {
  const { settings, seat } = activity;
  /** @param {number} member */
  const nameOf = (member) => wall.members.find(({ number }) => number === member)?.nickname;
  const students = wall.members.filter(({ present }) => present).map(({ number, nickname }) => [number, nickname]);
  if (wall.wall) {
    return html`<div class="row spread">
        <h2><bdi>${nameOf(wall.wall.member)}</bdi> as ${NAMES[seat]}</h2>
        <button type="button" onClick=${() => command("wall")}>Back to the scores</button>
      </div>
      <${HeatGame} key=${wall.wall.game} id=${wall.wall.game} watching />`;
  }
  return html`<div class="row spread">
      <p class="lead">Play ${NAMES[seat]} against ${settings.bots[other(seat)]?.title} on your phone: ${described(settings)}. <b>${counted(wall.finishes.length, "game")} finished.</b></p>
      <${Select} label="Put a game on the wall" value="" options=${[["", "Choose a student"], ...students]}
        onChange=${(/** @type {string} */ member) => member && command("wall", { member })} />
    </div>
    <${Histogram} activity=${activity} finishes=${wall.finishes} nameOf=${nameOf} command=${command} />`;
}
