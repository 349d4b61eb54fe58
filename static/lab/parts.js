// What the lab's four parts share.
import { useForm } from "../shared/forms.js";
import { ask } from "../shared/requests.js";
import { address, html, useEffect, useState } from "../shared/ui.js";

export const PARTS = {
  bounds: { title: "Bounds", about: "What each algorithm promises, beside the exact value of the game." },
  arena: { title: "Arena", about: "Every Paul plays every Carol, and you can watch each game." },
  noise: { title: "Noise", about: "Corrupt a label, break a learner, and see two ways to make it survive." },
  experts: { title: "Your own experts", about: "Run the algorithms on a table of real forecasts or votes." },
};

/** An algorithm looks the same on every chart, and differs from the others by more than its colour. */
export const LINES = {
  bw: { colour: "var(--one)", width: 3.5 },
  "bw-prime": { colour: "var(--faint)", dash: "9 3 2 3" },
  ebw: { colour: "var(--zero)", dash: "7 5" },
  wm: { colour: "var(--violet)", width: 2 },
  binning: { colour: "var(--accent)", dash: "2 3" },
};

/** @param {{name: keyof typeof PARTS, children: Drawing}} props */
export const Part = ({ name, children }) => html`<div class="stack lab">
  <header class="row spread">
    <h1>${PARTS[name].title}</h1>
    <nav class="segments" aria-label="The lab">
      ${Object.entries(PARTS).map(
        ([part, { title }]) =>
          html`<a href=${address(`/lab/${part}`)} aria-current=${part === name ? "page" : undefined}>${part === "experts" ? "Experts" : title}</a>`,
      )}
    </nav>
  </header>
  ${children}
</div>`;

/** Choices that are kept in the page's address, so that a link reproduces them.
 * @template {Record<string, string>} T @param {T} defaults @returns {[T, (changes: Partial<T>) => void]} */
export function useChoices(defaults) {
  const [choices, setChoices] = useState(() => {
    const query = new URLSearchParams(location.search);
    return /** @type {T} */ (
      Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, query.get(name) ?? value]))
    );
  });
  useEffect(() => {
    const query = new URLSearchParams(Object.entries(choices).filter(([, value]) => value));
    history.replaceState(null, "", `${location.pathname}${query.size ? `?${query}` : ""}`);
  }, [choices]);
  return [choices, (changes) => setChoices((before) => ({ ...before, ...changes }))];
}

/** A form's values while they are being typed. They start again whenever the `applied` ones change.
 * @template {Record<string, any>} T @param {T} applied */
export const useTyping = (applied) => useForm(applied, JSON.stringify(applied));

/** The results of a list of work, of which the server does a moment's worth at each call.
 * @param {string} path @param {object[]} items @param {object} fields @param {AbortSignal} signal */
export async function* inBatches(path, items, fields, signal) {
  for (let done = 0; done < items.length; ) {
    const { results } = await ask(path, { ...fields, items: items.slice(done) });
    if (signal.aborted) return;
    done += results.length;
    yield/** @type {any[]} */ (results);
  }
}

/** @param {string} name @param {string} type @param {string} text */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
