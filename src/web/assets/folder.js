// The Folder view: each file of `serve FOLDER` with its verdict, as that comes.

import { run } from "./check.js";
import { load } from "./draft.js";
import { ask, closest, find, messageOf, tell } from "./shared.js";

const ASK_EVERY_MS = 600;

const view = find("#folder-view", HTMLElement);
const status = find("#folder-status", HTMLElement);
const filters = [...view.querySelectorAll("input")];

/** @type {HTMLTableRowElement[]} By each file's place in the folder. */
const rows = [];
let version = 0;
/** Why a file did not open. It stands until the next try. */
let trouble = "";

/** @param {string} group */
const body = (group) => view.querySelector(`[data-group=${group}]`);

/** @param {{index: number, group: string, html: string}} file */
function place({ index, group, html }) {
  const row = (rows[index] ??= document.createElement("tr"));
  const hadFocus = row.contains(document.activeElement);
  row.innerHTML = html;
  row.remove();
  const parent = body(group);
  parent?.insertBefore(row, rows.slice(index + 1).find((it) => it?.parentElement === parent) ?? null);
  if (hadFocus) row.querySelector("button")?.focus({ preventScroll: true });
}

function count() {
  for (const filter of filters) {
    const group = body(filter.value);
    group?.toggleAttribute("hidden", !filter.checked);
    filter.parentElement?.toggleAttribute("hidden", !group?.children.length);
    filter.parentElement?.querySelector("b")?.replaceChildren(String(group?.children.length));
  }
}

async function follow() {
  try {
    const news = await ask("files", version);
    version = news.version;
    news.rows.forEach(place);
    count();
    tell(status, trouble ? "trouble" : news.busy ? "busy" : "plain", trouble || news.progress);
    setTimeout(follow, ASK_EVERY_MS);
  } catch (error) {
    tell(status, "trouble", messageOf(error));
  }
}

view.addEventListener("change", count);
view.addEventListener("click", async (event) => {
  const origin = closest(event, "tr")?.querySelector("button")?.dataset.origin;
  if (!origin || event.detail > 1 || !getSelection()?.isCollapsed) return;
  try {
    const { source, file } = await ask("file", Number(origin));
    trouble = "";
    load(source, { file, origin: Number(origin) });
    void run();
  } catch (error) {
    trouble = messageOf(error);
    status.scrollIntoView({ block: "nearest" });
  }
});
void follow();
