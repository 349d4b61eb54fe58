// A classic script, run before the first paint so that a chosen theme never flashes the other.
{
  const look = document.documentElement.dataset;
  // An embed has no masthead, and stores nothing.
  const embedded = "embedded" in look;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const chosen = { theme: "", projector: "" };
  const show = () => {
    look.theme = chosen.theme || (systemIsDark.matches ? "dark" : "light");
    look.projector = chosen.projector;
  };
  /** Where storage is blocked, a choice lasts as long as the page. @param {(storage: Storage) => void} use */
  const withStorage = (use) => {
    try {
      if (!embedded) use(localStorage);
    } catch (_blocked) {}
  };
  /** @param {"theme" | "projector"} name @param {string} value */
  const choose = (name, value) => {
    chosen[name] = value;
    show();
    withStorage((storage) => storage.setItem(`chipgame.${name}`, value));
  };
  withStorage((storage) => {
    chosen.theme = storage.getItem("chipgame.theme") || "";
    chosen.projector = storage.getItem("chipgame.projector") || "";
  });
  show();
  systemIsDark.addEventListener("change", show);
  addEventListener("DOMContentLoaded", () => {
    if (embedded) return;
    const [menu, theme, projector] = document.querySelectorAll(".masthead button");
    const showPressed = () => projector.setAttribute("aria-pressed", String(look.projector === "on"));
    showPressed();
    menu.addEventListener("click", () => {
      menu.setAttribute("aria-expanded", String(menu.getAttribute("aria-expanded") !== "true"));
    });
    theme.addEventListener("click", () => choose("theme", look.theme === "dark" ? "light" : "dark"));
    projector.addEventListener("click", () => {
      choose("projector", look.projector === "on" ? "" : "on");
      showPressed();
    });
  });
}
