import { send, useSocket } from "../shared/socket.js";
import { address, given, html, mount, Problem, useState } from "../shared/ui.js";
import { dated } from "../shared/words.js";
import { ACTIVITIES } from "./activities.js";

mount(() => {
  const [problem, setProblem] = useState("");
  const [ready, setReady] = useState(false);
  useSocket({ connect: () => setReady(true) });
  const open = () =>
    send("room:open", {}).then(
      ({ room }) => location.assign(address(`/class/${room}`)),
      (error) => setProblem(error.message),
    );
  return html`<div class="stack lobby">
    <h1>Teach a class</h1>
    <p class="lead">Put this page on the projector. Students join from their phones with a nickname: no accounts, and no internet needed.</p>
    <${Problem} text=${problem} />
    <p class="row">
      <button type="button" class="primary large" disabled=${!ready} onClick=${open}>Open a room</button>
      <a class="button large" href=${address("/join")}>I am a student</a>
    </p>
    <ul class="offers">${Object.values(ACTIVITIES).map(({ title, about }) => html`<li class="card stack"><h2>${title}</h2><p class="faint">${about}</p></li>`)}</ul>
    <p>To plan the half hour: <a href=${address("/lesson")}>the lesson</a>, its <a href=${address("/lesson/guide")}>teacher's guide</a> and a <a href=${address("/lesson/worksheet")}>worksheet</a>.</p>
    ${
      given.rooms.length > 0 &&
      html`<section class="stack">
      <h2>Your rooms</h2>
      <ul>${given.rooms.map(
        (/** @type {{room: string, code: string, touched: number}} */ { room, code, touched }) =>
          html`<li><a href=${address(`/class/${room}`)}>${code}</a> <span class="faint">last used ${dated(touched)}</span></li>`,
      )}</ul>
      ${given.keptDays > 0 && html`<p class="faint small">A room is deleted after ${given.keptDays} days without use. Download its results before then.</p>`}
    </section>`
    }
  </div>`;
});
