// Chapter 3: a chip's weight counts its futures.
import { Board } from "../board/board.js";
import { binHeading } from "../board/columns.js";
import { useDraft } from "../board/draft.js";
import { SplitControls } from "../board/split-controls.js";
import { counted } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { classes, html, Problem, useState } from "../shared/ui.js";
import { Cells } from "./cells.js";
import { DraftBoard, Point, twoTo, W } from "./slide.js";

/** One chip, in the bin that leaves it `spare` lives. Weights past `seen` lives are left to be guessed.
 * @param {{scale: Scale, spare: number, seen: number, onChoose: (spare: number) => void}} props */
function OneChip({ scale: { q, each }, spare, seen, onChoose }) {
  const lies = each.length - 1;
  const columns = each.map((weight, bin) => ({
    ...binHeading(bin, lies, "mistake"),
    cells: [bin === lies - spare ? { count: 1n, chips: ["1"] } : { count: 0n, chips: [] }],
    foot: html`${W(q)} = <b>${lies - bin <= seen ? weight : "?"}</b>`,
  }));
  /** @param {number} lives */
  const choice = (lives) => html`
    <button type="button" class=${classes(lives === spare && "primary")} aria-pressed=${lives === spare}
      onClick=${() => onChoose(lives)}>${lives} to spare</button>`;
  return html`
    <div class="spare">
      <${Board} columns=${columns} lanes=${[{ side: "none", label: "" }]} />
      <div class="stack" role="group" aria-label="Lives to spare">${[...each.keys()].map(choice)}</div>
    </div>`;
}

/** @param {string} slip "1" for a round that the chip gets wrong */
const mark = (slip) => (slip === "1" ? html`<i class="slip">✗</i>` : html`<i>✓</i>`);

/** The futures with `wrong` mistakes. @param {{futures: string[], wrong: number, lit: boolean}} props */
function Heap({ futures, wrong, lit }) {
  const rows = futures.map(
    (future, rank) =>
      html`<span class="future" style="--rank:${futures.length - rank}">${[...future].map(mark)}</span>`,
  );
  return html`
    <div class=${classes("heap", lit && "lit")}>
      ${rows}
      <p><b class="figure">${futures.length}</b> <span>with ${wrong} ✗</span></p>
    </div>`;
}

/** @param {ChipFutures} facts */
export function Futures({ scale, groups, binomials }) {
  const [{ spare, seen }, setLives] = useState({ spare: 0, seen: 0 });
  const weight = scale.each[scale.each.length - 1 - spare];
  const addition = spare > 0 && `${binomials.slice(0, spare + 1).join(" + ")} = `;
  /** @param {number} lives */
  const give = (lives) => setLives({ spare: lives, seen: Math.max(seen, lives) });
  const point = html`
    <b>With ${spare} to spare it weighs ${weight}.</b> The columns are a row of Pascal's triangle, and that is where
    the binomials come from. The board's weight ${W("q")} adds up every chip, looking q rounds ahead.`;
  return html`
    <div class="telling">
      <p>
        Look ${scale.q} rounds ahead. In each a chip is right or wrong, so it has ${groups.flat().length} futures.
        Its weight is the number of those in which it stays in.
      </p>
      <p class="symbols">C(${scale.q}, ≤${spare}) = ${addition}${weight}</p>
      <p class="task">Give the chip lives to spare, and watch its futures light up.</p>
    </div>
    <div class="stage pascal">
      <${OneChip} scale=${scale} spare=${spare} seen=${seen} onChoose=${give} />
      <div class="rim">
        <div class="baize heaps" role="img"
          aria-label="The futures by number of mistakes: ${binomials.join(", ")}. The chip stays in for ${weight}.">
          ${groups.map((futures, wrong) => html`<${Heap} futures=${futures} wrong=${wrong} lit=${wrong <= spare} />`)}
        </div>
      </div>
    </div>
    <${Point} text=${seen > 0 && point} />`;
}

/** @param {SharedOut} cover */
function sharingPoint({ q, sides: [zero, one], weight, bare, ones }) {
  if (!ones.length) return null;
  const total = `${one} + ${zero} = ${weight}`;
  if (!bare) {
    return html`
      <b>${total}, and every future is covered.</b> Whatever the next ${q} outcomes are, a chip is left. So Paul is
      free to contradict Carol ${q} times in a row.`;
  }
  const why =
    one === zero
      ? "This round is level, but it leaves chips that Paul cannot share evenly later. Try another."
      : "Counters change sides, but none is made or lost. A split only shares the weight out.";
  return html`<b>${total}, with ${counted(bare, "future")} bare.</b> ${why}`;
}

/** @param {SharingStep} facts */
export function Sharing({ position, bound: q, scales, unsplit }) {
  const draft = useDraft(position, position);
  const [lit, setLit] = useState(/** @type {string | undefined} */ (undefined));
  const chips = [...draft.choice.ones];
  const { latest, problem, retry } = useAnswer(chips.length ? "/api/lesson/sharing" : null, { chips });
  /** @type {SharedOut} */
  const cover = (chips.length && latest) || unsplit;
  /** @param {PointerEvent} event */
  const light = (event) => setLit(/** @type {HTMLElement} */ (event.target).dataset.chip);
  return html`
    <div class="telling">
      <p>
        Here are all ${twoTo(q)} ways that the next ${q} outcomes can go. Each chip puts a counter on every future
        that it would outlast. Paul wants a counter on all of them.
      </p>
      <p class="symbols">${W(q)} = ${W(q - 1)}(if 1) + ${W(q - 1)}(if 0)</p>
      <p class="task">You are Paul. Tap chips to change their vote, until no future is bare.</p>
    </div>
    <div class=${classes("stage sharing", problem && "outdated")}>
      <div class="stack" onPointerOver=${light} onPointerLeave=${() => setLit(undefined)}>
        <${DraftBoard} position=${position} draft=${draft} scale=${scales[q]} />
        <${SplitControls} game="prediction" draft=${draft} />
        <p class="faint small">The computer makes Paul's later splits.</p>
        <${Problem} text=${problem} onRetry=${retry} />
      </div>
      <${Cells} cover=${cover} columns=${4} aspect=${1.75} lit=${lit} onLight=${setLit} />
    </div>
    <${Point} text=${!problem && sharingPoint(cover)} />`;
}
