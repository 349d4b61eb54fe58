import { predicted } from "../board/narration.js";
import { short } from "../shared/numbers.js";
import { html, typed, useLayoutEffect, useRef } from "../shared/ui.js";
import { WORDS } from "../shared/words.js";

/** @import { Playback } from "../board/playback.js" */

/** @param {{game: Variant, playback: Playback}} props */
export function MoveList({ game, playback: { beats, beat, at, show, catchUp } }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const last = beats.length - 1;
  useLayoutEffect(() => {
    const row = /** @type {HTMLElement | null | undefined} */ (
      list.current?.querySelector("[aria-current=true]") ?? list.current?.lastElementChild
    );
    list.current?.scrollTo({ top: (row?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [beat.round, last]);
  /** @param {Event} event */
  const scrub = (event) => (Number(typed(event)) === last ? catchUp() : show(Number(typed(event))));
  const rounds = beats.flatMap((each, index) => (each.kind === "verdict" ? [{ ...each, index }] : []));
  if (!rounds.length) return null;
  return html`<section class="card stack moves" aria-labelledby="moves">
    <div class="row">
      <h2 id="moves" class="eyebrow">Moves</h2>
      <input type="range" max=${last} value=${at} aria-label="Scrub through the game" aria-valuetext="Round ${beat.round}" onInput=${scrub} />
    </div>
    <p class="faint small">Chips ${game === "ulam" ? "in the set" : "that said 1"} / chips held, by bin</p>
    <ol ref=${list}>
      ${rounds.map(
        ({ round, index, division, position, prediction = 0, outcome = 0 }) => html`<li>
        <button type="button" class="quiet" aria-current=${round === beat.round && at < last} onClick=${() => show(index)}>
          <b>${round}</b>
          <span>${position.bins.flatMap((held, bin) => (held === "0" ? ["–"] : [`${short(division?.split[bin] ?? 0)}/${short(held)}`])).join("  ")}</span>
          <span>${game === "ulam" ? WORDS.ulam.sides[outcome] : `said ${predicted(prediction, game).replace(" on 1", "")}, was ${outcome}`}</span>
        </button>
      </li>`,
      )}
    </ol>
  </section>`;
}
