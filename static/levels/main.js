// One try at a level.
import { usePlayback } from "../board/playback.js";
import { useSavedGame } from "../board/saved-game.js";
import { Table } from "../board/table.js";
import { useTable } from "../board/table-state.js";
import { isRace, Race } from "../play/race.js";
import { beatBefore } from "../play/review-chart.js";
import { CookieNotice } from "../shared/cookie.js";
import { useKeys, useStateFor } from "../shared/hooks.js";
import { useVisitState } from "../shared/query.js";
import { useAnswer } from "../shared/requests.js";
import { given, html, mount, Problem, searchOf, useEffect } from "../shared/ui.js";
import { Bar } from "./bar.js";
import { Ending, goalInWords } from "./ending.js";
import { GoalHint, Help } from "./help.js";
import { sound } from "./sounds.js";
import { MET } from "./stars.js";
import { wasWrong } from "./voices.js";

/** @import { Playback } from "../board/playback.js" */
/** @import { Part } from "../board/table-state.js" */

/** @type {Level} */
const level = given.level;

// With the game in the address, a reload or Back shows this try, even once it is over.
history.replaceState(history.state, "", searchOf({ game: given.snapshot.game }));

/** The parts of the table that this level leaves out. @param {boolean} marked @returns {Part[]} */
function leftOut(marked) {
  const { showsWeights, goal } = level;
  const parts = { weights: showsWeights, marks: marked, par: goal.isPar, hints: goal.isPar, reasons: false };
  return /** @type {Part[]} */ (Object.keys(parts).filter((part) => !parts[/** @type {"par"} */ (part)]));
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

mount(() => {
  const connection = /** @type {import("../play/main.js").Loaded} */ (
    useSavedGame(given.snapshot.game, given.snapshot)
  );
  const { game: view, act, busy, problem } = connection;
  const playback = usePlayback(view);
  const { beats, head, catchUp } = playback;
  const { verdict, missed, suggestion, ...judging } = useVerdict(view, playback);
  const lastRound = useLastRound(playback);
  const [wantsMarks, setWantsMarks] = useVisitState("marks", false);
  const [hinting, setHinting] = useStateFor(head.plies, false);

  const recordHelp = async () => view.helped || act("game:help");
  const marked = wantsMarks && view.helped;
  const marks = { shown: marked, toggle: async () => setWantsMarks(!marked && Boolean(await recordHelp())) };
  const hasMoved = beats.some(({ turn, plies }) => turn === level.seat && plies < head.plies);
  const onUndo = hasMoved && head.turn ? () => act("game:undo").then(catchUp) : undefined;
  useKeys({ u: onUndo });

  /** @param {Move} move */
  function onMove(move) {
    sound("move");
    return act("game:move", { move });
  }
  const briefing = html`${level.idea} <b>Goal: ${goalInWords(level.goal, view.settings.game)}.</b>`;
  const look = { without: leftOut(marked), suggestion, briefing, goal: level.goal.isPar ? undefined : level.goal };
  const table = useTable(view, playback, { seats: view.seats, busy, problem, onMove, beforeHint: recordHelp }, look);
  const ownHints = level.hasHints && !level.goal.isPar && table.mine;
  const toggleHint = async () => setHinting(!hinting && Boolean(await recordHelp()));
  const tools = html`<button type="button" class="quiet" aria-expanded=${hinting} onClick=${toggleHint}>Hint</button>`;
  const help = html`
    <${Help} view=${view} onUndo=${onUndo} marks=${level.showsWeights && level.goal.isPar ? marks : undefined} />`;
  const ending = html`
    <${Ending} level=${level} view=${view} head=${head} verdict=${verdict} missed=${missed}
      fresh=${view.revision !== given.snapshot.revision} />`;
  return html`
    <div class="level">
      <${Bar} level=${level} verdict=${lastRound} met=${verdict && verdict.stars >= MET} />
      ${!view.seats.length && html`<${CookieNotice} />`}
      <${Table} table=${table} tools=${ownHints && tools}>
        ${ownHints && hinting && html`<${GoalHint} view=${view} level=${level} table=${table} />`}
        <${Problem} text=${judging.problem} onRetry=${judging.retry} />
        ${verdict && ending}
        ${!verdict && isRace(view.settings) && html`<${Race} view=${view} beat=${playback.beat} seat=${level.seat} />`}
        ${head.turn && help}
      <//>
    </div>`;
});
