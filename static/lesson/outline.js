// The lesson's pages in order: the contents, and then every step.
import { address, given } from "../shared/ui.js";

/** @typedef {{name: string, title: string, chapter: string, path: string}} Page */

/** @type {{title: string, steps: {name: string, title: string}[]}[]} */
const outline = given.chapters;

export const CHAPTERS = outline.map(({ title, steps }, index) => ({
  title,
  pages: steps.map((step) => ({ ...step, chapter: `${index + 1} · ${title}`, path: address(`/lesson/${step.name}`) })),
}));

/** @type {Page[]} */
export const PAGES = [
  { name: "", title: "How few mistakes can you promise?", chapter: "A lesson you play", path: address("/lesson") },
  ...CHAPTERS.flatMap(({ pages }) => pages),
];

/** The number of the page at this address, or −1. @param {string} pathname */
export const pageAt = (pathname) => PAGES.findIndex(({ path }) => path === pathname);
