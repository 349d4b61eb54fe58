// The teacher's connection. A whole view comes with each step; joins, votes and results trickle in between.
import { OFFLINE, send, useSocket } from "../shared/socket.js";
import { useRef, useState } from "../shared/ui.js";

/** @param {string} room */
export function useWall(room) {
  const [view, setView] = useState(/** @type {Wall | null} */ (null));
  const [problem, setProblem] = useState("");
  // These may overtake a view that was made before them, so they are kept beside it and merged for each drawing.
  const { current: since } = useRef({
    members: /** @type {(Member & {revision: number})[]} */ ([]),
    votes: /** @type {{member: number, revision: number}[]} */ ([]),
    finishes: /** @type {Finish[]} */ ([]),
    frame: 0,
  });
  const [, redraw] = useState({});
  /** @template T @param {T[]} list */
  const collect = (list) => (/** @type {T} */ news) => {
    list.push(news);
    // Hundreds of votes can arrive within one frame.
    since.frame ||= requestAnimationFrame(() => {
      since.frame = 0;
      redraw({});
    });
  };
  /** @param {Wall} next */
  const receive = (next) => setView((held) => (held && held.revision > next.revision ? held : next));
  const host = () => send("room:host", { room }).then(receive, (error) => setProblem(error.message));
  const lost = useSocket({
    connect: () => {
      setProblem("");
      host();
    },
    "room:wall": receive,
    "room:member": collect(since.members),
    "room:voted": collect(since.votes),
    "room:finish": collect(since.finishes),
  });

  /** @type {Command} */
  async function command(name, fields) {
    try {
      receive(await send(`room:${name}`, { room, stage: view?.stage, ...fields }));
      setProblem("");
      return true;
    } catch (error) {
      await host();
      setProblem(/** @type {Error} */ (error).message);
      return false;
    }
  }

  /** @param {Wall} base @returns {Wall} */
  function merged(base) {
    /** @template {{revision: number}} T @param {T[]} list */
    const later = (list) => list.filter(({ revision }) => revision > base.revision);
    const heat = base.activity?.kind === "heat" && base.activity.id;
    return {
      ...base,
      members: [
        ...new Map([...base.members, ...later(since.members)].map((member) => [member.number, member])).values(),
      ],
      voted: [...new Set([...base.voted, ...later(since.votes).map(({ member }) => member)])],
      finishes: [
        ...new Map([...base.finishes, ...since.finishes].map((finish) => [finish.game, finish])).values(),
      ].filter((finish) => finish.heat === heat),
    };
  }

  return { wall: view && merged(view), command, problem: lost ? OFFLINE : problem };
}
