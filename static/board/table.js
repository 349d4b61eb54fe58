// The whole playing surface: scoreboard, board, controls and balance. Every page that plays a game uses it.
import { useStateFor } from "../shared/hooks.js";
import { between, explained, num, short } from "../shared/numbers.js";
import { classes, html, Problem, submitting, useLayoutEffect, useRef, useState } from "../shared/ui.js";
import { NAMES, WORDS } from "../shared/words.js";
import { Balance } from "./balance.js";
import { Board } from "./board.js";
import { CarolButtons, OutcomeButtons, ProbabilitySlider } from "./choices.js";
import { columnsOf, lanesOf } from "./columns.js";
import { choiceOf, lowest, useDraft } from "./draft.js";
import { Hint, moveInWords } from "./hint.js";
import { briefing, positionInWords, prompt, splitInWords, verdictInWords } from "./narration.js";
import { solved, useSolution } from "./solutions.js";
import { SplitControls } from "./split-controls.js";
import { WeightHistory, WeightSum } from "./weights.js";

/** @import { Beat } from "./beats.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Choice } from "./draft.js" */

/** @typedef {object} TableProps
 * @property {GameView} game
 * @property {Playback} playback
 * @property {Seat[]} [seats] the seats that the viewer plays
 * @property {(move: Move) => unknown} [onMove]
 * @property {boolean} [busy] a move is on its way to the server
 * @property {string} [problem]
 * @property {Seat} [viewer] whose goal the balance shows, if not the viewer's own
 * @property {Scale | null} [scale] weights at a chosen q, in place of the goal's
 * @property {Move} [suggestion] a better move to show in place of the one played
 * @property {number} [round] the round's number, where `game` holds only its end
 * @property {string | null} [prompt] in place of the usual line above the board
 * @property {("weights" | "history" | "par" | "briefing" | "hints" | "reasons")[]} [without]
 * @property {Drawing} [tools] buttons beside the scoreboard
 * @property {(view: {beat: Beat, choice?: Choice, scale: Scale}) => Drawing} [aside]
 * @property {Drawing} [children] shown under the board
 */

/** Keep the keyboard in the game: when the focused control goes, the next move's first control takes over.
 * @param {unknown} turn */
function useFocusFollows(turn) {
  const controls = useRef(/** @type {HTMLElement | null} */ (null));
  const had = controls.current?.contains(document.activeElement) && document.activeElement?.matches(":focus-visible");
  useLayoutEffect(() => {
    const within = controls.current;
    if (!had || !within || document.activeElement?.matches(".side:enabled:not(.outcomes *)")) return;
    const next = [".stepper input", ".first", ".side:enabled", "h2"]
      .map((selector) => within.querySelector(selector))
      .find(Boolean);
    /** @type {HTMLElement | undefined} */ (next)?.focus();
  }, [turn]);
  return controls;
}

/** @param {TableProps} props */
export function Table(props) {
  const { game, playback, seats = [], onMove, busy, problem, suggestion, without = [] } = props;
  const { beats, beat, head, browsing } = playback;
  const { game: variant, bins: start, bots } = game.settings;
  const words = WORDS[variant];
  const mine = !browsing && head.turn !== null && seats.includes(head.turn);
  const turn = game.steps.at(-1) ?? game.opening;
  const draft = useDraft(head.position, turn);
  const [preview, setPreview] = useStateFor(turn, /** @type {number | undefined} */ (undefined));
  const [hinting, setHinting] = useStateFor(turn, false);
  const [probability, setProbability] = useState("1/2");
  const [exact, setExact] = useState(false);
  const controls = useFocusFollows(turn);
  const par = useSolution(variant, without.includes("par") ? null : start);
  useSolution(
    variant,
    variant === "randomized" || without.includes("weights") || !head.turn ? null : head.position.bins,
  );

  const viewer = props.viewer ?? (seats.length === 1 ? seats[0] : "paul");
  /** @param {Position} position */
  const scaleOf = (position) => (solved(variant, position.bins) ?? position).scales[viewer];
  const scale = props.scale ?? scaleOf(beat.position);
  const splitting = mine && head.phase === "split";
  const drafting = splitting && beat === head;
  const played = beat.division && choiceOf(beat.division);
  const choice = suggestion?.split ? lowest(beat.position, suggestion.split) : drafting ? draft.choice : played;
  const hopped = beat.kind === "hop" ? beat.outcome : undefined;
  const suggested =
    suggestion?.outcome ?? (typeof suggestion?.prediction === "number" ? 1 - suggestion.prediction : undefined);
  const foreseen = beat.kind === "verdict" ? beat.outcome : beat === head && mine ? preview : suggested;
  const weighed = !without.includes("weights");
  const hearsOut = bots.carol?.hearsOut;
  const columns = columnsOf({
    position: beat.position,
    game: variant,
    choice,
    scale: weighed ? scale : null,
    hearsOut,
    fixed: drafting,
    hopped,
  });
  // In a hop the balance still shows the split that caused it.
  const weighing = beat.kind === "hop" ? beats[playback.at - 1].position : beat.position;
  const told = beats.findLast(({ kind }, index) => kind === "verdict" && index <= playback.at);
  // A player's score never waits for an animation, and a spectator's never runs ahead of it.
  const shown = browsing || !seats.length ? beat : head;
  const verdict = shown === head ? beats.findLast(({ kind }) => kind === "verdict") : told;

  /** @param {Move} move */
  const play = (move) => {
    if (busy) return;
    playback.catchUp();
    onMove?.(move);
  };
  const sides = { game: variant, division: head.division, busy, onPreview: setPreview };
  const trying = splitting
    ? { split: draft.choice.counts.slice(0, -1).map(String) }
    : variant === "randomized" && head.phase === "prediction"
      ? { prediction: probability }
      : null;
  const hurry = () => mine && beat !== head && playback.catchUp();

  return html`<div class=${classes("table", exact && "exact", !weighed && !props.aside && "bare")}>
    <div class="scoreboard">
      <dl>
        <div><dt>Round</dt><dd>${props.round ?? shown.round}</dd></div>
        <div><dt>${words.score}</dt><dd data-testid="score">${short(shown.position.score)}</dd></div>
        ${!without.includes("par") && html`<div title="The score when both sides play perfectly"><dt>Par</dt><dd data-testid="par">${par ? between(par) : "…"}</dd></div>`}
      </dl>
      <div class="tools">
        ${(scale.weight.length > 9 || start[0].length > 9) && html`<button type="button" class="quiet" aria-pressed=${exact} onClick=${() => setExact(!exact)}>Exact numbers</button>`}
        ${seats.length > 0 && head.turn && !without.includes("hints") && html`<button type="button" class="quiet" disabled=${!mine} aria-expanded=${hinting} onClick=${() => setHinting(!hinting)}>Hint</button>`}
        ${props.tools}
      </div>
    </div>
    <section class="surface" aria-label="The board">
      ${!told && head.turn && seats.length === 1 && !without.includes("briefing") && html`<p class="briefing"><b>You are ${NAMES[viewer]}, the ${words[viewer]}.</b> ${briefing(variant, viewer, start.length - 1)}</p>`}
      ${told && html`<p class="briefing last-round">${verdictInWords(told, variant, seats)}</p>`}
      <p class="prompt">${beat.outcome === undefined ? (suggestion ? `The better move: ${moveInWords(suggestion, variant)}.` : (props.prompt ?? prompt(beat, variant, browsing ? [] : seats))) : `${variant === "ulam" ? "The answer" : "The outcome"} is ${words.sides[beat.outcome]}.`}</p>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        ${verdict && (shown.prediction === undefined || shown.outcome !== undefined) && verdictInWords(verdict, variant, seats)} ${words.score}: ${short(shown.position.score)}.
        ${" "}${positionInWords(shown.position, variant)} ${shown.division && splitInWords(shown.division, variant)} ${prompt(shown, variant, seats)}
      </p>
      <div onPointerDown=${hurry}>
        <${Board} columns=${columns} lanes=${lanesOf(variant)} neutral=${!choice} footLabel=${weighed && "each"}
          wrong=${foreseen === undefined ? [] : [1 - foreseen]} hopped=${hopped === undefined ? [] : [1 - hopped]}
          onPlace=${drafting ? draft.place : undefined} />
      </div>
    </section>
    <div class="controls" ref=${controls}>
      <${Problem} text=${problem} />
      ${
        splitting &&
        html`<form class="splitting" onSubmit=${submitting(() => play(draft.move()))} onInput=${hurry} onClick=${hurry}>
        <${SplitControls} game=${variant} draft=${draft} hearsOut=${hearsOut} />
        <button class="primary" aria-disabled=${busy}>${variant === "ulam" ? "Ask" : "Split"}</button>
      </form>`
      }
      ${
        mine &&
        head.turn === "carol" &&
        (variant === "randomized"
          ? html`<${ProbabilitySlider} ...${sides} probability=${probability} onTry=${setProbability} onChoose=${(/** @type {string} */ prediction) => play({ prediction })} />`
          : html`<${CarolButtons} ...${sides} onChoose=${(/** @type {number} */ side) => play(variant === "ulam" ? { outcome: side } : { prediction: side })} />`)
      }
      ${
        mine &&
        head.turn === "paul" &&
        !splitting &&
        html`<div class="outcomes">
        <${OutcomeButtons} ...${sides} prediction=${head.prediction} onChoose=${(/** @type {number} */ outcome) => play({ outcome })} />
      </div>`
      }
      ${browsing && head.turn && seats.length > 0 && html`<button type="button" class="primary" onClick=${playback.catchUp}>Back to the game</button>`}
      ${
        hinting &&
        mine &&
        html`<${Hint} game=${variant} beat=${head} trying=${trying} par=${par?.value}
        onBest=${(/** @type {Move} */ best) => (best.split ? draft.load(best.split) : setProbability(`${best.prediction ?? probability}`))} />`
      }
      ${props.children}
      ${!without.includes("reasons") && html`<${Reasons} beat=${beat} bots=${bots} />`}
    </div>
    <div class="aside">
      ${
        weighed &&
        (beat.turn || beat.division) &&
        html`<section class="card weighing" aria-label="The balance">
        <${Balance} game=${variant} seat=${viewer} bins=${weighing.bins} ones=${choice?.counts} scale=${props.scale ?? scaleOf(weighing)} chosen=${beat.outcome ?? foreseen} />
      </section>`
      }
      ${
        weighed &&
        html`<section class="card stack weights" aria-label="The weight">
        <${WeightSum} bins=${beat.position.bins} scale=${scale} />
        ${beat.position.loss && html`<p class="small">Binning's bound on the loss to come: <b>${num(beat.position.loss)}</b></p>`}
        ${
          !without.includes("history") &&
          html`<${WeightHistory} at=${beat.round - 1 + Number(beat.kind === "hop" || !beat.turn)}
          scales=${beats.filter(({ kind }) => kind === "rest").map(({ position }) => scaleOf(position))} />`
        }
      </section>`
      }
      ${props.aside?.({ beat, choice, scale })}
    </div>
  </div>`;
}

/** @param {{beat: Beat, bots: Settings["bots"]}} props */
function Reasons({ beat, bots }) {
  return /** @type {Seat[]} */ (["paul", "carol"]).map((seat) => {
    const [bot, reason] = [bots[seat], beat.said[seat]];
    return (
      bot &&
      html`<div class="reason">
      <span class="avatar figure" aria-hidden="true">${NAMES[seat][0]}</span>
      <p><b>${NAMES[seat]}</b> <span class="faint">· ${bot.title}${reason && reason.round < beat.round && `, in round ${reason.round}`}</span><br />${reason ? explained(reason) : bot.summary}</p>
    </div>`
    );
  });
}
