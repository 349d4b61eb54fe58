/** For a page that lists a person's games or stars. Brought out of memory by Back, it would show them as they were. */
export const reloadOnReturn = () => addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
