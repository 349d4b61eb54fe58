import { costInWords } from "../board/hint.js";
import { usePlayback } from "../board/playback.js";
import { usePractice } from "../board/practice.js";
import { Table } from "../board/table.js";
import { counted } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { address, classes, given, html, mount, Problem, useLayoutEffect, useState } from "../shared/ui.js";
import { markSolved, solvedPuzzles } from "./progress.js";

/** @typedef {{game: Variant, bins: string[], value: number, level: number, number?: number, day?: string}} Puzzle */

const query = new URLSearchParams(location.search);
const asked = query.has("level") ? { level: query.get("level"), number: query.get("number") ?? 0 } : {};

/** @param {{level: number, number?: number, day?: string}} puzzle */
const nameOf = ({ level, number, day }) => day ?? `${level}-${number}`;

/** @type {{level: number, number: number}[]} */
const COURSE = given.levels.flatMap((/** @type {string} */ _, /** @type {number} */ level) =>
  Array.from({ length: given.each }, (_, number) => ({ level, number })),
);

/** @param {{puzzle: Puzzle, practice: ReturnType<typeof usePractice>, onSolved: () => void}} props */
function Attempt({ puzzle, practice: { game, rewind, ...moving }, onSolved }) {
  const view = /** @type {NonNullable<typeof game>} */ (game);
  const playback = usePlayback(view);
  const tried = view.moves[0];
  const { answer, problem } = useAnswer(tried ? "/api/hint" : null, {
    game: puzzle.game,
    bins: puzzle.bins,
    tries: [tried],
  });
  const solved = answer?.costs[0].upper === 0;
  useLayoutEffect(() => {
    if (solved) onSolved();
  }, [solved]);
  const task =
    puzzle.game === "ulam"
      ? `finishes in ${counted(puzzle.value, "question")}`
      : `forces ${counted(puzzle.value, "mistake")}`;
  const done = solvedPuzzles();
  const here = COURSE.findIndex((each) => nameOf(each) === nameOf(puzzle));
  const next = [...COURSE.slice(here + 1), ...COURSE].find(
    (each) => !done.includes(nameOf(each)) && nameOf(each) !== nameOf(puzzle),
  );
  const [helped, setHelped] = useState(false);
  return html`<h2>Find the split that still ${task}.</h2>
    <${Table} game=${view} playback=${playback} seats=${tried ? [] : ["paul"]} ...${moving}
      without=${["history", "reasons", ...(helped || tried ? [] : ["weights", "hints"])]}
      prompt=${tried ? "Carol has made her best reply." : "Cutting every bin in half is not good enough here."}
      tools=${!helped && !tried && html`<button type="button" class="quiet" onClick=${() => setHelped(true)}>Show the weights</button>`}>
      <${Problem} text=${problem} />
      ${
        answer &&
        html`<div class=${classes("row spread", solved ? "notice" : "problem")} role="status" data-testid="verdict">
        <p>${solved ? html`<b>Solved!</b> Whatever Carol does, this split ${task}.` : html`<b>Not quite.</b> That split gives away ${costInWords(answer.costs[0], puzzle.game)}.`}</p>
        ${
          solved
            ? html`<span class="row">
              ${next && html`<a class="button primary" href=${address("/puzzles", next)}>Next puzzle</a>`}
              <a class="button" href=${address("/play", { game: puzzle.game, bins: puzzle.bins, seat: "paul", bot: "optimal" })}>Play it out</a>
            </span>`
            : html`<button type="button" class="primary" onClick=${() => {
                rewind(0);
                playback.catchUp();
              }}>Try again</button>`
        }
      </div>`
      }
    <//>`;
}

/** @param {{puzzle: Puzzle, onSolved: () => void}} props */
function Loaded({ puzzle, onSolved }) {
  const practice = usePractice({ game: puzzle.game, bins: puzzle.bins, carol: "optimal" });
  return practice.game
    ? html`<${Attempt} puzzle=${puzzle} practice=${practice} onSolved=${onSolved} />`
    : html`<${Problem} text=${practice.problem} />`;
}

mount(() => {
  const { answer: puzzle, problem } = useAnswer("/api/puzzle", asked);
  const [done, setDone] = useState(solvedPuzzles);
  const onSolved = () => {
    markSolved(nameOf(puzzle));
    setDone(solvedPuzzles());
  };
  const days = done.filter((name) => name.length > 5).length;
  const title = !puzzle
    ? "Puzzles"
    : puzzle.day
      ? `Daily puzzle · ${puzzle.day} · ${given.levels[puzzle.level]}`
      : `${given.levels[puzzle.level]} puzzle ${puzzle.number + 1}`;
  return html`<div class="stack puzzles">
    <h1 class="eyebrow">${title}${puzzle && done.includes(nameOf(puzzle)) && " · solved"}</h1>
    <${Problem} text=${problem} />
    <div class="stack puzzle">${puzzle ? html`<${Loaded} puzzle=${puzzle} onSolved=${onSolved} />` : !problem && html`<p class="faint">Setting the puzzle…</p>`}</div>
    <nav class="card stack" aria-label="All puzzles">
      <p class="row spread"><a href=${address("/puzzles")}>Today's puzzle</a> <span class="faint small">${done.length - days} of ${COURSE.length} solved, and ${counted(days, "daily puzzle")}</span></p>
      ${given.levels.map(
        (/** @type {string} */ level, /** @type {number} */ index) => html`<div class="level"><b>${level}</b><ol>
        ${COURSE.filter((each) => each.level === index).map((each) => {
          const isDone = done.includes(nameOf(each));
          return html`<li><a href=${address("/puzzles", each)} class=${classes(isDone && "done")} aria-current=${puzzle && nameOf(puzzle) === nameOf(each)}
            aria-label="${level} ${each.number + 1}${isDone ? ", solved" : ""}">${isDone ? "✓" : each.number + 1}</a></li>`;
        })}
      </ol></div>`,
      )}
    </nav>
  </div>`;
});
