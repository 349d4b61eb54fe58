import { usePlayback } from "../board/playback.js";
import { Result } from "../board/result.js";
import { Table } from "../board/table.js";
import { useTable } from "../board/table-state.js";
import { GAMES } from "../games/index.js";
import { html } from "../shared/ui.js";
import { Ballot } from "./ballot.js";

/** @param {{activity: Majority, vote: number | null, onVote: (choice: number) => void}} props */
export function PhoneMajority({ activity, vote, onVote }) {
  const playback = usePlayback(activity);
  const { poll, settings, steps, round, question, choices } = activity;
  const ended = playback.beat === playback.head && !playback.head.turn;
  const table = useTable(
    activity,
    playback,
    {},
    { viewer: "carol", round, without: ["history", "reasons", "par", "marks"] },
  );
  return html`
    <${Table} table=${table} prompt=${poll.tally ? "Look at the wall." : question}>
      <${Ballot} poll=${poll} vote=${vote} names=${choices}>
        <${GAMES[settings.game].CarolButtons} division=${steps[0]} prospect=${table.prospect}
          chosen=${vote} onChoose=${onVote} />
      <//>
      ${ended && html`<${Result} game=${activity} head=${playback.head} />`}
    <//>`;
}
