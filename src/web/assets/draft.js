// What is to be checked: the code, the file that it came from, and the learner's choices.

import { replace, source } from "./editor.js";
import { ask, find, messageOf, recall, remember, tell, thisTab, token } from "./shared.js";

const form = find("#check-form", HTMLFormElement);
const language = find("#language", HTMLSelectElement);
const picker = find("#file", HTMLInputElement);
const fileName = find("#file-name", HTMLElement);

const NO_FILE = { file: "", origin: /** @type {number | null} */ (null) };
const NO_ANSWERS = { function: "", keeps_language: false, keeps_problem: false };
const NO_CHOICES = { problem: "", language: "", ...NO_ANSWERS };

/** The fields of the server's `Draft`, but for the code. */
export const draft = { ...NO_FILE, ...NO_CHOICES, cases: "" };

/** Sends "change", and before that "replace" when the code is no longer the same program. */
export const changes = new EventTarget();

/** @type {Map<string, typeof NO_FILE>} Where each text came from, for undo and redo. */
const origins = new Map();
let replacesAll = false;

/** @param {Partial<typeof draft>} fields */
export function change(fields) {
  Object.assign(draft, fields);
  remember("file", draft.file);
  // A place in the folder means nothing to the next server.
  thisTab.set(`origin.${token}`, JSON.stringify(draft.origin));
  language.value = draft.language;
  fileName.hidden = !draft.file;
  find("#file-name span", HTMLElement).textContent = draft.file.split(/[/\\]/).at(-1) ?? "";
  changes.dispatchEvent(new Event("change"));
}

export const request = () => ({ source: source.value, ...draft });

/** A reload forgets the choices, unless they are handed over to it. */
export function handOver() {
  thisTab.set("handed", JSON.stringify(draft));
}

/** @param {Partial<typeof draft>} fields */
function replaced(fields) {
  changes.dispatchEvent(new Event("replace"));
  change({ ...NO_FILE, ...NO_ANSWERS, ...fields });
}

/**
 * Ctrl+Z brings back the code that was there.
 * @param {string} code
 * @param {Partial<typeof draft>} fields
 */
export function load(code, fields) {
  // The editor takes text only while it is in sight.
  location.hash = "check";
  dispatchEvent(new HashChangeEvent("hashchange"));
  origins.set(source.value, { file: draft.file, origin: draft.origin });
  replace(0, source.value.length, code);
  source.setSelectionRange(0, 0);
  source.scrollTo(0, 0);
  replaced({ ...NO_CHOICES, ...fields });
  origins.set(source.value, { file: draft.file, origin: draft.origin });
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  try {
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error(picker.dataset.unreadable)));
    // The server knows the encodings that Korean files come in.
    load(await ask("decode", bytes), { file: file.name });
  } catch (error) {
    location.hash = "check";
    const status = find("#status", HTMLElement);
    tell(status, "trouble", `${file.name}: ${messageOf(error)}`);
    status.scrollIntoView({ block: "nearest" });
  }
}

change({
  file: source.value && recall("file"),
  origin: JSON.parse(thisTab.get(`origin.${token}`) ?? "null"),
  ...JSON.parse(thisTab.get("handed") ?? "{}"),
});
thisTab.set("handed", "{}");

source.addEventListener("beforeinput", ({ inputType }) => {
  const { selectionStart, selectionEnd, value } = source;
  const kept = value.slice(0, selectionStart) + value.slice(selectionEnd);
  replacesAll = !kept.trim() && !inputType.startsWith("history");
  if (replacesAll) origins.set(value, { file: draft.file, origin: draft.origin });
});
source.addEventListener("input", (event) => {
  const isHistory = event instanceof InputEvent && event.inputType.startsWith("history");
  const earlier = isHistory ? origins.get(source.value) : undefined;
  if (earlier && earlier.file !== draft.file) replaced(earlier);
  else if (replacesAll || !source.value.trim()) replaced({});
  else change({});
  replacesAll = false;
});
language.addEventListener("change", () => change({ language: language.value, keeps_language: false }));
fileName.addEventListener("click", () => {
  change(NO_FILE);
  source.focus();
});
find("#open", HTMLElement).addEventListener("click", ({ detail }) => detail > 1 || picker.click());
picker.addEventListener("change", async () => {
  await open(picker.files?.[0]);
  picker.value = "";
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
  void open(file);
});
