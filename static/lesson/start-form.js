// The reader's own N and k, kept in the address so that it can be shared.
import { useForm } from "../shared/forms.js";
import { StartFields } from "../shared/game-fields.js";
import { html, submitting, useState } from "../shared/ui.js";

/** What the address asks for, or else the step's own example; and a form that changes it.
 * @param {string[]} example @param {string} action the button's label
 * @returns {{asked: {chips: string, lies: string}, query: URLSearchParams, form: Drawing}} */
export function useStart(example, action) {
  const [query, setQuery] = useState(new URLSearchParams(location.search));
  const asked = { chips: query.get("chips") ?? example[0], lies: query.get("lies") ?? `${example.length - 1}` };
  const [{ chips, lies }, field] = useForm(asked);
  const choose = () => {
    const next = new URLSearchParams({ chips, lies });
    history.replaceState(null, "", `?${next}`);
    setQuery(next);
  };
  const form = html`<form class="start" onSubmit=${submitting(choose)}>
    <${StartFields} field=${field} /><button>${action}</button>
  </form>`;
  return { asked, query, form };
}
