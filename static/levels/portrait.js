// The opponents' faces: a head for each of them, and eyes and a mouth for each mood.
import { html } from "../shared/ui.js";

/** @typedef {"calm" | "pleased" | "rattled" | "beaten"} Mood */

const INK = "#22302c";
const SKIN = "#ffe3bd";
const GOLD = "#f4b73f";
const WHITE = "#fffdf8";

const Skull = () => html`<circle cx="24" cy="29" r="14" fill=${SKIN} />`;

const Glasses = () => html`
  <circle cx="18.5" cy="27.5" r="4.2" fill=${WHITE} />
  <circle cx="29.5" cy="27.5" r="4.2" fill=${WHITE} />
  <path d="M22.7 27h2.6" />`;

const Chip = () => html`
  <circle cx="24" cy="27" r="17" fill="#2b8a76" />
  <circle cx="24" cy="27" r="14.5" stroke=${WHITE} stroke-width="3" stroke-dasharray="4 7.4" />
  <circle cx="24" cy="28" r="11.5" fill=${SKIN} stroke="none" />`;

/** Each is a background and a head, by the bot's name. @type {Record<string, [string, () => Drawing]>} */
const HEADS = {
  halving: [
    "#bfe3d6",
    () => html`
      <path d="M24 15a14 14 0 0 0 0 28z" fill="#ffd58a" stroke="none" />
      <path d="M24 15a14 14 0 0 1 0 28z" fill="#cfe4ff" stroke="none" />
      <circle cx="24" cy="29" r="14" />
      <path d="M24 11C13 10 8 18 9 27c7-1 13-6 15-12z" fill="#d98412" />
      <path d="M24 11c11-1 16 7 15 16-7-1-13-6-15-12z" fill="#3f86dd" />`,
  ],
  wm: [
    "#f6d3c0",
    () => html`
      <${Skull} />
      <path d="M24 15V6M12 9l24-3" />
      <path d="M7.5 15L12 9l4.5 6zM32 12l4-6 4 6z" fill=${GOLD} />`,
  ],
  bw: [
    "#cfe0f7",
    () => html`
      <${Skull} />
      <path d="M10 21L24 3l14 18z" fill="#2f6fc0" />
      <path d="M24 9.5h0M21 13.5h0M27 13.5h0M18 17.5h0M24 17.5h0M30 17.5h0" stroke=${WHITE}
        stroke-width="2.6" />
      <${Glasses} />`,
  ],
  ebw: [
    "#e0d3f5",
    () => html`
      <${Skull} />
      <path d="M14 14v6c6-2 14-2 20 0v-6z" fill="#4b2c7d" />
      <path d="M7 12l17-7 17 7-17 5z" fill="#6b3fa8" />
      <path d="M24 11l14 2v8" stroke=${GOLD} />
      <${Glasses} />`,
  ],
  spencer: [
    "#f7e3a8",
    () => html`
      <${Skull} />
      <path d="M15 19L14 5h20l-1 14z" fill="#33443f" />
      <path d="M8 19.5h32" stroke-width="3" />
      <circle cx="24" cy="12" r="3.6" fill="#e08a4a" stroke=${GOLD} />`,
  ],
  optimal: [
    "#c9d3d6",
    () => html`
      <path d="M24 16V9" />
      <circle cx="24" cy="7.5" r="2.6" fill="#e2495f" />
      <rect x="7" y="25" width="34" height="8" rx="2" fill="#7d9096" />
      <rect x="10.5" y="16" width="27" height="26" rx="5" fill="#eef4f5" />
      <rect x="13.5" y="21" width="21" height="10.5" rx="3" fill="#9fe8d3" stroke="none" />`,
  ],
  trickster: [
    "#f8cfd8",
    () => html`
      <${Skull} />
      <path d="M24 19c-1-9-10-14-17-6 4 0 5 4 4.5 9z" fill="#c7304d" />
      <path d="M24 19c1-9 10-14 17-6-4 0-5 4-4.5 9z" fill="#2b8a76" />
      <path d="M17 20c2-4 5-8 7-13 2 5 5 9 7 13z" fill="#6b3fa8" />
      <path d="M7 14h0M41 14h0M24 6h0" stroke=${GOLD} stroke-width="5" />`,
  ],
  nature: [
    "#b5dcf5",
    () => html`
      <circle cx="33" cy="15" r="7" fill=${GOLD} stroke="#d98412" />
      <path d="M33 4v1M42 8l-1 1M44 16h-1M25 7l1 1" stroke="#d98412" />
      <path d="M13 41a8 8 0 0 1-2-15.5 11.5 11.5 0 0 1 22-4.5 10 10 0 0 1 2 20z" fill=${WHITE} />`,
  ],
};

/** The eyes, and the brows with the mouth. @type {Record<Mood, [string, string]>} */
const FEATURES = {
  calm: ["M18.5 27.5h0M29.5 27.5h0", "M20.5 35q3.5 2 7 0"],
  pleased: ["M18.5 27.5h0M29.5 27.5h0", "M18.5 33.5q5.5 7 11 0z"],
  rattled: ["M18.5 27v1M29.5 27v1", "M22 36a2 2.4 0 1 0 4 0 2 2.4 0 1 0-4 0M15.5 23.5l4-1.5M32.5 23.5l-4-1.5"],
  beaten: ["", "M16.5 27.5q2 2.2 4 0M27.5 27.5q2 2.2 4 0M20 36q2-1.5 4 0t4 0"],
};

/** @param {{bot: string, mood?: Mood}} props */
export function Portrait({ bot, mood = "calm" }) {
  const [background, Head] = HEADS[bot] ?? ["#e6dfcc", Chip];
  const [eyes, mouth] = FEATURES[mood];
  return html`
    <svg class="portrait" data-mood=${mood} viewBox="0 0 48 48" aria-hidden="true" fill="none" stroke=${INK}
      stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round">
      <circle cx="24" cy="24" r="24" fill=${background} stroke="none" />
      <${Head} />
      <path d=${eyes} stroke-width="3" />
      <path d=${mouth} />
    </svg>`;
}
