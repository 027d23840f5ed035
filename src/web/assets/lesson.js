// The card of the problem that is chosen or detected, with its starter and the learner's cases.

import { change, changes, draft, load, request } from "./draft.js";
import { source } from "./editor.js";
import { explore } from "./explore.js";
import { finder } from "./finder.js";
import { allTabs, ask, find, recall, remember } from "./shared.js";

const DETECT_AFTER_MS = 200;

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {string | null} place
 * @property {string | null} link
 * @property {string} facts
 * @property {[string, string][]} starters Each after its language.
 * @property {boolean} is_query
 * @property {string} case
 * @property {{name: string, example: string}[] | null} fields
 */

const card = find("#lesson", HTMLElement);
const about = find("#about", HTMLDetailsElement);
const cases = find("#cases", HTMLTextAreaElement);
const language = find("#language", HTMLSelectElement);

/** @type {Lesson | null} */
let lesson = null;
/** What the last check found. It runs the code, so it can tell more than detection. */
let judged = { problem: "", source: "" };
let timer = 0;
let turns = 0;

/** @param {Lesson | null} shown */
function show(shown) {
  card.hidden = !shown;
  find("#unchoose", HTMLElement).hidden = !draft.problem;
  find("#lesson-detected", HTMLElement).hidden = Boolean(draft.problem);
  if (shown === lesson) return;
  lesson = shown;
  cases.value = shown ? recall(`cases.${shown.id}`) : "";
  if (cases.value !== draft.cases) change({ cases: cases.value });
  if (!shown) return;
  find("#lesson-title", HTMLElement).textContent = shown.title;
  find("#lesson-place", HTMLElement).textContent = shown.place;
  find("#lesson-facts", HTMLElement).innerHTML = shown.facts;
  find("#explore-lesson", HTMLElement).hidden = !shown.fields;
  Object.assign(find("#lesson-link", HTMLElement), { hidden: !shown.link, href: shown.link ?? "" });
  about.hidden = shown.is_query;
  cases.placeholder = shown.case;
}

/** Brings the card, and with it the draft's cases, up to date. */
export async function detect() {
  clearTimeout(timer);
  const turn = ++turns;
  const found = await ask("detect", request());
  const known = judged.source === source.value && judged.problem;
  const id = draft.problem || known || found.problem || judged.problem;
  // A problem that only a README describes has no card.
  const shown = id === lesson?.id ? lesson : id && (await ask("lesson", id).catch(() => null));
  if (turn !== turns) return;
  const [auto] = language.options;
  auto.text = [auto.dataset.label, found.language].filter(Boolean).join(": ");
  show(shown || null);
}

function detectSoon() {
  clearTimeout(timer);
  // A failure here shows when a check is run.
  timer = setTimeout(() => detect().catch(() => null), DETECT_AFTER_MS);
}

/** @param {string | null} problem */
export function noteJudged(problem) {
  judged = { problem: (!draft.problem && problem) || "", source: source.value };
  detectSoon();
}

/** @param {string} line */
export function addCase(line) {
  const lines = cases.value.split("\n").filter((each) => each.trim());
  cases.value = [...new Set([...lines, line])].join("\n");
  about.open = true;
  cases.dispatchEvent(new Event("input"));
  cases.focus();
}

function isUntouched() {
  return !source.value.trim() || Boolean(lesson?.starters.some(([, code]) => code === source.value));
}

function useStarter() {
  if (!lesson) return;
  const { starters, id } = lesson;
  const wanted = draft.language || allTabs.get("starter");
  const [written, code] = starters.find(([each]) => each === wanted) ?? starters[0];
  load(code, { problem: id, language: written === draft.language ? written : "" });
}

finder("problem", async (problem) => {
  const replaceable = isUntouched() ? source.value : null;
  change({ problem, keeps_problem: false, function: "" });
  about.open = true;
  await detect().catch(() => null);
  if (source.value === replaceable && lesson?.id === problem) useStarter();
});

detectSoon();
changes.addEventListener("change", detectSoon);
changes.addEventListener("replace", () => (judged = { problem: "", source: "" }));
language.addEventListener("change", () => {
  if (language.value) allTabs.set("starter", language.value);
  if (language.value && isUntouched()) useStarter();
});
cases.addEventListener("input", () => {
  if (lesson) remember(`cases.${lesson.id}`, cases.value);
  change({ cases: cases.value });
});
find("#starter", HTMLElement).addEventListener("click", useStarter);
find("#explore-lesson", HTMLElement).addEventListener("click", () => {
  location.hash = "explore";
  if (lesson) void explore(lesson.id);
});
find("#unchoose", HTMLElement).addEventListener("click", () => {
  change({ problem: "", keeps_problem: false });
  find("#problem", HTMLElement).focus();
});
