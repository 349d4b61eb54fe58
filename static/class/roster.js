import { address, html, submitting, useState } from "../shared/ui.js";

/** @param {{member: Member, command: Command}} props */
function Entry({ member: { number, nickname }, command }) {
  const [name, setName] = useState(/** @type {string | null} */ (null));
  const rename = async () => (await command("rename", { member: number, nickname: name })) && setName(null);
  return name === null
    ? html`<li class="row">
        <bdi>${nickname}</bdi>
        <button type="button" class="quiet" aria-label="Rename ${nickname}" onClick=${() => setName(nickname)}>Rename</button>
        <button type="button" class="quiet" aria-label="Remove ${nickname}" onClick=${() => command("remove", { member: number })}>Remove</button>
      </li>`
    : html`<li><form class="copy" onSubmit=${submitting(rename)}>
        <input aria-label="New nickname" value=${name} onInput=${(/** @type {any} */ event) => setName(event.target.value)} />
        <button>Save</button>
      </form></li>`;
}

/** @param {{wall: Wall, command: Command}} props */
export function Roster({ wall: { room, members, locked }, command }) {
  return html`<section class="card stack" aria-label="Members">
    <p class="row">
      <button type="button" onClick=${() => command("lock", { locked: !locked })}>${locked ? "Unlock the room" : "Lock the room"}</button>
      <a class="button" href=${address(`/class/${room}/results.csv`)} download>Download results</a>
      <span class="faint">${locked ? "Nobody new can join." : "A removed student can join again, unless the room is locked."}</span>
    </p>
    <ul class="roster">${members.map((member) => member.present && html`<${Entry} key=${member.number} member=${member} command=${command} />`)}</ul>
  </section>`;
}
