import { useStateFor } from "./hooks.js";
import { html, typed, useRef, useState } from "./ui.js";

// Every control has autocomplete off. Otherwise Back refills it without telling the page, and the two disagree.

/** @param {{label: Drawing, value: string | number, onChange: (value: string) => void}} props */
export const Field = ({ label, value, onChange, ...rest }) => html`
  <label class="field">
    <span>${label}</span>
    <input autocomplete="off" ...${rest} value=${value}
      onInput=${(/** @type {Event} */ event) => onChange(typed(event))} />
  </label>`;

/** @typedef {object} OptionsProps
 * @property {string} label
 * @property {string | number} value
 * @property {[string | number, Drawing][]} options
 * @property {(value: string) => void} onChange */

/** @param {OptionsProps} props */
export const Select = ({ label, value, options, onChange, ...rest }) => html`
  <label class="field">
    <span>${label}</span>
    <select autocomplete="off" ...${rest} value=${value}
      onChange=${(/** @type {Event} */ event) => onChange(typed(event))}>
      ${options.map(([option, text]) => html`<option value=${option}>${text}</option>`)}
    </select>
  </label>`;

/** @param {OptionsProps} props */
export function Segments({ label, value, options, onChange }) {
  /** @param {[string | number, Drawing]} option */
  const segment = ([option, text]) => html`
    <label>
      <input type="radio" autocomplete="off" name=${label} checked=${`${option}` === `${value}`}
        onChange=${() => onChange(`${option}`)} />
      ${text}
    </label>`;
  return html`
    <fieldset>
      <legend>${label}</legend>
      <div class="segments">${options.map(segment)}</div>
    </fieldset>`;
}

/** The props that tie a field to one of a form's values.
 * @template {Record<string, any>} T @param {T} values @param {(values: T) => void} setValues
 * @returns {(name: keyof T) => {value: any, onChange: (value: any) => void}} */
export const fieldsOf = (values, setValues) => (name) => ({
  value: values[name],
  onChange: (value) => setValues({ ...values, [name]: value }),
});

/** A form's values, and its fields' props. They start again whenever `key` changes.
 * @template {Record<string, any>} T @param {T} initial @param {unknown} [key]
 * @returns {[T, ReturnType<typeof fieldsOf<T>>]} */
export function useForm(initial, key) {
  const [values, setValues] = useStateFor(key, initial);
  return [values, fieldsOf(values, setValues)];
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
  return html`
    <div class="copy">
      <label class="field">
        <span>${label}</span>
        <input ref=${field} readonly autocomplete="off" value=${link} />
      </label>
      <button type="button" onClick=${copy} aria-live="polite">${copied === link ? "Copied" : "Copy"}</button>
    </div>`;
}
