// The whole class: how each question is going, and a row for everyone who has started.
import { Field } from "../shared/forms.js";
import { address, html, useState } from "../shared/ui.js";
import { standingOf, terms } from "./words.js";

const UNSORTED = `Some entries have the same student number. Open one to choose which counts:
  the file for Canvas waits for that.`;
const LATE_IN_FULL = html`<p class="faint small">The file for Canvas counts late work in full.</p>`;

/** @param {{progress: Progress}} props */
export function Tallies({ progress: { tallies, hardest } }) {
  /** @param {QuestionTally} tally @param {number} index */
  const row = (tally, index) => html`
    <tr>
      <th scope="row">
        ${index + 1}. ${tally.title} <span class="faint small">k = ${tally.lies}, ${terms(tally)}</span>
        ${index === hardest && html` <b class="bad small">Fails most</b>`}
      </th>
      <td>${tally.tried}</td><td>${tally.solved}</td><td>${tally.failed}</td>
    </tr>`;
  return html`
    <table class="grades" aria-label="Questions">
      <thead><tr><th>Question</th><th>Tried</th><th>Solved</th><th>Failed</th></tr></thead>
      <tbody>${tallies.map(row)}</tbody>
    </table>`;
}

/** @param {StudentRow} row */
function notesOn({ shared, counted, minutesLate, extension }) {
  const notes = [shared && "Same number as another", !counted && "Set aside", minutesLate && "Late"];
  return [...notes, extension && "Extended"].filter(Boolean).join(" · ");
}

/** @param {Marked} mark */
const Points = (mark) => html`<td title=${standingOf(mark)}>${mark.used ? mark.earned : "–"}</td>`;

/** @param {{progress: Progress}} props */
function Downloads({ progress: { id, students } }) {
  const file = (/** @type {string} */ reader) => address(`/homework/${id}/gradebook.csv`, { for: reader });
  const unsorted = students.some((row) => row.shared);
  const canvas = html`<a class="button" href=${file("canvas")}>For Canvas</a>`;
  return html`
    <p class="row">
      <a class="button" href=${file("spreadsheet")}>Gradebook CSV</a>
      ${!unsorted && canvas}
      <a href=${file("script")}>For a script</a>
    </p>
    ${unsorted ? html`<p class="problem">${UNSORTED}</p>` : students.some((row) => row.minutesLate) && LATE_IN_FULL}`;
}

/** @param {{progress: Progress, onOpen: (student: number) => void}} props */
export function Students({ progress, onOpen }) {
  const [sought, setSought] = useState("");
  const found = progress.students
    .filter(({ name, number }) => `${name} ${number}`.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort((one, other) => Number(other.shared) - Number(one.shared) || one.number.localeCompare(other.number));
  /** @param {StudentRow} each */
  const row = (each) => html`
    <tr key=${each.student}>
      <th scope="row">
        <button type="button" class="quiet name" onClick=${() => onOpen(each.student)}><bdi>${each.name}</bdi></button>
      </th>
      <td>${each.number}</td>
      ${each.marks.map(Points)}
      <td><b>${each.earned}</b></td>
      <td class="small">${notesOn(each)}</td>
    </tr>`;
  return html`
    <${Downloads} progress=${progress} />
    ${progress.students.length > 10 && html`<${Field} label="Find a student" value=${sought} onChange=${setSought} />`}
    <div class="scroll" tabindex="0" role="region" aria-label="Students">
      <table class="grades">
        <thead>
          <tr>
            <th>Name</th><th>Number</th>
            ${progress.tallies.map((_, index) => html`<th>Q${index + 1}</th>`)}
            <th>Total</th><th>Notes</th>
          </tr>
        </thead>
        <tbody>${found.map(row)}</tbody>
      </table>
    </div>`;
}
