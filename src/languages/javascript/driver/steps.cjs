// Records the lines that a call runs, with a breakpoint of the inspector at each place in the code.
"use strict";

const { FILE } = require("./events.cjs");
const { variablesOf } = require("./shown.cjs");
const streams = require("./streams.cjs");

/** @typedef {import("inspector").Debugger.CallFrame} Frame */
/** @typedef {import("inspector").Debugger.Location} Place */
/** @typedef {import("./watch.cjs").Ask} Ask */

const MOST_CALLERS = 20;
const MOST_PRINTED = 1 << 16;
/** The global through which the inspector hands an object over. */
const HATCH = "$banryeHatch";
const now = Date.now;

class Tracer {
  /**
   * @param {{session: import("inspector").Session, ask: Ask}} inspector
   * @param {(kind: string, content: unknown) => void} record
   * @param {number[]} order
   */
  constructor({ session, ask }, record, [allowance, refill, milliseconds]) {
    this.ask = ask;
    this.record = record;
    this.allowance = allowance;
    this.refill = refill;
    this.deadline = now() + milliseconds;
    /** @type {Set<number>} */
    this.seen = new Set();
    /** @type {Map<Place, string>} */
    this.breakpoints = new Map();
    /** @type {{line: string, passed: Set<unknown>}[]} At each depth, the columns since the last step. */
    this.trail = [];
    /** @type {object | undefined} The step at which something was last thrown. */
    this.thrown = undefined;
    this.skipping = false;
    /** @type {object[]} */
    this.handed = [];
    Object.defineProperty(globalThis, HATCH, { value: this.handed, configurable: true });

    this.script = "";
    session.on("Debugger.scriptParsed", ({ params: { url, scriptId } }) => {
      if (url === FILE && Number(scriptId) > Number(this.script)) this.script = scriptId;
    });
    session.on("Debugger.paused", ({ params }) => this.onPause(params.reason, params.callFrames));
    ask("Debugger.enable");
    /** @type {string[]} The last is the driver's own. */
    this.lines = ask("Debugger.getScriptSource", { scriptId: this.script }).scriptSource.split(
      /\n|\u2028|\u2029/,
    );
    this.places = this.findPlaces();
  }

  /** The inspector gives a thousand at a time. */
  findPlaces() {
    /** @type {Place[]} */
    const places = [];
    for (let start = { scriptId: this.script, lineNumber: 0, columnNumber: 0 }; ;) {
      /** @type {Place[]} */
      const found = this.ask("Debugger.getPossibleBreakpoints", { start })?.locations ?? [];
      places.push(...found);
      if (found.length < 1000) return places.filter((place) => this.isOwn(place));
      const { lineNumber, columnNumber = 0 } = found[found.length - 1];
      start = { ...start, lineNumber, columnNumber: columnNumber + 1 };
    }
  }

  /** @param {Place} place */
  isOwn({ scriptId, lineNumber }) {
    return scriptId === this.script && lineNumber < this.lines.length - 1;
  }

  /** @param {() => unknown} call */
  around(call) {
    let printed = 0;
    streams.copyPrints((text) => {
      if (printed >= MOST_PRINTED || this.skipping) return;
      printed += text.length;
      this.record("printed", text.slice(0, MOST_PRINTED));
    });
    this.setSkipping(false);
    this.ask("Debugger.setPauseOnExceptions", { state: "all" });
    try {
      return call();
    } catch (error) {
      if (this.thrown) this.record("crash", this.thrown);
      throw error;
    } finally {
      this.ask("Debugger.disable");
    }
  }

  /**
   * While steps are skipped, only the lines that have yet to run keep their breakpoints.
   * @param {boolean} skipping
   */
  setSkipping(skipping) {
    this.skipping = skipping;
    this.trail = [];
    for (const location of this.places) {
      const breakpointId = this.breakpoints.get(location);
      if (skipping && this.seen.has(location.lineNumber)) {
        this.ask("Debugger.removeBreakpoint", { breakpointId });
        this.breakpoints.delete(location);
      } else if (!breakpointId) {
        const set = this.ask("Debugger.setBreakpoint", { location });
        if (set) this.breakpoints.set(location, set.breakpointId);
      }
    }
  }

  /**
   * @param {string} reason
   * @param {Frame[]} stack
   */
  onPause(reason, stack) {
    const frames = stack.filter((frame) => this.isOwn(frame.location));
    if (frames.length === 0) return;
    if (reason === "exception") {
      this.thrown = this.step(frames);
      return;
    }
    const here = frames[0].location;
    const isNew = !this.seen.has(here.lineNumber);
    if (isNew) {
      this.seen.add(here.lineNumber);
      this.allowance = Math.max(this.allowance, this.refill);
      if (this.skipping) this.setSkipping(false);
    }
    // Within one line, only a loop's next round is a new step.
    const line = `${here.lineNumber} of ${frames[0].functionLocation?.columnNumber}`;
    const before = this.trail[frames.length];
    const goesOn = before?.line === line && !before.passed.has(here.columnNumber);
    this.trail.length = frames.length;
    this.trail[frames.length] = goesOn ? before : { line, passed: new Set() };
    this.trail[frames.length].passed.add(here.columnNumber);
    if (goesOn) return;

    if (isNew || (this.allowance > 0 && now() < this.deadline)) {
      this.allowance--;
      this.record("step", this.step(frames));
    } else if (!this.skipping) {
      this.record("gap", null);
      this.setSkipping(true);
    }
  }

  /** @param {Frame[]} frames */
  step(frames) {
    const [{ location, scopeChain }] = frames;
    const name = (/** @type {Frame} */ frame) => frame.functionName || "(anonymous)";
    const scopes = scopeChain.filter(({ type }) => !["global", "script", "with"].includes(type));
    this.handed.length = 0;
    this.ask("Runtime.callFunctionOn", {
      objectId: scopes[0].object.objectId,
      functionDeclaration: `function () { ${HATCH}.push(...arguments); }`,
      arguments: scopes.map(({ object: { objectId } }) => ({ objectId })),
    });
    // A variable exists from the top of its scope, and means nothing before the code has named it.
    const started = this.lines[location.lineNumber].slice(0, location.columnNumber);
    const finished = started.replace(/[^;)]*$/, "");
    /** @type {import("./shown.cjs").IsUnset} */
    const isUnset = (variable, value, scope) => {
      const { type, startLocation } = scopes[scope];
      if (value !== undefined && type !== "block") return false;
      const above = this.lines.slice(startLocation?.lineNumber, location.lineNumber);
      return !`${above} ${finished}`.split(/[^\p{ID_Continue}$]+/u).includes(variable);
    };
    const own = scopes.findIndex(({ type }) => type === "local") + 1;
    return {
      line: location.lineNumber + 1,
      function: name(frames[0]),
      depth: frames.length,
      callers: frames
        .slice(1, MOST_CALLERS + 1)
        .map((frame) => [name(frame), frame.location.lineNumber + 1]),
      variables: variablesOf(this.handed, own, isUnset),
    };
  }
}

module.exports = { Tracer };
