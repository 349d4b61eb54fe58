// Pascal's rule for one chip: its futures, sorted by their first outcome.
import { classes, html, useState } from "../shared/ui.js";
import { mark } from "./futures.js";
import { Point, W } from "./slide.js";

/** @param {{future: string, onSort: (future: string, side: number) => void}} props */
function Unsorted({ future, onSort }) {
  /** @param {number} side @param {string} label */
  const button = (side, label) => html`
    <button type="button" data-repeats aria-label="${future}: ${label}" onClick=${() => onSort(future, side)}>
      ${label}
    </button>`;
  return html`
    <div class="sorting lit">
      <span class="future">${[...future].map(mark)}</span>
      <div class="row">${button(1, "Right this round")}${button(0, "Wrong this round")}</div>
    </div>`;
}

/** @param {{side: number, futures: string[], spare: number, name: Drawing}} props */
function Part({ side, futures, spare, name }) {
  const rows = futures.map(([first, ...rest]) => html`<span class="future"><s>${first}</s>${rest.map(mark)}</span>`);
  return html`
    <div class=${classes("heap lit", `lane-${side}`)} data-testid="part-${side}">
      <p>${side ? "▲ Right: it stays" : "● Wrong: it moves on"}, with ${spare} to spare</p>
      ${rows}
      <p>${name} <b class="figure">${futures.length}</b></p>
    </div>`;
}

/** @param {PascalsRule} facts */
function rulePoint({ spare, scale: { q, each, stays, moves } }) {
  return html`
    <b>${each[0]} = ${stays[0]} + ${moves[0]}.</b> Strike off the first outcome, and each pile is the chip's weight one
    round later. This is <b>Pascal's rule</b>: C(${q},\u00a0≤${spare}) = C(${q - 1},\u00a0≤${spare}) +
    C(${q - 1},\u00a0≤${spare - 1}).`;
}

/** @param {PascalsRule} facts */
export function Pascal(facts) {
  const { spare, futures, scale } = facts;
  const [{ sorted, missed }, setState] = useState({ sorted: 0, missed: false });
  // The one that begins with a 0 comes in the middle, where it takes some noticing.
  const order = [...futures.slice(1, 3), futures[0], ...futures.slice(3)];
  const done = sorted === order.length;
  /** @param {string} future @param {number} side */
  const sort = (future, side) => {
    const fits = future[0] === `${side}`;
    setState({ sorted: sorted + Number(fits), missed: !fits });
  };
  /** @param {number} side */
  const part = (side) => {
    const pile = order.slice(0, sorted).filter((future) => future[0] === `${side}`);
    const name = done ? html`${W(scale.q - 1)} =` : "So far:";
    return html`<${Part} side=${side} futures=${pile} spare=${spare - 1 + side} name=${name} />`;
  };
  const nudge = missed && html`<b>Look at the first outcome.</b> The chip says 1, so it is right if that is a 1.`;
  return html`
    <div class="telling">
      <p>
        This chip always says 1, and has ${spare} life to spare. So it stays in for ${futures.length} futures
        of ${scale.q} outcomes. Each of them begins with a round in which the chip is right, or wrong.
      </p>
      <p class="symbols">${W(scale.q)} = ${scale.each[0]}</p>
      <p class="task">Sort its futures by what happens in the first round.</p>
    </div>
    <div class="stage">
      <div class="rim">
        <div class="baize parts">
          ${
            done
              ? html`<p class="sorting figure">${scale.each[0]} = ${scale.stays[0]} + ${scale.moves[0]}</p>`
              : html`<${Unsorted} future=${order[sorted]} onSort=${sort} />`
          }
          ${[1, 0].map(part)}
        </div>
      </div>
    </div>
    <${Point} text=${done ? rulePoint(facts) : nudge} done=${done}
      demo=${() => setState({ sorted: order.length, missed: false })} />`;
}
