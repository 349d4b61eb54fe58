// Experts' names, set in the two short lines that a chip has room for, and still told apart.

const LINE = 13;

/** A name that is too long keeps its end, as a family of names often differs only there. @param {string} name */
function inLines(name) {
  const letters = [...name];
  /** @param {number} end @param {number} start */
  const broken = (end, start, mark = "") =>
    `${letters.slice(0, end).join("").trim()}${mark}\n${letters.slice(start).join("").trim()}`;
  if (letters.length <= LINE) return name;
  if (letters.length > 2 * LINE) return broken(LINE - 1, 1 - LINE, "…");
  const places = [...letters.keys()].filter((place) => place <= LINE && letters.length - place <= LINE);
  const place = places.find((each) => /[\s_,./-]/.test(letters[each - 1])) ?? LINE;
  return broken(place, place);
}

/** Names that would still look the same get their number in the list. @param {string[]} names */
export function chipNames(names) {
  const brief = names.map(inLines);
  return brief.map((name, chip) =>
    brief.indexOf(name) === brief.lastIndexOf(name) ? name : inLines(`#${chip + 1} ${names[chip]}`),
  );
}
