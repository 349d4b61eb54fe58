import { useKeys } from "../shared/hooks.js";
import { html } from "../shared/ui.js";
import { Tally, useCountdown } from "./poll.js";

/** The button for the teacher's next step, which a presenter's clicker also presses.
 * @param {{act: () => unknown, children: Drawing}} props */
export function NextStep({ act, children }) {
  useKeys({ PageDown: act, ArrowRight: act });
  return html`<button type="button" class="primary large" onClick=${act}>${children}</button>`;
}

/** How many have voted until the reveal, and how they voted after it.
 * @param {{poll: Poll, voted: number, voters: number, names: string[], command: Command, children?: Drawing}} props */
export function WallPoll({ poll, voted, voters, names, command, children }) {
  const { open, left } = useCountdown(poll);
  if (poll.tally)
    return html`<section class="card stack poll" aria-label="The vote"><${Tally} tally=${poll.tally} names=${names} />${children}</section>`;
  return html`<section class="card stack poll" aria-label="The vote">
    <p class="row spread">
      <span><b class="figure turnout" data-testid="turnout">${voted}</b> of ${voters} voted</span>
      ${open ? left !== null && html`<b class="figure turnout" role="timer">${left} s</b>` : html`<b>Closed</b>`}
    </p>
    <progress max=${Math.max(voters, 1)} value=${voted} aria-label="Votes in"></progress>
    <${NextStep} act=${() => command("reveal")}>Reveal<//>
    <p class="row small">
      <button type="button" disabled=${!open} onClick=${() => command("close")}>Close vote</button>
      ${[15, 30, 60].map((seconds) => html`<button type="button" aria-label="Timer: ${seconds} s" onClick=${() => command("timer", { seconds })}>${seconds} s</button>`)}
    </p>
  </section>`;
}
