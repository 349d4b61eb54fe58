// A deadline's fields, and a deadline in words.
import { Field, Select } from "../shared/forms.js";
import { html } from "../shared/ui.js";
import { dated } from "../shared/words.js";

const DAY = 24 * 3600 * 1000;
const LATE = [
  ["accepted", "Accepted, and marked late"],
  ["refused", "Not accepted"],
];

const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A week from now, at the end of the day here. */
export function usualTerms() {
  const day = new Date(Date.now() + 7 * DAY);
  const local = new Date(day.getTime() - day.getTimezoneOffset() * 60_000);
  return { deadline: `${local.toISOString().slice(0, 10)}T23:59`, zone: ownZone(), late: "accepted" };
}

/** @param {{field: (name: any) => {value: string}}} props */
export function DeadlineFields({ field }) {
  const zones = [...new Set([field("zone").value, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  return html`
    <div class="fields wide">
      <${Field} label="Deadline" type="datetime-local" ...${field("deadline")} />
      <${Select} label="Time zone" options=${zones.map((zone) => [zone, zone.replaceAll("_", " ")])}
        ...${field("zone")} />
      <${Select} label="Late work" options=${LATE} ...${field("late")} />
    </div>`;
}

/** @param {{outline: Outline}} props */
export function Due({ outline: { deadline, passed, acceptsLate } }) {
  const here = deadline.zone === ownZone() ? "" : `, which is ${dated(deadline.at)} on this device`;
  const late = acceptsLate ? "Late work is accepted, and marked late." : "Late work is not accepted.";
  return html`<p data-testid="due">${passed ? "Was due" : "Due"} <b>${deadline.text}</b>${here}. ${late}</p>`;
}
