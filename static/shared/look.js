// A classic script, run before the first paint so that a chosen theme never flashes the other.
{
  const look = document.documentElement.dataset;
  /** @param {"theme" | "projector"} name @param {string} value */
  const choose = (name, value) => {
    look[name] = value;
    localStorage.setItem(`chipgame.${name}`, value);
  };
  addEventListener("DOMContentLoaded", () => {
    const [menu, theme, projector] = document.querySelectorAll(".masthead button");
    projector.ariaPressed = String(look.projector === "on");
    menu.addEventListener("click", () => {
      menu.ariaExpanded = String(menu.ariaExpanded !== "true");
    });
    theme.addEventListener("click", () => {
      const dark = look.theme ? look.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
      choose("theme", dark ? "light" : "dark");
    });
    projector.addEventListener("click", () => {
      choose("projector", look.projector === "on" ? "" : "on");
      projector.ariaPressed = String(look.projector === "on");
    });
  });
  for (const name of ["theme", "projector"]) look[name] = localStorage.getItem(`chipgame.${name}`) ?? "";
}
