// A game that the server keeps. Every connect, and every refusal, fetches it whole.
import { OFFLINE, send, useSocket } from "../shared/socket.js";
import { useRef, useState } from "../shared/ui.js";

/** @typedef {ReturnType<typeof useSavedGame>} Connection */

/** @param {string} id */
export function useSavedGame(id) {
  const [game, setGame] = useState(/** @type {SavedGame | null} */ (null));
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const current = useRef(game);

  /** Take a snapshot, or an update to the revision that we hold. @param {any} news */
  function receive(news) {
    const held = current.current;
    if (news.game !== id || (held && news.revision < held.revision + Number(!news.settings))) return;
    if (news.settings) {
      // A snapshot of what we already hold keeps its steps, and with them any split that is half made.
      current.current = held?.revision === news.revision ? held : news;
    } else if (held && news.revision === held.revision + 1) {
      current.current = { ...held, revision: news.revision, steps: [...held.steps.slice(0, news.kept), ...news.steps] };
    } else join();
    setGame(current.current);
  }

  const join = () =>
    send("game:join", { game: id }).then(receive, (error) => current.current || setProblem(error.message));
  const lost = useSocket({
    connect: () => {
      setProblem("");
      join();
    },
    "game:update": receive,
    "game:reseated": join,
  });

  /** Returns the answer, or nothing if it was refused. @param {string} event @param {object} [fields] */
  async function act(event, fields) {
    setBusy(true);
    try {
      const answer = await send(event, { game: id, revision: current.current?.revision, ...fields });
      setProblem("");
      if (answer.steps) receive(answer);
      return answer;
    } catch (error) {
      setProblem(/** @type {Error} */ (error).message);
      await join();
    } finally {
      setBusy(false);
    }
  }

  return { game, act, busy: busy || lost, problem: lost ? OFFLINE : problem };
}
