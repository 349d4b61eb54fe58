import { useStateFor } from "./hooks.js";
import { html, typed, useRef, useState } from "./ui.js";
import { WORDS } from "./words.js";

/** @param {{label: Drawing, value: string | number, onChange: (value: string) => void}} props */
export const Field = ({ label, value, onChange, ...rest }) =>
  html`<label class="field"><span>${label}</span>
    <input autocomplete="off" ...${rest} value=${value} onInput=${(/** @type {Event} */ event) => onChange(typed(event))} />
  </label>`;

/** @typedef {{label: string, value: string | number, options: [string | number, Drawing][], onChange: (value: string) => void}} Choice */

/** @param {Choice} props */
export const Select = ({ label, value, options, onChange, ...rest }) =>
  html`<label class="field"><span>${label}</span>
    <select ...${rest} value=${value} onChange=${(/** @type {Event} */ event) => onChange(typed(event))}>
      ${options.map(([option, text]) => html`<option value=${option}>${text}</option>`)}
    </select>
  </label>`;

/** @param {Choice} props */
export const Segments = ({ label, value, options, onChange }) =>
  html`<fieldset><legend>${label}</legend><div class="segments">
    ${options.map(
      ([option, text]) => html`<label>
      <input type="radio" name=${label} checked=${`${option}` === `${value}`} onChange=${() => onChange(`${option}`)} />${text}
    </label>`,
    )}
  </div></fieldset>`;

/** @param {{value: Variant, onChange: (game: any) => void, games?: Variant[]}} props */
export const GameChoice = ({ value, onChange, games = ["prediction", "ulam", "randomized"] }) =>
  html`<${Segments} label="Game" value=${value} onChange=${onChange} options=${games.map((game) => [game, WORDS[game].title])} />`;

/** A form's values, and the props that tie a field to one of them. They start again whenever `key` changes.
 * @template {Record<string, any>} T @param {T} initial @param {unknown} [key]
 * @returns {[T, (name: keyof T) => {value: any, onChange: (value: any) => void}]} */
export function useForm(initial, key) {
  const [values, setValues] = useStateFor(key, initial);
  return [values, (name) => ({ value: values[name], onChange: (value) => setValues({ ...values, [name]: value }) })];
}

/** A link to pass on. The clipboard is missing over plain HTTP, so the button copies the selected text.
 * @param {{label: string, link: string}} props */
export function CopyLink({ label, link }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState("");
  const copy = () => {
    field.current?.select();
    if (document.execCommand("copy")) setCopied(link);
  };
  return html`<div class="copy">
    <label class="field"><span>${label}</span><input ref=${field} readonly value=${link} /></label>
    <button type="button" onClick=${copy} aria-live="polite">${copied === link ? "Copied" : "Copy"}</button>
  </div>`;
}
