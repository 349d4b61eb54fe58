// What a person chose for a table. Columns go by name, so the choices still fit when the file's columns move.

/** The choices as the form holds them.
 * @typedef {{sheet: string, outcome: string, experts: string[], ones: string[]} & Terms} Draft */
/** The choices that hold whatever the columns are. @typedef {typeof USUAL} Terms */
/** The choices as the page's address and the server take them. @typedef {typeof GUESSED} Options */

const USUAL = { lies: "", algorithms: "", beta: "", soft: "" };
export const GUESSED = { sheet: "", outcome: "", experts: "", without: "", one: "", ...USUAL };

// Past this many characters, a list of names would make too long an address.
const LONGEST_LIST = 600;

/** @param {string[]} names */
const quoted = (names) => JSON.stringify(names).slice(1, -1);

/** @param {import("../../shared/query.js").Query} query @returns {Options} */
export const optionsIn = (query) =>
  /** @type {Options} */ (Object.fromEntries(Object.keys(GUESSED).map((name) => [name, query[name] ?? ""])));

/** @param {Terms} terms @returns {Terms} */
export function termsOf({ lies, algorithms, beta, soft }) {
  // The form hides what soft advice has no use for, so that must not be sent.
  return { ...USUAL, lies: lies.trim(), ...(soft === "1" ? { soft } : { algorithms, beta: beta.trim() }) };
}

/** The choices as the server made them. @param {TableLayout} layout @param {Terms} terms @returns {Draft} */
export const draftOf = ({ sheet, columns, pairs }, terms) => ({
  sheet: sheet ?? "",
  outcome: columns.find(({ role }) => role === "outcome")?.name ?? "",
  experts: columns.filter(({ role }) => role === "expert").map(({ name }) => name),
  ones: pairs.map(({ one }) => one ?? ""),
  ...termsOf(terms),
});

/** The columns that could be experts, and those of them that are. @param {Draft} draft @param {TableLayout} layout */
export function candidates(draft, layout) {
  const ticked = new Set(draft.experts);
  const others = layout.columns.filter(({ name }) => name !== draft.outcome);
  return { others, chosen: new Set(others.filter(({ name }) => ticked.has(name))) };
}

/** @param {Draft} draft @param {TableLayout} layout @returns {Partial<Options>} */
export function optionsOf(draft, layout) {
  if (!layout.columns.length) return termsOf(draft);
  const { others, chosen } = candidates(draft, layout);
  const experts = quoted([...chosen].map(({ name }) => name));
  const without = quoted(others.filter((column) => column.guessed && !chosen.has(column)).map(({ name }) => name));
  const shorter = experts.length > Math.max(LONGEST_LIST, without.length);
  return {
    ...GUESSED,
    ...(shorter && [...chosen].every(({ guessed }) => guessed) ? { without } : { experts }),
    sheet: layout.sheets.length > 1 ? draft.sheet : "",
    outcome: draft.outcome && quoted([draft.outcome]),
    one: quoted(draft.ones.filter(Boolean)),
    ...termsOf(draft),
  };
}
