// The form that says which columns of a table are the experts and the outcome, and what k is.
import { Field, Select } from "../shared/forms.js";
import { useStateFor } from "../shared/hooks.js";
import { short } from "../shared/numbers.js";
import { html, submitting, useState } from "../shared/ui.js";

/** @typedef {{outcome: string, experts: string, lies: string}} TableOptions */

const LISTED = 120;

/** "2-9,12". @param {number[]} numbers in order */
function ranges(numbers) {
  const held = new Set(numbers);
  const ends = numbers.filter((number) => !held.has(number + 1));
  return numbers
    .filter((number) => !held.has(number - 1))
    .map((first, index) => (first === ends[index] ? first : `${first}-${ends[index]}`))
    .join(",");
}

/** `columns` are as the server last used them.
 * @param {{columns: TableColumn[], lies: string, onRun: (options: TableOptions) => void}} props */
export function ColumnForm({ columns, lies: applied, onRun }) {
  /** @param {string} wanted */
  const playing = (wanted) => columns.filter(({ role }) => role === wanted).map(({ number }) => number);
  const key = `${playing("outcome")} ${playing("expert")}`;
  const [outcome, setOutcome] = useStateFor(key, `${playing("outcome")[0] ?? ""}`);
  const [ticked, setTicked] = useStateFor(key, new Set(playing("expert")));
  const [lies, setLies] = useStateFor(applied, applied);
  const [search, setSearch] = useState("");
  const others = columns.filter(({ number }) => `${number}` !== outcome);
  const experts = others.map(({ number }) => number).filter((number) => ticked.has(number));
  const found = others.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  /** @param {number} number */
  const toggle = (number) => {
    const changed = new Set(ticked);
    if (!changed.delete(number)) changed.add(number);
    setTicked(changed);
  };
  return html`<form class="card stack" onSubmit=${submitting(() => onRun({ outcome, experts: ranges(experts), lies }))}>
    <h2>What was used</h2>
    ${
      columns.length > 0 &&
      html`
      <${Select} label="Outcome column" value=${outcome} onChange=${setOutcome} options=${columns.map(({ number, name }) => [number, name])} />
      ${(search || others.length > LISTED) && html`<${Field} label="Find a column" type="search" value=${search} onChange=${setSearch} />`}
      <fieldset><legend>Experts: ${short(experts.length)} of ${short(others.length)} columns</legend>
        <div class="ticks">${found.slice(0, LISTED).map(
          ({ number, name, reason }) => html`<label key=${number}>
          <input type="checkbox" checked=${ticked.has(number)} onChange=${() => toggle(number)} />
          <span><bdi>${name}</bdi> ${reason && html`<span class="faint small">${reason}</span>`}</span>
        </label>`,
        )}
        ${found.length > LISTED && html`<p class="faint small">And ${short(found.length - LISTED)} more. Find them by name.</p>`}</div>
        <button type="button" class="quiet small" onClick=${() => setTicked(new Set())}>Untick all</button>
      </fieldset>`
    }
    <${Field} label="The best expert's mistakes, at most: k" inputmode="numeric" placeholder="found by hindsight" value=${lies} onChange=${setLies} />
    <div class="row">
      <button class="primary" disabled=${columns.length > 0 && !experts.length}>Run again</button>
      <button type="button" class="quiet small" onClick=${() => onRun({ outcome: "", experts: "", lies })}>Guess the columns</button>
    </div>
  </form>`;
}
