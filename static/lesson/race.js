// Paul's best attack on two Carols, replayed side by side.
import { beatsOf } from "../board/beats.js";
import { Board } from "../board/board.js";
import { positionInWords } from "../board/narration.js";
import { usePlayback } from "../board/playback.js";
import { Transport } from "../board/transport.js";
import { counted } from "../shared/numbers.js";
import { classes, html, useEffect, useMemo } from "../shared/ui.js";
import { laidOut, Point } from "./slide.js";

/** @param {import("../board/beats.js").Beat} beat */
function commentary({ kind, turn, prediction, outcome }) {
  if (kind === "rest" && !turn) return "The game is over.";
  if (prediction === undefined) return "Paul splits.";
  if (outcome === undefined) return `She predicts ${prediction}.`;
  return `She predicts ${prediction}, and it is ${outcome}.`;
}

/** @param {{made: number, most: number}} props */
const Mistakes = ({ made, most }) => html`
  <p class="pips" role="img" aria-label=${counted(made, "mistake")}>
    <b class="figure">${made}</b>
    ${Array.from({ length: most }, (_, index) => html`<i class=${classes(index < made && "made")}>✗</i>`)}
  </p>`;

/** @param {{game: GameView, at: number, most: number}} props */
function Runner({ game, at, most }) {
  const beats = useMemo(() => beatsOf(game), [game]);
  const beat = beats[Math.min(at, beats.length - 1)];
  const { kind, position, division, outcome } = beat;
  const carol = game.settings.bots.carol;
  const hopped = kind === "hop" ? outcome : undefined;
  const wrong = kind === "verdict" ? [1 - Number(outcome)] : [];
  return html`
    <section class="stack runner" aria-label=${carol?.title}>
      <h2>${carol?.title}</h2>
      <${Mistakes} made=${Number(position.score)} most=${most} />
      <${Board} ...${laidOut(position, division, { hearsOut: carol?.hearsOut, hopped })} wrong=${wrong} />
      <p class="faint">${commentary(beat)}<span class="unseen"> ${positionInWords(position, "prediction")}</span></p>
    </section>`;
}

/** The point shows once both games are over.
 * @param {{games: Race["games"], point: Drawing}} props */
export function Race({ games, point }) {
  const longest = games.reduce((best, game) => (game.steps.length > best.steps.length ? game : best));
  const most = Math.max(...games.map(({ score }) => score));
  const playback = usePlayback(longest, { from: "start", playing: false });
  useEffect(() => playback.setSpeed(2), []);
  const over = playback.beat === playback.head;
  // A second press of the clicker skips to the end.
  const demo = () => (playback.playing ? playback.catchUp() : playback.setPlaying(true));
  return html`
    <div class="stage race">
      ${games.map((game) => html`<${Runner} game=${game} at=${playback.at} most=${most} />`)}
      <${Transport} playback=${playback} />
    </div>
    <${Point} text=${over && point} done=${over} demo=${demo} />`;
}
