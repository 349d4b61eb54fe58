import { useStateFor } from "../shared/hooks.js";
import { classes, given, html, mount, Problem, useState } from "../shared/ui.js";
import { ACTIVITIES, Offers } from "./activities.js";
import { Roster } from "./roster.js";
import { useWall } from "./use-wall.js";
import { WallExperts } from "./wall-experts.js";
import { WallHeat } from "./wall-heat.js";
import { WallMajority } from "./wall-majority.js";

const VIEWS = { majority: WallMajority, heat: WallHeat, experts: WallExperts };
const NAMES_SHOWN = 60;

/** How to get in. It stays on the wall, small, for whoever comes late.
 * @param {{wall: Wall, large?: boolean}} props */
function Door({ wall: { code, members, locked }, large }) {
  const present = members.filter((member) => member.present);
  return html`<section class=${classes("door", large && "card large-door")} aria-label="How to join">
    ${large && given.qr && html`<img src=${given.qr} alt="A QR code that opens this room" />`}
    <div class="way-in">
      ${
        given.address
          ? html`<p>Go to <b data-testid="join-address">${given.address.replace(/^https:\/\//, "")}/join</b></p>`
          : html`<p class="problem"><b>Phones cannot connect yet.</b> ${large && html`The server listens only on this computer. Stop it, join the same network as the phones, and run <code>chipgame serve --share</code>. This room will still be here.`}</p>`
      }
      <p>${locked ? "Locked" : "Code"} <b class="code" data-testid="room-code">${code}</b></p>
      <p><b class="figure heads" data-testid="head-count">${present.length}</b> joined</p>
    </div>
    ${
      large &&
      html`<ul class="names" aria-label="Latest to join">${present
        .slice(-NAMES_SHOWN)
        .reverse()
        .map(({ number, nickname }) => html`<li key=${number}><bdi>${nickname}</bdi></li>`)}</ul>`
    }
  </section>`;
}

mount(() => {
  const { wall, command, problem } = useWall(given.room);
  const [choosing, setChoosing] = useStateFor(wall?.stage, false);
  const [managing, setManaging] = useState(false);
  if (!wall) return html`<${Problem} text=${problem} />`;
  const { activity } = wall;
  const inLobby = choosing || !activity;
  return html`<div class="stack wall">
    <div class="row spread">
      <h1>${activity && !choosing ? ACTIVITIES[activity.kind].title : "Join on your phone"}</h1>
      ${!inLobby && html`<${Door} wall=${wall} />`}
      <div class="tools">
        ${activity && html`<button type="button" class="quiet" onClick=${() => setChoosing(!choosing)}>${choosing ? "Back to the game" : "Activities"}</button>`}
        <button type="button" class="quiet" aria-expanded=${managing} onClick=${() => setManaging(!managing)}>Members</button>
        <button type="button" class="quiet" disabled=${!wall.undoable} onClick=${() => command("undo")}>Undo</button>
      </div>
    </div>
    <${Problem} text=${problem} />
    ${managing && html`<${Roster} wall=${wall} command=${command} />`}
    ${inLobby && html`<${Door} wall=${wall} large />`}
    ${
      inLobby
        ? html`<${Offers} onStart=${(/** @type {object} */ fields) => command("start", fields)} />`
        : html`<${VIEWS[activity.kind]} wall=${wall} activity=${activity} command=${command} />`
    }
  </div>`;
});
