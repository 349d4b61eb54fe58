// A vote on the wall: how many have voted until the reveal, and how they voted after it.
import { useKeys } from "../shared/hooks.js";
import { html } from "../shared/ui.js";
import { Tally, useCountdown } from "./poll.js";

const TIMERS = [15, 30, 60];

/** The button for the teacher's next step, which a presenter's clicker also presses.
 * @param {{act: () => unknown, children: Drawing}} props */
export function NextStep({ act, children }) {
  useKeys({ PageDown: act, ArrowRight: act });
  return html`<button type="button" class="primary large" onClick=${act}>${children}</button>`;
}

/** @param {{poll: Poll, voted: number, voters: number, command: Command}} props */
export function Turnout({ poll, voted, voters, command }) {
  const { open, left } = useCountdown(poll);
  /** @param {number} seconds */
  const timer = (seconds) => html`
    <button type="button" aria-label="Timer: ${seconds} s" onClick=${() => command("timer", { seconds })}>
      ${seconds} s
    </button>`;
  return html`
    <section class="card stack poll" aria-label="The vote">
      <p class="row spread">
        <span><b class="figure turnout" data-testid="turnout">${voted}</b> of ${voters} voted</span>
        ${open && left !== null && html`<b class="figure turnout" role="timer">${left} s</b>`}
        ${!open && html`<b>Closed</b>`}
      </p>
      <progress max=${Math.max(voters, 1)} value=${voted} aria-label="Votes in"></progress>
      <${NextStep} act=${() => command("reveal")}>Reveal<//>
      <p class="row small">
        <button type="button" disabled=${!open} onClick=${() => command("close")}>Close vote</button>
        ${TIMERS.map(timer)}
      </p>
    </section>`;
}

/** @param {{tally: number[], names: string[], children: Drawing}} props */
export const Revealed = ({ tally, names, children }) => html`
  <section class="card stack poll" aria-label="The vote">
    <${Tally} tally=${tally} names=${names} />
    ${children}
  </section>`;
