// The room's members, as the wall shows them.

/** @param {Wall} wall */
export const presentIn = (wall) => wall.members.filter((member) => member.present);

/** Each member's name for the projector. A removed student's work stays there, and their nickname does not.
 * @param {Wall} wall @returns {(member: number) => string} */
export function namer(wall) {
  const names = new Map(presentIn(wall).map(({ number, nickname }) => [number, nickname]));
  return (member) => names.get(member) ?? "(removed)";
}
