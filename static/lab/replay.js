// A run on a table, replayed on the board with the experts as named chips.
import { Board } from "../board/board.js";
import { binHeading, lanesOf } from "../board/columns.js";
import { Field } from "../shared/forms.js";
import { useStateFor } from "../shared/hooks.js";
import { short, sum } from "../shared/numbers.js";
import { html, submitting, useMemo } from "../shared/ui.js";
import { Player, useMoments } from "./player.js";

// A round's moments: the votes, the outcome, and the hop.
const HOLD = [900, 700, 600];
const NEAR_BINS = 3;

/** The experts' bins and the algorithm's score, before each round and after the last.
 * @param {TableWindow} window @param {string} algorithm */
function standings({ advice, outcomes, expert_mistakes: before, runs }, algorithm) {
  const { mistakes, predictions, counted } = runs[algorithm];
  const all = [{ bins: counted ?? before, score: mistakes }];
  for (const [round, outcome] of outcomes.entries()) {
    const [{ bins, score }, cost] = [all[round], Math.abs(predictions[round] - outcome)];
    const heeded = !counted || cost > 0;
    const after = bins.map((bin, expert) => bin + Number(heeded && advice[round][expert] !== `${outcome}`));
    all.push({ bins: after, score: score + cost });
  }
  return all;
}

/** The bins from `lead` on, one column for all the later ones, and one for the chips that are out.
 * @param {number[]} bins @param {string} votes @param {string} sides @param {number} lead @param {number} lies */
function binWindow(bins, votes, sides, lead, lies) {
  const near = lies > NEAR_BINS + 1 ? NEAR_BINS : lies;
  const first = Math.min(lead, lies - near);
  const edges = Array.from({ length: near + 1 }, (_, step) => first + step);
  return [...edges, lies + 1].map((low, index, lows) => {
    const high = (lows[index + 1] ?? Number.POSITIVE_INFINITY) - 1;
    const lumped = low < high && low <= lies && { name: html`B<sub>${low}+</sub>`, note: "further back", out: true };
    const cells = [...sides].map((side) => {
      const chips = bins.flatMap((bin, chip) => (bin >= low && bin <= high && votes[chip] === side ? [`${chip}`] : []));
      return { count: BigInt(chips.length), chips };
    });
    // Where the bins run down the page, the foot makes a crowded one tall enough to read its names.
    const foot = html`<div class="room" style="--chips:${sum(cells.map(({ count }) => count))}"></div>`;
    return { ...(lumped || binHeading(low, lies, "mistake")), cells, foot };
  });
}

/** @param {{table: TableComparison, run: TableRun, onStart: (start: number) => void}} props */
export function Replay({ table, run: { algorithm, title }, onStart }) {
  const { window, lies } = table;
  const { start, advice, outcomes, labels, experts, runs } = window;
  const all = useMemo(() => standings(window, algorithm), [window, algorithm]);
  const moments = useMoments(window, 0, HOLD.length * outcomes.length - 1, (moment) => HOLD[moment % HOLD.length]);
  const [from, setFrom] = useStateFor(
    window,
    `${start + outcomes.length < table.rounds ? start + outcomes.length + 1 : 1}`,
  );
  const [round, beat] = [Math.floor(moments.at / HOLD.length), moments.at % HOLD.length];
  const [outcome, prediction] = [outcomes[round], runs[algorithm].predictions[round]];
  const [before, after] = [all[round], all[round + 1]];
  const abstains = useMemo(() => advice.some((votes) => votes.includes("?")), [window]);
  const lanes = [...lanesOf("prediction"), ...(abstains ? [{ side: "none", label: "no vote" }] : [])];
  const { bins } = beat === 2 ? after : before;
  const columns = binWindow(bins, advice[round], "10?".slice(0, lanes.length), Math.min(...before.bins), lies);
  const [conservative, right] = [runs[algorithm].counted, prediction === outcome];
  const ignored = conservative && right;
  const verdict =
    algorithm === "binning" ? `That costs ${short(Math.abs(prediction - outcome))}.` : right ? "Right." : "A mistake.";
  const position = `Round ${short(start + round + 1)} of ${short(table.rounds)}`;
  return html`<section class="stack replay">
    <div class="row spread">
      <h2>${title} on the board</h2>
      <p>${position}${labels[round] && html` · <bdi>${labels[round]}</bdi>`} · Mistakes <b class="figure" data-testid="score">${short((beat ? after : before).score)}</b></p>
    </div>
    <${Player} moments=${moments} each=${HOLD.length} label=${position} />
    <p class="story" aria-live=${moments.playing ? "off" : "polite"}>${title} predicts <b>${short(prediction.toFixed(3))}</b>.
      ${beat > 0 && html` The outcome is <b>${outcome}</b>. <b class=${right ? "good" : "bad"}>${verdict}</b>${ignored && " No chip moves."}`}</p>
    <${Board} columns=${columns} lanes=${lanes} wrong=${beat === 1 && !ignored ? [1 - outcome, "none"] : []} label=${(/** @type {string} */ chip) => experts[Number(chip)]} />
    <details><summary>The chips as a list</summary><ul class="roll">
      ${experts.map((name, chip) => {
        const vote = advice[round][chip];
        return html`<li><b><bdi>${name}</bdi></b> ${vote === "?" ? "has no vote" : `says ${vote}`}, ${bins[chip] > lies ? "out" : html`in B<sub>${bins[chip]}</sub>`}</li>`;
      })}
    </ul></details>
    <p class="faint small">
      ${conservative ? `${title} counts an expert's mistake only in the rounds where it is wrong itself. ` : "A chip's bin is the number of mistakes that its expert has made. "}
      A chip is out once it passes ${`k\u00a0=\u00a0${short(lies)}`}.
      ${experts.length < table.expert_count && ` All ${short(table.expert_count)} experts vote, and the board shows the ${experts.length} that end best.`}
    </p>
    ${
      outcomes.length < table.rounds &&
      html`<form class="choices" onSubmit=${submitting(() => onStart(Number(from) - 1))}>
      <${Field} label="Replay from round" type="number" required min="1" max=${table.rounds} value=${from} onChange=${setFrom} />
      <button>Load those rounds</button>
    </form>`
    }
  </section>`;
}
