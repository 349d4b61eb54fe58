import { usePlayback } from "../board/playback.js";
import { Result } from "../board/result.js";
import { Table } from "../board/table.js";
import { html } from "../shared/ui.js";
import { voteNames } from "./poll.js";
import { NextStep, WallPoll } from "./wall-poll.js";

/** @param {{wall: Wall, activity: Majority, command: Command}} props */
export function WallMajority({ wall, activity, command }) {
  const playback = usePlayback(activity);
  const { poll, settings } = activity;
  const over = !playback.head.turn;
  const ended = over && playback.beat === playback.head;
  const question = settings.game === "ulam" ? "is your number in the set?" : "what should Carol predict?";
  const vote = () => html`<${WallPoll} poll=${poll} command=${command} names=${voteNames(settings.game)}
    voted=${wall.voted.length} voters=${wall.members.filter(({ present }) => present).length}>
    ${poll.tally?.[0] === poll.tally?.[1] && html`<p class="faint">A tie goes to ${settings.game === "ulam" ? "no" : "0"}.</p>`}
    ${!over && html`<${NextStep} act=${() => command("ask")}>Next round<//>`}
  <//>`;
  return html`<${Table} game=${activity} playback=${playback} viewer="carol" round=${activity.round} aside=${vote}
    without=${over ? ["history", "reasons"] : ["history"]} prompt=${poll.tally ? (over ? null : "The chips have moved.") : `Vote on your phone: ${question}`}>
    ${
      ended &&
      html`<${Result} game=${activity} head=${playback.head}>
      <p><button type="button" onClick=${() => command("start", { activity: "majority", game: settings.game, bins: settings.bins })}>Play again</button></p>
    <//>`
    }
  <//>`;
}
