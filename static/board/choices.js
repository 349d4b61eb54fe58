// The choices between two sides: Carol's prediction or answer, her probability, and Paul's outcome.
import { useKeys } from "../shared/hooks.js";
import { approximate, num, short } from "../shared/numbers.js";
import { classes, html, typed } from "../shared/ui.js";

/** @param {string[] | null} bins */
const left = (bins) =>
  bins
    ? html`bins become <span class="left">${bins.map((count, bin) => html`<span title="B${bin}">${num(count)}</span>`)}</span>`
    : "would leave no chip";

/** A pair of large buttons. Each shows the future that it leads to, and previews it on hover or focus.
 * @param {{names: string[], outcomes: number[], notes: Drawing[], futures?: Division["futures"], allowed?: boolean[],
 *   first?: number, chosen?: number | null, busy?: boolean, keys?: string[],
 *   onChoose: (side: number) => void, onPreview?: (outcome?: number) => void}} props */
export function SideButtons({
  names,
  outcomes,
  notes,
  futures,
  allowed = [true, true],
  first,
  chosen,
  busy,
  keys = ["0", "1"],
  onChoose,
  onPreview,
}) {
  useKeys(Object.fromEntries(keys.map((key, side) => [key, allowed[side] && (() => onChoose(side))])));
  return html`<div class="sides">
    ${[1, 0].map((side) => {
      const preview = () => onPreview?.(outcomes[side]);
      const leave = () => onPreview?.();
      // The note lies over the button and not in it, so that the button's name is just its name.
      return html`<div class="option side-${side}"><button type="button" class=${classes("side", first === side && "first")} disabled=${!allowed[side]}
        aria-describedby="side-note-${side}" aria-keyshortcuts=${keys[side]} aria-disabled=${busy}
        aria-pressed=${chosen === undefined ? undefined : chosen === side} onClick=${() => onChoose(side)}
        onPointerMove=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && preview()} onPointerLeave=${leave} onBlur=${leave}
        onFocus=${(/** @type {any} */ event) => event.target.matches(":focus-visible") && preview()}>
        <b class="figure">${names[side]}</b></button>
        <span id="side-note-${side}">${notes[side]} ${futures && left(futures[outcomes[side]])}</span>
      </div>`;
    })}
  </div>`;
}

/** Carol's buttons, for a person or for a class's vote.
 * @param {{game: Variant, division: Division, onChoose: (side: number) => void}} props */
export function CarolButtons({ game, division: { futures }, ...rest }) {
  return game === "ulam"
    ? html`<${SideButtons} ...${rest} futures=${futures} names=${["No", "Yes"]} keys=${["n", "y"]} outcomes=${[0, 1]} notes=${[]} allowed=${futures.map(Boolean)} />`
    : html`<${SideButtons} ...${rest} futures=${futures} names=${["Predict 0", "Predict 1"]} outcomes=${[1, 0]} notes=${["if wrong,", "if wrong,"]} />`;
}

/** The side that the page suggests to Paul: the one that costs Carol more. @param {Division} division @param {Score} prediction */
const costlier = ({ futures }, prediction) =>
  futures.every(Boolean) ? Number(approximate(prediction) < 0.5) : Number(Boolean(futures[1]));

/** @param {{game: Variant, division: Division, prediction: Score, onChoose: (side: number) => void}} props */
export function OutcomeButtons({ game, division, prediction, ...rest }) {
  const notes = [0, 1].map((side) =>
    game === "randomized"
      ? `she loses ${short(Math.abs(side - approximate(prediction)).toFixed(3))},`
      : side === prediction
        ? "she is right,"
        : "she is wrong,",
  );
  return html`<${SideButtons} ...${rest} futures=${division.futures} names=${["Outcome 0", "Outcome 1"]} outcomes=${[0, 1]} notes=${notes}
    allowed=${division.futures.map(Boolean)} first=${costlier(division, prediction)} />`;
}

/** @param {{division: Division, probability: string, busy?: boolean, onChoose: (probability: string) => void, onTry: (probability: string) => void}} props */
export function ProbabilitySlider({ division: { losses = [] }, probability, busy, onChoose, onTry }) {
  const percent = Number((100 * approximate(probability)).toFixed(1));
  /** @param {Event} event */
  const slide = (event) => onTry(`${typed(event)}/100`);
  return html`<div class="probability">
    <label class="field"><span>Your probability that the outcome is 1</span>
      <input type="range" max="100" value=${percent} aria-valuetext="${percent} percent" onInput=${slide} />
    </label>
    <button type="button" class="primary first" aria-disabled=${busy} onClick=${() => onChoose(probability)}>Predict ${percent}%</button>
    <p class="row spread small">
      ${[0, 1].map((side) => {
        const later = losses[side];
        return html`<span>If it is ${side}: ${later ? html`you lose <b>${short(Math.abs(side - percent / 100).toFixed(3))}</b> now, and up to <b>${short(later)}</b> later` : "impossible"}</span>`;
      })}
    </p>
  </div>`;
}
