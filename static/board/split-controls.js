// Paul's steppers and typed counts: the way to split by keyboard, by screen reader, or among millions.
import { useKeys, useStateFor } from "../shared/hooks.js";
import { short } from "../shared/numbers.js";
import { html, Problem, typed } from "../shared/ui.js";
import { WORDS } from "../shared/words.js";

/** @import { Draft } from "./draft.js" */

const NOTCHES = 1000n;

/** @param {{name: string, lane: string, count: bigint, held: bigint, onChange: (count: bigint) => void}} props */
function Stepper({ name, lane, count, held, onChange }) {
  const [text, setText] = useStateFor(count, /** @type {string | null} */ (null));
  /** @param {string} entry */
  const read = (entry) => (/^[\d, ]*$/.test(entry) ? BigInt(entry.replace(/\D/g, "")) : null);
  const entered = text === null ? count : read(text);
  const problem =
    entered === null ? `Type a whole number for ${name}.` : entered > held ? `${name} holds only ${short(held)}.` : "";
  /** @param {Event} event */
  const type = (event) => {
    const next = read(typed(event));
    if (next !== null && next <= held && next !== count) onChange(next);
    else setText(typed(event));
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const step = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
    if (!step) return;
    event.preventDefault();
    onChange(count + step);
  };
  const notches = held < NOTCHES ? held : NOTCHES;
  return html`<div class="stepper" style="--digits:${Math.max(`${held}`.length, 2)}">
    <b aria-hidden="true">${name.startsWith("B") ? html`B<sub>${name.slice(1)}</sub>` : name}</b>
    <button type="button" tabindex="-1" data-repeats aria-label="One fewer from ${name}" onClick=${() => onChange(count - 1n)}>−</button>
    <input inputmode="numeric" autocomplete="off" aria-label="${name}, ${lane}, of ${short(held)}" aria-invalid=${Boolean(problem)}
      ref=${(/** @type {HTMLInputElement | null} */ field) => field?.setCustomValidity(problem)}
      value=${text ?? `${count}`} onInput=${type} onKeyDown=${press} onFocus=${(/** @type {any} */ event) => event.target.select()} />
    <button type="button" tabindex="-1" data-repeats aria-label="One more from ${name}" onClick=${() => onChange(count + 1n)}>+</button>
    ${
      held > 24n &&
      html`<input type="range" tabindex="-1" aria-label="Share of ${name}" max=${`${notches}`} value=${`${(count * notches) / held}`}
      onInput=${(/** @type {Event} */ event) => onChange((BigInt(typed(event)) * held) / notches)} />`
    }
    <${Problem} text=${problem} />
  </div>`;
}

/** @param {{game: Variant, draft: Draft, hearsOut?: boolean}} props */
export function SplitControls({ game, draft, hearsOut }) {
  const { held, choice, setCount, load } = draft;
  const out = held.length - 1;
  // Odd chips go to each lane in turn, so that a few single chips are still divided.
  const odd = (/** @type {number} */ bin) => BigInt(held.slice(0, bin + 1).filter((count) => count % 2n).length % 2);
  const halve = () => load(held.slice(0, out).map((count, bin) => (count + odd(bin)) / 2n));
  useKeys({ h: halve });
  return html`<div class="steppers">
    ${held.map(
      (count, bin) =>
        count > 0n &&
        (bin < out || hearsOut) &&
        html`<${Stepper} key=${bin} name=${bin < out ? `B${bin}` : "Out"}
      lane=${WORDS[game].lanes[1]} count=${choice.counts[bin]} held=${count} onChange=${(/** @type {bigint} */ next) => setCount(bin, next)} />`,
    )}
    <button type="button" onClick=${halve} aria-keyshortcuts="h">Halve</button>
  </div>`;
}
