// What a student sees in each activity.
import { CarolButtons, SideButtons } from "../board/choices.js";
import { usePlayback } from "../board/playback.js";
import { Result } from "../board/result.js";
import { Table } from "../board/table.js";
import { counted } from "../shared/numbers.js";
import { send, useSocket } from "../shared/socket.js";
import { classes, given, html, Problem, useState } from "../shared/ui.js";
import { HeatGame } from "./heat-game.js";
import { Tally, useCountdown, voteNames } from "./poll.js";

/** @typedef {{you: You, vote: number | null, onVote: (choice: number) => void}} Voter */

/** @param {{poll: Poll, vote: number | null, names: string[], children: Drawing}} props */
function Ballot({ poll, vote, names, children }) {
  const { open, left } = useCountdown(poll);
  const yours = vote === null ? "" : `${open ? "Your vote is in" : "You voted"}: ${names[vote]}.`;
  const status = open
    ? yours
      ? `${yours} You may change it.`
      : ""
    : `${poll.tally ? "" : "The vote has closed."} ${yours || "You did not vote."}`;
  return html`${poll.tally ? html`<div class="card"><${Tally} tally=${poll.tally} names=${names} /></div>` : open && children}
    <p class="row spread"><span role="status">${status}</span>${open && left !== null && html`<b role="timer">${left} s</b>`}</p>`;
}

/** @param {Voter & {activity: Majority}} props */
function Majority({ activity, vote, onVote }) {
  const playback = usePlayback(activity);
  const { poll, settings, steps, round } = activity;
  const question = settings.game === "ulam" ? "Is your number in the set?" : "What should Carol predict?";
  return html`<${Table} game=${activity} playback=${playback} viewer="carol" round=${round} without=${["history", "reasons", "par"]}
    prompt=${poll.tally ? "Look at the wall." : question}>
    <${Ballot} poll=${poll} vote=${vote} names=${voteNames(settings.game)}>
      <${CarolButtons} game=${settings.game} division=${steps[0]} chosen=${vote} onChoose=${onVote} />
    <//>
    ${playback.beat === playback.head && !playback.head.turn && html`<${Result} game=${activity} head=${playback.head} />`}
  <//>`;
}

/** @param {{activity: Heat}} props */
function Heat({ activity }) {
  const [game, setGame] = useState("");
  const [problem, setProblem] = useState("");
  /** @param {boolean} again */
  const deal = (again) =>
    send("room:play", { room: given.room, again }).then(
      (dealt) => setGame(dealt.game),
      (error) => setProblem(error.message),
    );
  useSocket({ connect: () => deal(false) }, activity.id);
  return game
    ? html`<${HeatGame} key=${game} id=${game}><button type="button" class="primary" onClick=${() => deal(true)}>Try again</button><//>`
    : html`<${Problem} text=${problem} />`;
}

/** @param {Voter & {activity: Experts}} props */
function Experts({ activity: { poll, lies, last, broken }, you: { mistakes, nickname }, vote, onVote }) {
  if (mistakes === null)
    return html`<p class="card lead">This game began before you joined. You will be a chip from the next one on.</p>`;
  const names = ["No", "Yes"];
  const out = mistakes > lies;
  return html`<div class="stack expert">
    <ol class="track" aria-label="Your chip">
      ${Array.from(
        { length: lies + 2 },
        (_, bin) => html`<li class=${classes(bin === Math.min(mistakes, lies + 1) && "yours")}>
        ${bin > lies ? "Out" : html`B<sub>${bin}</sub>`}${bin === Math.min(mistakes, lies + 1) && html`<span class="unseen">: ${nickname}</span>`}
      </li>`,
      )}
    </ol>
    <p data-testid="standing">You have made ${counted(mistakes, "mistake")}. ${out ? "You are out, but keep answering: it counts if more mistakes are allowed." : `You can spare ${lies - mistakes} more.`}</p>
    ${
      poll
        ? html`<h2 dir="auto">${poll.question || "Yes or no?"}</h2>
          <${Ballot} poll=${poll} vote=${vote} names=${names}>
            <${SideButtons} names=${names} keys=${["n", "y"]} outcomes=${[]} notes=${[]} chosen=${vote} onChoose=${onVote} />
          <//>`
        : html`<p class="card lead" role="status">${last && html`The truth was <b>${names[last.truth]}</b>. `}${broken ? "Every chip is out! Look at the wall." : "Wait for the next question."}</p>`
    }
  </div>`;
}

export const PHONE_VIEWS = { majority: Majority, heat: Heat, experts: Experts };
