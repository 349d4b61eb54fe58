import { usePlayback } from "../board/playback.js";
import { Result } from "../board/result.js";
import { useSavedGame } from "../board/saved-game.js";
import { Table } from "../board/table.js";
import { Transport } from "../board/transport.js";
import { useKeys } from "../shared/hooks.js";
import { address, given, html, mount, Problem, useEffect, useState } from "../shared/ui.js";
import { described, other, WORDS } from "../shared/words.js";
import { MoveList } from "./move-list.js";
import { Sharing } from "./sharing.js";

/** @import { Connection } from "../board/saved-game.js" */

const WATCH_PAUSE = 300;

/** A link that starts the same game afresh, with the viewer in `seat`. @param {SavedGame} game @param {Seat} [seat] */
function again({ settings: { game, bins, bots, beta }, seats }, seat) {
  const start = bins.slice(1).some(Number) ? { bins } : { chips: bins[0], lies: bins.length - 1 };
  if (!seat)
    return address("/play", { game, ...start, seat: "watch", paul: bots.paul?.name, carol: bots.carol?.name, beta });
  const opponent = bots[other(seat)]?.name;
  const friendly = seats.length > 0 && !bots.paul && !bots.carol;
  return address("/play", {
    game,
    ...start,
    seat,
    bot: friendly ? "friend" : opponent,
    beta: opponent === "wm" ? beta : null,
  });
}

/** @param {Connection & {game: SavedGame}} props */
function Game({ game, act, busy, problem }) {
  const seats = given.watching ? [] : game.seats;
  const [seat] = seats;
  const playback = usePlayback(game, { from: location.hash === "#replay" ? "start" : "end" });
  const { beat, head, at, playing, speed } = playback;
  const [sharing, setSharing] = useState(false);
  const [review, setReview] = useState(/** @type {typeof import("./review.js") | null} */ (null));
  const [suggestion, setSuggestion] = useState(/** @type {{at: number, move: Move} | null} */ (null));
  const runs = game.owner && !given.watching && head.turn !== null && game.taken.length === 0;
  const ended = !head.turn && (Boolean(seat) || beat === head || playback.browsing);
  const waitsForFriend = seat && !game.settings.bots[other(seat)] && game.taken.length < 2;

  useEffect(() => {
    if (!runs || !playing || beat !== head || busy) return;
    const timer = setTimeout(() => act("game:step"), problem ? 2000 : WATCH_PAUSE / speed);
    return () => clearTimeout(timer);
  }, [runs, playing, beat, head, busy, speed]);
  useEffect(() => {
    if (!head.turn) import("./review.js").then(setReview);
  }, [head.turn]);
  const undo = () => act("game:undo").then(playback.catchUp);
  const undoable = seat && !game.inClass && game.steps.length > Number(seat === "carol");
  useKeys({
    u: undoable && undo,
    ArrowLeft: () => playback.show(at - 1),
    ArrowRight: () => beat !== head && playback.show(at + 1),
  });

  const tools = html`
    ${seat && !game.inClass && html`<button type="button" class="quiet" disabled=${!undoable} aria-keyshortcuts="u" onClick=${undo}>Undo</button>`}
    <button type="button" class="quiet" aria-expanded=${sharing} onClick=${() => setSharing(!sharing)}>Share</button>
    ${seat && html`<a class="button quiet" href=${again(game, seat)}>Restart</a>`}`;
  return html`
    <h1 class="eyebrow">${WORDS[game.settings.game].title} · ${described(game.settings)}${seat ? "" : " · watching"}</h1>
    ${(sharing || waitsForFriend) && html`<${Sharing} game=${game} seat=${seat} act=${act} />`}
    <${Table} game=${game} playback=${playback} seats=${seats} busy=${busy} problem=${problem} tools=${tools}
      without=${game.inClass || game.taken.length > 1 ? ["hints"] : []} suggestion=${suggestion?.at === at ? suggestion.move : undefined}
      onMove=${(/** @type {Move} */ move) => act("game:move", { move })}
      aside=${() => html`<${MoveList} game=${game.settings.game} playback=${playback} />`}>
      ${!seat && html`<${Transport} playback=${playback} onMore=${runs && (() => busy || act("game:step"))} />`}
      ${
        ended &&
        html`<${Result} game=${game} head=${head} seat=${seat}>
        <div class="row">
          <a class="button primary" href=${again(game, seat)}>${seat ? "Rematch" : "Watch a new game"}</a>
          ${seat && html`<a class="button" href=${again(game, other(seat))}>Swap seats</a>`}
          <a class="button" href=${address("/#setup")}>Another game</a>
          ${game.steps.length > 0 && html`<a href="#review">See the review</a>`}
        </div>
      <//>`
      }
      ${ended && review && html`<${review.Review} game=${game} seat=${seat} playback=${playback} act=${act} onSuggest=${setSuggestion} />`}
    <//>`;
}

mount(() => {
  const connection = useSavedGame(given.game);
  return connection.game ? html`<${Game} ...${connection} />` : html`<${Problem} text=${connection.problem} />`;
});
