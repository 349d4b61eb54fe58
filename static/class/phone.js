import { Field } from "../shared/forms.js";
import { OFFLINE, send, useSocket } from "../shared/socket.js";
import { address, given, html, mount, Problem, submitting, useState } from "../shared/ui.js";
import { ACTIVITIES } from "./activities.js";
import { PHONE_VIEWS } from "./phone-activities.js";

function EnterCode() {
  const [code, setCode] = useState(given.code ?? "");
  return html`<form class="card narrow stack" action=${address("/join")}>
    <h1>Join a room</h1>
    <${Field} label="The code on the wall" name="code" class="code" required autocapitalize="characters" spellcheck=${false} value=${code} onChange=${setCode} />
    <${Problem} text=${given.problem} />
    <button class="primary large">Continue</button>
  </form>`;
}

function InRoom() {
  const [room, setRoom] = useState(/** @type {Room | null} */ (null));
  const [you, setYou] = useState(/** @type {You | null} */ (null));
  const [nickname, setNickname] = useState("");
  const [problem, setProblem] = useState("");
  // Answers and broadcasts can cross on the way, so the later of two always wins.
  /** @param {Room} next */
  const takeRoom = (next) => setRoom((held) => (held && held.stage > next.stage ? held : next));
  /** @param {You | null} next */
  const takeYou = (next) =>
    setYou((held) =>
      held && next && held.revision > next.revision ? held : (next ?? (held && { ...held, present: false })),
    );
  /** @param {string} event @param {object} [fields] */
  const act = (event, fields) =>
    send(event, { room: given.room, ...fields }).then(
      (answer) => {
        setProblem("");
        if ("stage" in answer) takeRoom(answer);
        takeYou(answer.you);
      },
      (error) => setProblem(error.message),
    );
  const lost = useSocket({
    connect: () => act("room:join"),
    "room:state": (next) => {
      setProblem("");
      takeRoom(next);
    },
    "room:you": takeYou,
  });
  const trouble = html`<${Problem} text=${lost ? OFFLINE : problem} />`;
  if (!room) return trouble;
  if (!you?.present) {
    return html`<form class="card narrow stack" onSubmit=${submitting(() => act("room:join", { nickname }))}>
      <h1>Room ${room.code}</h1>
      ${you && html`<p class="notice" role="status">The teacher removed you from the room. You can join again.</p>`}
      <${Field} label="Nickname" required dir="auto" value=${nickname} onChange=${setNickname} />
      ${trouble}
      <button class="primary large">Join</button>
    </form>`;
  }
  const { activity } = room;
  const poll = activity?.poll?.number;
  return html`<div class="stack phone">
    <h1 class="eyebrow">${activity ? ACTIVITIES[activity.kind].title : `Room ${room.code}`} · <bdi data-testid="nickname">${you.nickname}</bdi></h1>
    ${trouble}
    ${
      activity
        ? html`<${PHONE_VIEWS[activity.kind]} activity=${activity} you=${you} vote=${you.poll === poll ? you.vote : null}
          onVote=${(/** @type {number} */ choice) => act("room:vote", { poll, choice })} />`
        : html`<section class="card narrow stack waiting">
          <img src=${address("/static/shared/chip.svg")} alt="" width="96" height="96" />
          <h2>You are in</h2>
          <p>The game will appear here when the teacher starts it.</p>
        </section>`
    }
  </div>`;
}

mount(given.room ? InRoom : EnterCode);
