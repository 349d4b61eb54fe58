// One try at a level.
import { usePlayback } from "../board/playback.js";
import { useSavedGame } from "../board/saved-game.js";
import { Table } from "../board/table.js";
import { useTable } from "../board/table-state.js";
import { isRace, Race } from "../play/race.js";
import { beatBefore } from "../play/review-chart.js";
import { CookieNotice } from "../shared/cookie.js";
import { short } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { classes, given, html, mount, Problem, searchOf, useEffect } from "../shared/ui.js";
import { Bar } from "./bar.js";
import { Ending, goalInWords } from "./ending.js";
import { AtStake, GoalHint, Tools, useHelp } from "./help.js";
import { sound } from "./sounds.js";
import { MET } from "./stars.js";
import { wasWrong } from "./voices.js";

/** @import { Playback } from "../board/playback.js" */
/** @import { Loaded } from "../play/main.js" */
/** @import { Part } from "../board/table-state.js" */

/** @type {Level} */
const level = given.level;

// With the game in the address, a reload or Back shows this try, even once it is over.
history.replaceState(history.state, "", searchOf({ game: given.snapshot.game }));

/** The parts of the table that this level leaves out. @param {boolean} marked @returns {Part[]} */
function leftOut(marked) {
  /** @type {Part[]} */
  const parts = ["reasons"];
  if (!level.showsWeights) parts.push("weights");
  if (!marked) parts.push("marks");
  // These all steer towards par, which is not this level's goal.
  if (!level.goal.isPar) parts.push("par", "hints", "outcomes");
  return parts;
}

/** The server's verdict, once the board has played out the last round. A miss goes back to the move that cost it.
 * @param {SavedGame} view @param {Playback} playback */
function useVerdict(view, { beats, beat, head, at, browsing, show, catchUp }) {
  const path = head.turn ? null : `/api/levels/verdict/${view.game}?revision=${view.revision}`;
  const { answer, problem, retry } = useAnswer(path);
  /** @type {LevelVerdict | undefined} */
  const verdict = beat === head || browsing ? answer : undefined;
  const missedAt = verdict?.miss ? beatBefore(beats, verdict.miss.ply) : null;
  useEffect(() => {
    if (verdict) sound(verdict.stars >= MET ? "win" : "miss");
    if (missedAt !== null) show(missedAt);
    // Another tab may have undone the last move.
    else if (browsing) catchUp();
  }, [verdict]);
  const onShow = missedAt === null || at === missedAt ? undefined : () => show(missedAt);
  const missed = { round: beats[missedAt ?? 0].round, onShow };
  return { verdict, missed, suggestion: at === missedAt ? verdict?.miss?.better : undefined, problem, retry };
}

/** The last round that the board has shown. It sounds if Carol was wrong in it. @param {Playback} playback */
function useLastRound({ beats, at, browsing }) {
  const last = beats.slice(0, at + 1).findLast(({ kind }) => kind === "verdict");
  useEffect(() => {
    if (last && !browsing && beats[at].kind === "verdict" && wasWrong(last)) sound("mistake");
  }, [last?.plies]);
  return last;
}

/** @param {Variant} game */
function lookOf(game) {
  const { idea, goal } = level;
  return {
    briefing: html`${idea} <b>Goal: ${goalInWords(goal, game)}.</b>`,
    goal: goal.isPar ? undefined : { label: goal.label, value: short(goal.value) },
  };
}

mount(() => {
  const connection = /** @type {Loaded} */ (useSavedGame(given.snapshot.game, given.snapshot));
  const { game: view, act, busy, problem } = connection;
  const playback = usePlayback(view);
  const { head } = playback;
  const { verdict, missed, suggestion, ...judging } = useVerdict(view, playback);
  const lastRound = useLastRound(playback);
  const help = useHelp(connection, head);

  /** @param {Move} move */
  function onMove(move) {
    sound("move");
    return act("game:move", { move });
  }
  const table = useTable(
    view,
    playback,
    { seats: view.seats, busy, problem, onMove, beforeHint: help.record },
    { ...lookOf(view.settings.game), without: leftOut(help.marked), suggestion },
  );
  const tools = html`<${Tools} connection=${connection} level=${level} table=${table} help=${help} />`;
  const ending = html`
    <${Ending} level=${level} view=${view} head=${head} verdict=${verdict} missed=${missed}
      fresh=${view.revision !== given.snapshot.revision} />`;
  return html`
    <div class=${classes("level", !lastRound && "opening")}>
      <${Bar} level=${level} verdict=${lastRound} met=${verdict && verdict.stars >= MET} />
      ${!view.seats.length && html`<${CookieNotice} />`}
      <${Table} table=${table} tools=${head.turn && tools}>
        ${help.hinting && table.mine && html`<${GoalHint} view=${view} level=${level} table=${table} />`}
        <${Problem} text=${judging.problem} onRetry=${judging.retry} />
        ${verdict && ending}
        ${!verdict && isRace(view.settings) && html`<${Race} game=${view} head=${table.scoring} seat=${level.seat} />`}
        ${head.turn && html`<${AtStake} helped=${view.helped} />`}
      <//>
    </div>`;
});
