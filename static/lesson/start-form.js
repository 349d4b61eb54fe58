// The reader's own start, kept in the address so that it can be shared.
import { Field, useForm } from "../shared/forms.js";
import { StartFields } from "../shared/game-fields.js";
import { html, submitting, useState } from "../shared/ui.js";

/** What the address asks for, or else the step's own example; and a form that changes it.
 * With `anyPosition`, the address may give `bins` in place of `chips` and `lies`.
 * @param {string[]} example @param {string} action the button's label
 * @returns {{asked: Record<string, string>, form: Drawing}} */
export function useStart(example, action, anyPosition = false) {
  const query = new URLSearchParams(location.search);
  const bins = anyPosition && query.get("bins");
  /** @type {Record<string, string>} */
  const first = bins
    ? { bins }
    : { chips: query.get("chips") ?? example[0], lies: query.get("lies") ?? `${example.length - 1}` };
  const [asked, setAsked] = useState(first);
  const [entered, field] = useForm(first);
  const choose = () => {
    history.replaceState(null, "", `?${new URLSearchParams(entered)}`);
    setAsked(entered);
  };
  const form = html`<form class="start" onSubmit=${submitting(choose)}>
    ${bins ? html`<${Field} label="Chips in each bin" required ...${field("bins")} />` : html`<${StartFields} field=${field} />`}
    <button>${action}</button>
  </form>`;
  return { asked, form };
}
