// A vote's countdown and its tally, for the wall and for the phones.
import { html, useEffect, useMemo, useState } from "../shared/ui.js";

/** Whether a poll still takes votes, and the seconds left if it has a timer. @param {Poll | null | undefined} poll */
export function useCountdown(poll) {
  const deadline = useMemo(() => (poll?.seconds == null ? null : performance.now() + poll.seconds * 1000), [poll]);
  const [, redraw] = useState({});
  const left = deadline === null ? null : Math.max(Math.ceil((deadline - performance.now()) / 1000), 0);
  useEffect(() => {
    const timer = left ? setInterval(() => redraw({}), 200) : undefined;
    return () => clearInterval(timer);
  }, [left]);
  return { open: Boolean(poll?.open) && left !== 0, left };
}

/** @param {{tally: number[], names: string[]}} props */
export function Tally({ tally, names }) {
  const most = Math.max(...tally, 1);
  /** @param {number} side */
  const bar = (side) => html`
    <div class="side-${side}">
      <dt>${names[side]}</dt>
      <dd><i style="width:${(85 * tally[side]) / most}%"></i><b class="figure">${tally[side]}</b></dd>
    </div>`;
  return html`<dl class="tally" data-testid="tally">${[1, 0].map(bar)}</dl>`;
}
