// Which puzzles this browser has solved.

const KEY = "chipgame.puzzles.v1";

/** @returns {string[]} */
export const solvedPuzzles = () => (localStorage.getItem(KEY) ?? "").split(" ").filter(Boolean);

/** @param {string} puzzle */
export const markSolved = (puzzle) => localStorage.setItem(KEY, [...new Set([...solvedPuzzles(), puzzle])].join(" "));
