// Loads the user's code as the body of a function, so that loading it anew is one cheap call.
"use strict";

const { compileFunction } = require("vm");
const { FILE, Stop, eventJson, eventOf } = require("./events.cjs");
const globals = require("./globals.cjs");
const streams = require("./streams.cjs");

/** @typedef {import("./events.cjs").Event} Event */
/** @typedef {(columns: unknown[][], index: number) => unknown} Call */

/**
 * @typedef {object} Statement A top-level statement, with the comments before it.
 * @property {string} code
 * @property {string} blank As many lines with nothing on them.
 * @property {number} line
 * @property {string[]} declares
 * @property {Event | null} left_out Why it does not run.
 */

/**
 * @typedef {object} Plan
 * @property {string} file_name
 * @property {Statement[]} statements
 * @property {string | null} callee The expression for the function, if there is one.
 * @property {string[]} candidates
 * @property {string[]} scalars
 * @property {boolean} patches_built_ins
 */

const now = process.hrtime.bigint;
/** In nanoseconds: a load this quick hardly slows a search, and the time to spend finding out. */
const CHEAP_LOAD = 8000;
const TRIAL_TIME = 3_000_000;
const TRIALS = 3;

/** @type {Record<string, unknown>} */
const required = Object.create(null);

/** @param {string} name */
function requireModule(name) {
  try {
    return (required[name] ??= require(name));
  } catch {
    throw new Stop({ is: "missing_module", name });
  }
}

/**
 * @param {string} code
 * @param {string[]} [parameters]
 */
function compile(code, parameters) {
  return compileFunction(code, parameters, { filename: FILE });
}

/**
 * @param {string} code
 * @param {string} fileName
 * @returns {Event | undefined}
 */
function syntaxError(code, fileName) {
  try {
    compile(code.trimEnd());
    return undefined;
  } catch (error) {
    // Node puts the place, the line itself and a caret before the message.
    const [words] = `${/** @type {Error} */ (error).stack}`.split("\n    at ");
    const line = Number(/^solution\.js:(\d+)/.exec(words)?.[1]) || undefined;
    return { is: "compile_error", line, text: words.replace(FILE, () => fileName).replace(/\n\n+/g, "\n") };
  }
}

class Solution {
  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    /** How many statements the last load finished. */
    this.progress = { done: 0 };
    /** @type {Function} */
    this.instantiate = () => {};
    /** @type {Call} */
    this.call = () => {};
    this.isFresh = false;
    /** @type {boolean | undefined} */
    this.isCheap = plan.patches_built_ins ? false : undefined;
  }

  /** The reply to `load`. */
  load() {
    const { statements, callee, candidates, file_name } = this.plan;
    const code = statements.map((statement) => statement.code).join("");
    const error = syntaxError(code, file_name);
    // A module may `await` at its top level.
    if (error && syntaxError(`async () => {${code}\n}`, file_name)) return eventJson(error);
    if (callee === null) return JSON.stringify({ is: "no_function", candidates });
    try {
      this.compile();
    } catch {
      if (error) return eventJson(error);
      // The code is sound, so it was cut in a wrong place.
      this.plan.statements = [{ code, blank: "", line: 1, declares: [], left_out: null }];
      this.compile();
    }
    globals.watch(code);
    const failure = this.loadWhatRuns();
    if (failure) return eventJson(failure);
    if (typeof this.call !== "function") return eventJson({ is: "no_function" });

    let leftOut = "";
    for (let index = 0; index < this.plan.statements.length; index++) {
      const { left_out, line } = this.plan.statements[index];
      if (left_out) leftOut += (leftOut && ",") + eventJson({ ...left_out, line });
    }
    return `{"is":"loaded","left_out":[${leftOut}]}`;
  }

  /**
   * Leaves out each statement that throws, and starts again.
   * @returns {Event | undefined} What leaving out cannot mend.
   */
  loadWhatRuns() {
    for (;;) {
      try {
        streams.beginCall(false);
        this.reload();
        return undefined;
      } catch (thrown) {
        const event = this.causeOf(thrown) ?? eventOf(thrown);
        const { statements } = this.plan;
        const statement = statements[this.progress.done];
        if (event.is === "memory" || statements.length === 1 || !statement || statement.left_out) return event;
        statement.left_out = event.is === "stack" ? { ...event, is: "exception", name: "RangeError" } : event;
        this.compile();
      }
    }
  }

  compile() {
    const { statements, callee, scalars } = this.plan;
    let body = "";
    for (let index = 0; index < statements.length; index++) {
      const { code, blank, left_out } = statements[index];
      body += `${left_out ? blank : code};$progress.done=${index + 1};`;
    }
    let args = "";
    for (let index = 0; index < scalars.length; index++) args += `$columns[${index}][$index],`;
    // Inside a second function, the code may declare the parameters' names for itself.
    const code = `return function () {${body}\nreturn ($columns, $index) => ${callee}(${args}); }.call(exports)`;
    this.instantiate = compile(code, ["$progress", "require", "module", "exports", "__dirname", "__filename"]);
  }

  reload() {
    const module = { exports: {} };
    globals.forget();
    this.progress.done = 0;
    this.call = this.instantiate(this.progress, requireModule, module, module.exports, ".", FILE);
    this.isFresh = true;
  }

  /**
   * Readies the code for a call. State can hide a fault, so it goes whenever that is cheap.
   * @param {boolean} always
   */
  refresh(always) {
    if (!this.isFresh) {
      streams.beginCall(true);
      if (always || (this.isCheap ??= this.loadsCheaply())) this.reload();
    }
    this.isFresh = false;
  }

  loadsCheaply() {
    const start = now();
    for (let trial = 0; trial < TRIALS || now() - start < TRIAL_TIME; trial++) {
      const before = now();
      this.reload();
      const took = now() - before;
      if (took < CHEAP_LOAD) return true;
      if (took > TRIAL_TIME * 10) break;
    }
    return false;
  }

  /**
   * When a name is missing because its declaration threw, what that threw.
   * @param {unknown} thrown
   * @returns {Event | undefined}
   */
  causeOf(thrown) {
    if (!(thrown instanceof ReferenceError)) return undefined;
    const { statements } = this.plan;
    for (let index = 0; index < statements.length; index++) {
      const { declares, left_out } = statements[index];
      for (let name = 0; left_out && left_out.is !== "test_call" && name < declares.length; name++) {
        if (thrown.message === `${declares[name]} is not defined`) return left_out;
      }
    }
    return undefined;
  }
}

module.exports = { Solution };
