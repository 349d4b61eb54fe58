// Help in a level. The server records it before the page shows it, and it gives up the third star.
import { explained, short } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { address, html, Problem, useEffect, useInView } from "../shared/ui.js";
import { MET, MOST_STARS, Stars } from "./stars.js";

/** @import { TableState } from "../board/table-state.js" */

/** A hint towards a goal that is not par, where the table's own would lead away from it.
 * @param {{view: SavedGame, level: Level, table: TableState}} props */
export function GoalHint({ view, level: { goal }, table: { words, draft } }) {
  const { answer, problem, retry } = useAnswer(`/api/levels/hint/${view.game}?revision=${view.revision}`);
  const panel = useInView(Boolean(answer));
  useEffect(() => {
    if (answer?.best.move.split) draft.load(answer.best.move.split);
  }, [answer]);
  if (problem) return html`<${Problem} text=${problem} onRetry=${retry} />`;
  if (!answer) return html`<p class="notice" role="status">Thinking…</p>`;
  const { worth, best } = /** @type {Hint} */ (answer);
  return html`
    <p class="notice" role="status" ref=${panel}>
      <b>Best: ${words.advice(best.move)}.</b> ${best.reason && explained(best.reason)}${" "}
      Played well from here, the game ends at ${words.scored(worth.lower)}. The goal is ${short(goal.value)}.
    </p>`;
}

/** @param {{helped: boolean}} props */
const AtStake = ({ helped }) => html`
  <p class="faint small at-stake" data-testid="at-stake">
    <${Stars} count=${helped ? MET : MOST_STARS} />
    ${helped ? "You have had help, so this try can earn two." : "Any help gives up the third star."}
  </p>`;

/** `marks` is absent where the level has none to show.
 * @param {{view: SavedGame, onUndo?: () => void, marks?: {shown: boolean, toggle: () => void}}} props */
export function Help({ view, onUndo, marks }) {
  const marksButton = html`
    <button type="button" class="quiet" aria-pressed=${marks?.shown} onClick=${marks?.toggle}>
      Mark the good futures
    </button>`;
  return html`
    <div class="row spread level-help">
      <div class="row">
        <button type="button" class="quiet" disabled=${!onUndo} aria-keyshortcuts="u" onClick=${onUndo}>Undo</button>
        ${marks && marksButton}
        <a class="button quiet" href=${address(`/levels/${view.level}`, { afresh: 1 })}>Restart</a>
      </div>
      <${AtStake} helped=${view.helped} />
    </div>`;
}
