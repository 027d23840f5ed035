// The Check view: detects what the code is, runs the check, and shows its progress and result.

import { mark, source } from "./editor.js";
import { enter, find, keep, messageOf, post, recall, remember } from "./shared.js";

const DETECT_AFTER_MS = 200;

const form = find("#check-form", HTMLFormElement);
const problem = find("#problem", HTMLSelectElement);
const language = find("#language", HTMLSelectElement);
const runButton = find("#run", HTMLButtonElement);
const cancelButton = find("#cancel", HTMLButtonElement);
const picker = find("#file", HTMLInputElement);
const status = find("#status", HTMLElement);
const result = find("#result", HTMLElement);

/** @type {AbortController | null} */
let running = null;
/** @type {string | null} The code that the result is about. */
let checked = null;
let fileName = recall("file") ?? "";
let detectTimer = 0;

/**
 * @param {"busy" | "trouble" | "plain"} mood
 * @param {string | undefined} words
 */
function tell(mood, words) {
  status.className = mood;
  status.hidden = !words;
  status.textContent = words ?? "";
  // A screen reader should not read out each count.
  status.setAttribute("aria-busy", String(mood === "busy"));
}

/**
 * @param {HTMLSelectElement} select
 * @param {string | null} value
 */
function showDetected(select, value) {
  const [auto, ...choices] = select.options;
  const found = choices.find((choice) => choice.value === value);
  if (auto) auto.text = [auto.dataset.label, found?.text].filter(Boolean).join(": ");
}

/** @returns {Promise<{language: string | null, problem: string | null}>} */
async function detect() {
  const draft = { source: source.value, file: fileName };
  const found = await (await post("detect", draft)).json();
  if (draft.source === source.value) {
    showDetected(problem, found.problem);
    showDetected(language, found.language);
  }
  return found;
}

function detectSoon() {
  clearTimeout(detectTimer);
  // A failure here shows when a check is run.
  detectTimer = setTimeout(() => detect().catch(() => null), DETECT_AFTER_MS);
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<{progress?: string, html?: string, lines?: number[]}>}
 */
async function* updates(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (pending + chunk.value).split("\n");
    pending = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** @param {AbortSignal} signal */
async function check(signal) {
  const code = source.value;
  const found = await detect();
  const request = {
    source: code,
    language: language.value || found.language,
    problem: problem.value || found.problem,
  };
  if (!request.problem) {
    problem.focus();
    throw new Error(status.dataset.unknown);
  }
  for await (const { progress, html, lines } of updates(await post("check", request, signal))) {
    tell("busy", progress);
    if (html === undefined) continue;
    // The server has escaped all that came from the code.
    result.innerHTML = html;
    checked = code;
    if (code === source.value) mark(lines ?? []);
    return;
  }
  throw new TypeError("the answer was cut short");
}

/** @param {AbortController | null} controller */
function setRunning(controller) {
  const hadFocus = document.activeElement === runButton || document.activeElement === cancelButton;
  running = controller;
  runButton.hidden = controller !== null;
  cancelButton.hidden = controller === null;
  result.classList.toggle("waiting", controller !== null);
  if (hadFocus) (controller ? cancelButton : runButton).focus();
}

function noteOutdated() {
  const outdated = checked !== null && checked !== source.value;
  if (!running) tell("plain", outdated ? status.dataset.outdated : undefined);
}

async function run() {
  running?.abort();
  const controller = new AbortController();
  setRunning(controller);
  mark([]);
  tell("busy", status.dataset.starting);
  try {
    await check(controller.signal);
    setRunning(null);
    noteOutdated();
    // In a narrow window the result is below the code.
    if (result.getBoundingClientRect().top > innerHeight / 2) result.scrollIntoView();
  } catch (error) {
    if (running !== controller) return;
    setRunning(null);
    if (controller.signal.aborted) tell("plain", status.dataset.cancelled);
    else tell("trouble", messageOf(error));
  }
}

/**
 * Through the editor's own history, so that Ctrl+Z brings back the draft.
 * @param {string} code
 * @param {string} name
 */
function replaceDraft(code, name) {
  source.focus();
  source.select();
  if (!document.execCommand("insertText", false, code)) enter(source, code);
  source.setSelectionRange(0, 0);
  source.scrollTo(0, 0);
  setFileName(name);
  enter(problem, "");
  enter(language, "");
}

/** @param {string} name */
function setFileName(name) {
  fileName = name;
  remember("file", name);
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  try {
    // The server knows the encodings that Korean files come in.
    replaceDraft(await (await post("decode", file)).json(), file.name);
  } catch (error) {
    tell("trouble", messageOf(error));
  }
}

keep(problem);
keep(language);
detectSoon();
source.addEventListener("input", () => {
  detectSoon();
  noteOutdated();
});
source.addEventListener("paste", () => setFileName(""));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void run();
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Escape") running?.abort();
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
});
cancelButton.addEventListener("click", () => running?.abort());
find("#open", HTMLElement).addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  await open(picker.files?.[0]);
  picker.value = "";
});
const example = find("#example", HTMLElement);
example.addEventListener("click", () => {
  replaceDraft(example.dataset.source ?? "", "");
  form.requestSubmit();
});

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("dropping");
});
document.addEventListener("dragleave", () => form.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  form.classList.remove("dropping");
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  location.hash = "check";
  void open(file);
});
