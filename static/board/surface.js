// The board, under the lines that say what has happened and what to do.
import { short } from "../shared/numbers.js";
import { NAMES, subject } from "../shared/seats.js";
import { html } from "../shared/ui.js";
import { Board } from "./board.js";
import { columnsOf, lanesOf } from "./columns.js";
import { nextInWords, positionInWords, splitInWords } from "./narration.js";

/** @import { TableState } from "./table-state.js" */

/** How the last round before this beat came out. @param {TableState} table @param {Beat} beat */
function lastRound({ playback: { beats }, words, seats }, beat) {
  const verdict = beats.slice(0, beats.indexOf(beat) + 1).findLast(({ kind }) => kind === "verdict");
  return verdict && words.verdict(verdict, subject("carol", seats));
}

/** The last round or, before there is one, the viewer's job. @param {{table: TableState}} props */
function Briefing({ table }) {
  const { playback, words, seats, viewer, settings, shows } = table;
  const told = lastRound(table, playback.beat);
  if (told) return html`<p class="briefing last-round">${told}</p>`;
  if (!playback.head.turn || seats.length !== 1 || !shows("briefing")) return null;
  const job = words.briefing(viewer, settings.bins.length - 1);
  return html`<p class="briefing"><b>You are ${NAMES[viewer]}, the ${words[viewer]}.</b> ${job}</p>`;
}

/** @param {TableState} table @param {string | null} [own] */
function promptOf({ playback: { beat, browsing }, game, words, seats, suggestion }, own) {
  if (beat.outcome !== undefined) return `The ${words.outcome} is ${words.sides[beat.outcome]}.`;
  if (suggestion) return `The better move: ${words.advice(suggestion)}.`;
  return own ?? nextInWords(beat, game, browsing ? [] : seats);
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

/** The lane that an outcome proves wrong, as a list. @param {number | undefined} outcome */
const wrongAfter = (outcome) => (outcome === undefined ? [] : [1 - outcome]);

/** @param {{table: TableState, prompt?: string | null}} props */
export function Surface({ table, prompt }) {
  const { game, settings, choice, drafting, draft, shows } = table;
  const { position, kind, outcome } = table.playback.beat;
  const hopped = kind === "hop" ? outcome : undefined;
  const scale = shows("weights") ? table.scaleOf(position) : null;
  const hearsOut = settings.bots.carol?.hearsOut;
  const columns = columnsOf({ position, game, choice, scale, hearsOut, fixed: drafting, hopped });
  return html`
    <section class="surface" aria-label="The board">
      <${Briefing} table=${table} />
      <p class="prompt">${promptOf(table, prompt)}</p>
      <${ForScreenReaders} table=${table} />
      <div onPointerDown=${table.hurry}>
        <${Board} columns=${columns} lanes=${lanesOf(game)} neutral=${!choice} footLabel=${scale && "each"}
          wrong=${wrongAfter(table.foreseen)} hopped=${wrongAfter(hopped)}
          onPlace=${drafting ? draft.place : undefined} />
      </div>
    </section>`;
}
