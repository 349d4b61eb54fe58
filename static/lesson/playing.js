// A step that is a real game against a bot.
import { usePlayback } from "../board/playback.js";
import { usePractice } from "../board/practice.js";
import { Table } from "../board/table.js";
import { html, Problem, useEffect, useRef } from "../shared/ui.js";
import { other } from "../shared/words.js";
import { Slide } from "./slide.js";

/** @import { Beat } from "../board/beats.js" */
/** `rests` holds the position at the start of each round so far, and at the end.
 * @typedef {{beat: Beat, beats: Beat[], rests: Position[], over: boolean, score: Score}} Progress */
/** `tell` gives the step's words as the game stands, and `table` any further props for the table.
 * @typedef {{variant?: Variant, bins: string[], seat: Seat, bot: string, without?: string[],
 *   tell: (progress: Progress) => import("./slide.js").Telling, table?: (progress: Progress) => object}} PlayingProps */

/** A reader who plays Paul only splits. The outcome is picked for them: Carol is wrong whenever she can be.
 * @param {ReturnType<typeof usePractice>} practice */
function useContraryOutcomes({ game, busy, ...rest }) {
  const [split, last] = [game?.steps.at(-2), game?.steps.at(-1)];
  const owed = last?.phase === "outcome" && last.turn === "paul";
  const shown = useRef(game);
  if (!owed) shown.current = game;
  useEffect(() => {
    const wrong = 1 - Number(last?.prediction);
    if (owed) rest.onMove({ outcome: split?.futures?.[wrong] ? wrong : 1 - wrong });
  }, [game]);
  return { ...rest, game: shown.current, busy: busy || owed };
}

/** @param {PlayingProps & ReturnType<typeof usePractice> & {game: GameView}} props */
function Begun({ game, seat, without = [], tell, table, rewind, busy, problem, onMove }) {
  const playback = usePlayback(game);
  const { beat, at } = playback;
  const beats = playback.beats.slice(0, at + 1);
  const rests = beats.filter(({ kind }) => kind === "rest").map(({ position }) => position);
  const progress = { beat, beats, rests, over: beat.kind === "rest" && !beat.turn, score: beat.position.score };
  const tools = html`<button type="button" class="quiet" onClick=${() => rewind(0)}>Start again</button>`;
  return html`<${Slide} ...${tell(progress)}>
    <${Table} ...${{ game, playback, busy, problem, onMove, tools }} seats=${[seat]}
      without=${["par", "briefing", "hints", "history", "reasons", ...without]} ...${table?.(progress)} />
  <//>`;
}

/** @param {PlayingProps} props */
export function Playing(props) {
  const { variant = "prediction", bins, seat, bot } = props;
  const practice = useContraryOutcomes(usePractice({ game: variant, bins, [other(seat)]: bot }));
  return practice.game ? html`<${Begun} ...${props} ...${practice} />` : html`<${Problem} text=${practice.problem} />`;
}
