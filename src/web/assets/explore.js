// The Explore view: sends what is typed, and shows the explanation that comes back.

import { find, keep, messageOf, post, recall, remember } from "./shared.js";

const SHOWN_AROUND_ERROR = 24;

const form = find("#explore-form", HTMLFormElement);
const remark = find("#remark", HTMLElement);
const explanation = find("#explanation", HTMLElement);
const trace = find("#trace", HTMLElement);

/** @type {AbortController | null} */
let latest = null;
/** @type {number[]} Clicks that the server has yet to add to the moves. */
let columns = [];

/** @returns {{problem: string, fields: HTMLInputElement[]}} */
function chosen() {
  const problem = find("[name=subject]:checked", HTMLInputElement).value;
  const group = find(`.fields[data-problem="${problem}"]`, HTMLElement);
  for (const other of form.querySelectorAll(".fields")) other.toggleAttribute("hidden", other !== group);
  return { problem, fields: [...group.querySelectorAll("input")] };
}

/**
 * @param {string} message
 * @param {[string, string] | null} around The text before the place at fault, and from it on.
 */
function complain(message, around) {
  remark.replaceChildren(message);
  if (!around) return;
  const [at = " ", ...after] = around[1];
  const place = document.createElement("mark");
  place.textContent = at;
  const excerpt = document.createElement("code");
  excerpt.append(around[0].slice(-SHOWN_AROUND_ERROR), place, ...after.slice(0, SHOWN_AROUND_ERROR));
  remark.append(excerpt);
}

/** @param {boolean} playLastMove */
function settle(playLastMove) {
  find("#click-hint", HTMLElement).hidden = !trace.querySelector("[data-column]");
  const slider = trace.querySelector("input");
  if (!playLastMove || !slider) return;
  // From just before the move, a step forward makes the doll fly.
  slider.valueAsNumber = Number(slider.max) - 2;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  find("#trace [data-action=next]", HTMLElement).click();
}

async function update() {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  const { problem, fields } = chosen();
  remember("subject", problem);
  let answer;
  try {
    const request = { problem, args: fields.map((field) => field.value), columns };
    answer = await (await post("explain", request, signal)).json();
  } catch (error) {
    answer = { error: messageOf(error) };
  }
  if (signal.aborted) return;
  columns = [];
  fields.forEach((field, index) => field.setAttribute("aria-invalid", String(index === answer.param)));
  remark.classList.toggle("trouble", Boolean(answer.error));
  explanation.classList.toggle("waiting", Boolean(answer.error));
  complain(answer.error ?? answer.note ?? "", answer.around);
  if (answer.error) return;

  const moves = fields.at(-1);
  if (moves && answer.last) {
    moves.value = answer.last;
    remember(moves.id, moves.value);
  }
  find("#answer", HTMLElement).textContent = answer.answer;
  trace.innerHTML = answer.html;
  settle(Boolean(answer.last));
}

for (const input of form.querySelectorAll("input")) {
  if (input.type === "text") keep(input);
  else if (input.value === recall("subject")) input.checked = true;
}
form.addEventListener("input", () => void update());
form.addEventListener("submit", (event) => event.preventDefault());
trace.addEventListener("click", ({ target }) => {
  const column = target instanceof Element ? target.closest("[data-column]") : null;
  if (!column) return;
  columns.push(Number(column.getAttribute("data-column")));
  void update();
});
void update();
