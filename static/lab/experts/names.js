// Experts' names, made short enough for a chip and still told apart.

const LONGEST = 24;
const ENDING = 9;

/** The end of a long name is kept, as a family of names often differs only there. @param {string} name */
function shortened(name, longest = LONGEST) {
  const letters = [...name];
  if (letters.length <= longest) return name;
  return `${letters.slice(0, longest - ENDING - 1).join("")}…${letters.slice(-ENDING).join("")}`;
}

/** Names that would still look the same get their number in the list. @param {string[]} names */
export function chipNames(names) {
  const brief = names.map((name) => shortened(name));
  return brief.map((name, chip) => {
    const alone = brief.indexOf(name) === brief.lastIndexOf(name);
    return alone ? name : `#${chip + 1} ${shortened(names[chip], LONGEST - 4)}`;
  });
}
