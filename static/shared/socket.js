import { io } from "../vendor/socket.io.js";
import { address, useEffect, useRef, useState } from "./ui.js";

const socket = io({
  path: address("/socket.io"),
  transports: ["websocket", "polling"],
  tryAllTransports: true,
  reconnectionDelay: 300,
  reconnectionDelayMax: 2000,
});

export const OFFLINE = "The connection is down. Reconnecting…";

/** Send an event and wait for its answer. A refusal is thrown with its reason.
 * Nothing is queued while offline: it would be stale by the time it was sent.
 * @param {string} event @param {object} fields @returns {Promise<any>} */
export async function send(event, fields) {
  if (!socket.connected) throw new Error("That was not sent, as the connection is down. Try again in a moment.");
  const lost = { ok: false, error: "The server did not answer in time. Check that it went through." };
  const answer = await socket
    .timeout(8000)
    .emitWithAck(event, fields)
    .catch(() => lost);
  if (!answer.ok) throw new Error(answer.error);
  return answer;
}

/** Listen to events. `connect` also runs at once if the socket is already up, and again when `key` changes.
 * Returns whether the connection has been lost.
 * @param {Record<string, (data?: any) => unknown>} listeners @param {unknown} [key] */
export function useSocket(listeners, key) {
  const latest = useRef(listeners);
  latest.current = listeners;
  const [lost, setLost] = useState(false);
  useEffect(() => {
    /** @type {[string, (data?: any) => unknown][]} */
    const bound = [
      ...Object.keys(listeners).map(
        (event) => /** @type {[string, (data?: any) => unknown]} */ ([event, (data) => latest.current[event](data)]),
      ),
      ["connect", () => setLost(false)],
      ["disconnect", () => setLost(true)],
      ["connect_error", () => setLost(true)],
    ];
    for (const [event, listener] of bound) socket.on(event, listener);
    if (socket.connected) latest.current.connect?.();
    return () => {
      for (const [event, listener] of bound) socket.off(event, listener);
    };
  }, [key]);
  return lost;
}
