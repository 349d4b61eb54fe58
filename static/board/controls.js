// What is under the board: the controls for the move, the hint, and the bots' reasons.
import { explained } from "../shared/numbers.js";
import { NAMES, SEATS } from "../shared/seats.js";
import { html, Problem, submitting, useLayoutEffect, useRef } from "../shared/ui.js";
import { HintPanel } from "./hint.js";
import { SplitControls } from "./split-controls.js";

/** @import { TableState } from "./table-state.js" */

const FIRST_CONTROLS = [".stepper input", ".first", ".side:enabled", "h2"];

/** Keep the keyboard in the game: when the focused control goes, the next move's first control takes over.
 * @param {unknown} turn */
function useFocusFollows(turn) {
  const controls = useRef(/** @type {HTMLElement | null} */ (null));
  const had = controls.current?.contains(document.activeElement) && document.activeElement?.matches(":focus-visible");
  useLayoutEffect(() => {
    const within = controls.current;
    if (!had || !within || document.activeElement?.matches(".side:enabled:not(.outcomes *)")) return;
    const next = FIRST_CONTROLS.map((selector) => within.querySelector(selector)).find(Boolean);
    /** @type {HTMLElement | undefined} */ (next)?.focus();
  }, [turn]);
  return controls;
}

/** @param {{table: TableState}} props */
const Splitting = ({ table: { game, words, settings, draft, busy, play, hurry } }) => html`
  <form class="splitting" onSubmit=${submitting(() => play(draft.move()))} onInput=${hurry} onClick=${hurry}>
    <${SplitControls} game=${game} draft=${draft} hearsOut=${settings.bots.carol?.hearsOut} />
    <button class="primary" aria-disabled=${busy}>${words.splitButton}</button>
  </form>`;

/** @param {{table: TableState}} props */
function MoveControls({ table }) {
  const { head, browsing, catchUp } = table.playback;
  if (browsing && head.turn && table.seats.length > 0) {
    return html`<button type="button" class="primary" onClick=${catchUp}>Back to the game</button>`;
  }
  if (!table.mine) return null;
  if (head.phase === "split") return html`<${Splitting} table=${table} />`;
  return html`
    <${table.words.controls[head.phase]} beat=${head} busy=${table.busy} trial=${table.trial}
      onTry=${table.setTrial} onMove=${table.play} onPreview=${table.setPreview} />`;
}

/** @param {{table: TableState}} props */
function TableHint({ table: { game, words, playback, draft, trial, setTrial, par } }) {
  const { head } = playback;
  const drafted = { split: draft.choice.counts.slice(0, -1).map(String) };
  const tries = head.phase === "split" ? [drafted] : words.choices(head, trial);
  /** @param {Move} best */
  const setUp = (best) => {
    if (best.split) draft.load(best.split);
    else if (best.prediction !== undefined) setTrial(best);
  };
  return html`<${HintPanel} game=${game} beat=${head} tries=${tries} par=${par?.value} onBest=${setUp} />`;
}

/** @param {{seat: Seat, bot: Bot, beat: Beat}} props */
function BotReason({ seat, bot, beat }) {
  const reason = beat.said[seat];
  const when = reason && reason.round < beat.round && `, in round ${reason.round}`;
  return html`
    <div class="reason">
      <span class="avatar figure" aria-hidden="true">${NAMES[seat][0]}</span>
      <p>
        <b>${NAMES[seat]}</b> <span class="faint">· ${bot.title}${when}</span><br />
        ${reason ? explained(reason) : bot.summary}
      </p>
    </div>`;
}

/** @param {{table: TableState, children?: Drawing}} props */
export function Controls({ table, children }) {
  const { settings, playback, hinting, mine, shows } = table;
  const speakers = shows("reasons") ? SEATS.filter((seat) => settings.bots[seat]) : [];
  return html`
    <div class="controls" ref=${useFocusFollows(table.turn)}>
      <${Problem} text=${table.player.problem} onRetry=${table.player.onRetry} />
      <${MoveControls} table=${table} />
      ${hinting && mine && html`<${TableHint} table=${table} />`}
      ${children}
      ${speakers.map((seat) => html`<${BotReason} seat=${seat} bot=${settings.bots[seat]} beat=${playback.beat} />`)}
    </div>`;
}
