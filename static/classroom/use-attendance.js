// A student's connection: the room as everybody sees it, and what only this phone is told.
import { OFFLINE, send, useSocket } from "../shared/socket.js";
import { useState } from "../shared/ui.js";

/** Answers and broadcasts can cross on the way, so the later of two always wins.
 * @template {{revision: number} | null} T @param {T} next */
const later = (next) => (/** @type {T} */ held) => (held && next && held.revision > next.revision ? held : next);

/** @param {Attendance} first what the page came with */
export function useAttendance(first) {
  const [room, setRoom] = useState(/** @type {Room} */ (first));
  const [you, setYou] = useState(first.you);
  const [failure, setFailure] = useState(/** @type {{text: string, retry?: () => void} | null} */ (null));

  /** @param {string} event @param {object} [fields] @param {() => void} [retry] */
  async function act(event, fields, retry) {
    try {
      const answer = await send(event, { room: first.room, ...fields });
      setFailure(null);
      if ("stage" in answer) setRoom(later(answer));
      setYou(later(answer.you));
    } catch (error) {
      setFailure({ text: /** @type {Error} */ (error).message, retry });
    }
  }

  const resume = () => {
    act("room:join", {}, resume);
  };
  const lost = useSocket({
    connect: resume,
    "room:state": (next) => {
      setFailure(null);
      setRoom(later(next));
    },
    "room:you": (next) => setYou(later(next)),
  });

  return {
    room,
    you,
    trouble: lost ? { text: OFFLINE } : { text: failure?.text, onRetry: failure?.retry },
    /** @param {string} nickname */
    join: (nickname) => act("room:join", { nickname }),
    /** @param {number} choice */
    vote: (choice) => act("room:vote", { poll: room.activity?.poll?.number, choice }),
  };
}
