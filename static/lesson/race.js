// Paul's best attack on two Carols, replayed side by side.
import { beatsOf } from "../board/beats.js";
import { Board } from "../board/board.js";
import { positionInWords } from "../board/narration.js";
import { usePlayback } from "../board/playback.js";
import { Transport } from "../board/transport.js";
import { counted } from "../shared/numbers.js";
import { html, useEffect, useMemo } from "../shared/ui.js";
import { laidOut, Slide } from "./slide.js";

/** @param {{game: GameView, at: number, most: number}} props */
function Runner({ game, at, most }) {
  const beats = useMemo(() => beatsOf(game), [game]);
  const { kind, position, division, prediction, outcome, turn } = beats[Math.min(at, beats.length - 1)];
  const carol = game.settings.bots.carol;
  const score = Number(position.score);
  const hopped = kind === "hop" ? outcome : undefined;
  const said =
    prediction === undefined
      ? "Paul splits."
      : `She predicts ${prediction}${outcome === undefined ? "" : `, and it is ${outcome}`}.`;
  return html`<section class="stack runner" aria-label=${carol?.title}>
    <h2>${carol?.title}</h2>
    <p class="pips" role="img" aria-label=${counted(score, "mistake")}>
      <b class="figure">${score}</b>
      ${Array.from({ length: most }, (_, index) => html`<i class=${index < score ? "made" : ""}>✗</i>`)}
    </p>
    <${Board} ...${laidOut(position, division, { hearsOut: carol?.hearsOut, hopped })} wrong=${kind === "verdict" ? [1 - Number(outcome)] : []} />
    <p class="faint">${turn || kind !== "rest" ? said : "The game is over."}<span class="unseen"> ${positionInWords(position, "prediction")}</span></p>
  </section>`;
}

/** The point shows once both games are over.
 * @param {import("./slide.js").Telling & {games: import("./facts.js").Attacks["games"]}} props */
export function Race({ games, point, ...telling }) {
  const longest = games.reduce((best, game) => (game.steps.length > best.steps.length ? game : best));
  const playback = usePlayback(longest, { from: "start", playing: false });
  useEffect(() => playback.setSpeed(2), []);
  return html`<${Slide} ...${telling} layout="race" point=${playback.beat === playback.head && point}>
    ${games.map((game) => html`<${Runner} game=${game} at=${playback.at} most=${longest.score} />`)}
    <${Transport} playback=${playback} />
  <//>`;
}
