// The board, under the lines that say what has happened and what to do.
import { short } from "../shared/numbers.js";
import { subject } from "../shared/seats.js";
import { Term } from "../shared/term.js";
import { html, useLayoutEffect, useRef } from "../shared/ui.js";
import { Board } from "./board.js";
import { columnsOf, lanesOf } from "./columns.js";
import { nextInWords, positionInWords, splitInWords } from "./narration.js";
import { TableFutures } from "./weights.js";

/** @import { TableState } from "./table-state.js" */

/** How the last round before this beat came out. @param {TableState} table @param {Beat} beat */
function lastRound({ playback: { beats }, words, seats }, beat) {
  const verdict = beats.slice(0, beats.indexOf(beat) + 1).findLast(({ kind }) => kind === "verdict");
  return verdict && words.verdict(verdict, subject("carol", seats));
}

/** @param {TableState} table @param {string | null} [own] */
function promptOf({ playback: { beat, head, browsing }, game, words, seats, suggestion, outcomePlaysItself }, own) {
  if (beat.outcome !== undefined) return words.announcement ?? `The ${words.outcome} is ${words.sides[beat.outcome]}.`;
  if (suggestion) return `The better move: ${words.advice(suggestion)}.`;
  const passing = browsing || outcomePlaysItself || (beat.phase === "outcome" && beat !== head);
  return own ?? nextInWords(beat, game, passing ? [] : seats);
}

/** @param {{table: TableState}} props */
function ForScreenReaders({ table }) {
  const { scoring: beat, game, words, seats } = table;
  const sentences = [
    beat.kind !== "prediction" && lastRound(table, beat),
    `${words.score}: ${short(beat.position.score)}.`,
    positionInWords(beat.position, game),
    beat.division && splitInWords(beat.division, game),
    nextInWords(beat, game, seats),
  ];
  return html`<p class="unseen" aria-live="polite" aria-atomic="true">${sentences.filter(Boolean).join(" ")}</p>`;
}

/** Tells the style sheet how much of the page lies above the board, so that it can fit the board to the screen. */
function useRoomAbove() {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (holder.current);
    const measure = () => element.style.setProperty("--above", `${element.getBoundingClientRect().top + scrollY}px`);
    // The board's new height resizes the page again, which an observer may not cause within its own frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(document.body);
    measure();
    return () => observer.disconnect();
  }, []);
  return holder;
}

/** The lane that an outcome proves wrong, as a list. @param {number | undefined} outcome */
const wrongAfter = (outcome) => (outcome === undefined ? [] : [1 - outcome]);

/** @param {FeltProps} props */
function WeighedFelt({ table, columns, board }) {
  const { turn, division } = table.playback.beat;
  return html`
    <${Board} ...${board} columns=${columns}>
      ${table.shows("weights") && (turn || division) && html`<${TableFutures} table=${table} />`}
    <//>`;
}

/** @param {{table: TableState, prompt?: string | null}} props */
export function Surface({ table, prompt }) {
  const { game, words, settings, choice, drafting, draft, shows } = table;
  const { beat } = table.playback;
  const hopped = beat.kind === "hop" ? beat.outcome : undefined;
  const scale = shows("weights") ? table.scaleOf(beat.position) : null;
  const hearsOut = settings.bots.carol?.hearsOut;
  const columns = columnsOf({ position: beat.position, game, choice, scale, hearsOut, fixed: drafting, hopped });
  const explained = columns.map((column) => ({
    ...column,
    name: column.out ? column.name : html`<${Term} of="bin">${column.name}<//>`,
    // A number on an expert's face is its weight, so with no weights it has none.
    face: words.numbered ? undefined : (column.face ?? ""),
  }));
  const board = {
    lanes: lanesOf(game),
    neutral: !choice,
    wrong: wrongAfter(table.foreseen),
    hopped: wrongAfter(hopped),
    onPlace: drafting ? draft.place : undefined,
  };
  const Felt = words.Felt ?? WeighedFelt;
  return html`
    <section class="surface" aria-label="The board">
      <p class="briefing last-round">${lastRound(table, beat)}</p>
      <p class="prompt">${promptOf(table, prompt)}</p>
      <${ForScreenReaders} table=${table} />
      <div ref=${useRoomAbove()} onPointerDown=${table.hurry}>
        <${Felt} table=${table} columns=${explained} board=${board} />
      </div>
    </section>`;
}
