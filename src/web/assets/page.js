// The frame around the two views: which one shows, the theme and the language.

import "./check.js";
import "./explore.js";
import { find, recall, remember } from "./shared.js";

const root = document.documentElement;

function showView() {
  const shown = location.hash === "#explore" ? "explore" : "check";
  for (const view of ["check", "explore"]) {
    find(`#${view}-view`, HTMLElement).hidden = view !== shown;
    find(`nav [href="#${view}"]`, HTMLElement).ariaCurrent = view === shown ? "page" : null;
  }
}

showView();
addEventListener("hashchange", showView);

root.dataset.theme = recall("theme") ?? "";
find("#theme", HTMLElement).addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
});

const otherLanguage = find("#locale", HTMLElement);
otherLanguage.addEventListener("click", () => {
  const address = new URL(location.href);
  address.searchParams.set("locale", otherLanguage.lang);
  location.replace(address);
});
