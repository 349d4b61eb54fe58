// Chapter 3: a chip's weight counts its futures.
import { Board } from "../board/board.js";
import { binHeading } from "../board/columns.js";
import { useDraft } from "../board/draft.js";
import { SplitControls } from "../board/split-controls.js";
import { counted } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { classes, html, Problem, useState } from "../shared/ui.js";
import { Cells } from "./cells.js";
import { DraftBoard, Slide, twoTo, W } from "./slide.js";

/** @param {{scale: Scale, groups: string[][], binomials: number[]}} facts */
export function Futures({ scale: { q, each }, groups, binomials }) {
  const lies = each.length - 1;
  const [spare, setSpare] = useState(0);
  const [moved, setMoved] = useState(false);
  const columns = each.map((weight, bin) => ({
    ...binHeading(bin, lies, "mistake"),
    cells: [bin === lies - spare ? { count: 1n, chips: ["1"] } : { count: 0n, chips: [] }],
    foot: html`${W(q)} = <b>${bin >= lies - spare || moved ? weight : "?"}</b>`,
  }));
  /** @param {number} lives */
  const give = (lives) => {
    setSpare(lives);
    if (lives === lies) setMoved(true);
  };
  const terms = binomials.slice(0, spare + 1);
  return html`<${Slide} layout="pascal"
    say="Look ${q} rounds ahead. In each a chip is right or wrong, so it has ${groups.flat().length} futures. Its weight is the number of those in which it stays in."
    symbols=${html`C(${q}, ≤${spare}) = ${spare > 0 && `${terms.join(" + ")} = `}${each[lies - spare]}`}
    task="Give the chip lives to spare, and watch its futures light up."
    point=${
      (spare > 0 || moved) &&
      html`<b>With ${spare} to spare it weighs ${each[lies - spare]}.</b> The columns are a row of Pascal's triangle, and that is where the binomials come from. The board's weight ${W("q")} adds up every chip, looking q rounds ahead.`
    }>
    <div class="spare">
      <${Board} columns=${columns} lanes=${[{ side: "none", label: "" }]} />
      <div class="stack" role="group" aria-label="Lives to spare">
        ${each.map((_, lives) => html`<button type="button" class=${lives === spare ? "primary" : ""} aria-pressed=${lives === spare} onClick=${() => give(lives)}>${lives} to spare</button>`)}
      </div>
    </div>
    <div class="rim"><div class="baize heaps" role="img" aria-label="The futures by number of mistakes: ${binomials.join(", ")}. The chip stays in for ${each[lies - spare]}.">
      ${groups.map(
        (futures, wrong) => html`<div class=${classes("heap", wrong <= spare && "lit")}>
        ${futures.map((future, rank) => html`<span class="future" style="--rank:${futures.length - rank}">${[...future].map((slip) => html`<i class=${slip === "1" ? "slip" : ""}>${slip === "1" ? "✗" : "✓"}</i>`)}</span>`)}
        <p><b class="figure">${binomials[wrong]}</b> <span>with ${wrong} ✗</span></p>
      </div>`,
      )}
    </div></div>
  <//>`;
}

/** @param {import("./facts.js").Example} facts */
export function Sharing({ position, bound: q, scales }) {
  const draft = useDraft(position, position);
  const [lit, setLit] = useState(/** @type {string | undefined} */ (undefined));
  const { ones } = draft.choice;
  const { latest, problem } = useAnswer("/api/lesson/sharing", { chips: [...ones] });
  /** @type {import("./facts.js").Cover | undefined} */
  const cover = latest;
  const [zero, one] = [0, 1].map((side) => cover?.cells.slice(side << (q - 1), (side + 1) << (q - 1)).flat().length);
  const total = html`${one} + ${zero} = ${scales[q].weight}`;
  /** @param {PointerEvent} event */
  const point = (event) => setLit(/** @type {HTMLElement} */ (event.target).dataset.chip);
  return html`<${Slide} layout="sharing"
    say=${html`Here are all ${twoTo(q)} ways that the next ${q} outcomes can go. Each chip puts a counter on every future that it would outlast. Paul wants a counter on all of them.`}
    symbols=${html`${W(q)} = ${W(q - 1)}(if 1) + ${W(q - 1)}(if 0)`}
    task="You are Paul. Tap chips to change their vote, until no future is bare."
    point=${
      cover &&
      ones.size > 0 &&
      (cover.bare
        ? html`<b>${total}, with ${counted(cover.bare, "future")} bare.</b> ${one === zero ? "This round is level, but it leaves chips that Paul cannot share evenly later. Try another." : "Counters change sides, but none is made or lost. A split only shares the weight out."}`
        : html`<b>${total}, and every future is covered.</b> Whatever the next ${q} outcomes are, a chip is left. So Paul is free to contradict Carol ${q} times in a row.`)
    }>
    <div class="stack" onPointerOver=${point} onPointerLeave=${() => setLit(undefined)}>
      <${DraftBoard} position=${position} draft=${draft} scale=${scales[q]} />
      <${SplitControls} game="prediction" draft=${draft} />
      <p class="faint small">The computer makes Paul's later splits.</p>
      <${Problem} text=${problem} />
    </div>
    ${cover && html`<${Cells} cover=${cover} columns=${4} aspect=${1.75} ones=${ones} lit=${lit} onLight=${setLit} />`}
  <//>`;
}
