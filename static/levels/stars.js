import { classes, html } from "../shared/ui.js";

export const MOST_STARS = 3;
/** A game with this many has met its goal. */
export const MET = 2;

const OUTLINE = "M12 2l3 6.4 7 .9-5.1 4.8 1.3 6.9-6.2-3.4-6.2 3.4 1.3-6.9L2 9.3l7-.9z";

/** @param {{lit: boolean}} props */
export const Star = ({ lit }) => html`
  <svg class=${classes("star", lit && "lit")} viewBox="0 0 24 24" aria-hidden="true"><path d=${OUTLINE} /></svg>`;

/** @param {{count: number, label?: string}} props */
export const Stars = ({ count, label = `${count} of ${MOST_STARS} stars` }) => html`
  <span class="stars" role="img" aria-label=${label}>
    ${Array.from({ length: MOST_STARS }, (_, index) => html`<${Star} lit=${index < count} />`)}
  </span>`;
