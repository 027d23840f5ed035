// Steps through a trace. As a custom element it also serves fragments that are added later.
(() => {
  "use strict";

  /** @typedef {string | string[] | string[][]} Cells */
  /**
   * @typedef {object} Step
   * @property {[string, number][]} stack
   * @property {number} depth
   * @property {[string, number][]} variables
   * @property {number | null} previous The last step of the same call.
   * @property {string} printed
   * @property {boolean} gap
   */

  const KEYS = new Map([
    ["ArrowLeft", "back"],
    ["ArrowRight", "next"],
    ["Home", "first"],
    ["End", "last"],
  ]);

  /**
   * @param {string} tag
   * @param {string} className
   * @param {(Node | string)[]} children
   */
  function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  }

  /**
   * A list is a grid of one row, under the same line of indices.
   * @param {Cells} cells
   * @param {Cells | undefined} before
   */
  function drawn(cells, before) {
    if (typeof cells === "string") return element("code", cells === before ? "" : "changed", cells);
    const isGrid = Array.isArray(cells[0]);
    const [rows, old] = /** @type {string[][][]} */ (isGrid ? [cells, before] : [[cells], [before]]);
    const index = (/** @type {number | string} */ at) => element("th", "", `${at}`);
    const width = Math.max(...rows.map((row) => row.filter((cell) => cell[0] !== "…").length));
    const head = element("tr", "", ...Array.from({ length: width }, (_, at) => index(at)));
    if (isGrid) head.prepend(index(""));
    const body = rows.map((row, y) => {
      const was = Array.isArray(old?.[y]) ? old[y] : [];
      const items = row.map((cell, x) => element("td", cell === was[x] ? "" : "changed", cell));
      return element("tr", "", ...(isGrid ? [index(y)] : []), ...items);
    });
    const box = element("div", "scroll", element("table", "cells", head, ...body));
    return Object.assign(box, { tabIndex: 0 });
  }

  class Stepper extends HTMLElement {
    /** @type {{values: Cells[], steps: Step[]}} */
    trace = { values: [], steps: [] };
    at = 0;

    connectedCallback() {
      this.trace = JSON.parse(this.dataset.trace ?? "");
      this.oninput = () => this.show(this.slider.valueAsNumber - 1);
      this.onclick = ({ target }) => {
        const control = target instanceof Element && target.closest("[data-move], [data-line]");
        if (!(control instanceof HTMLElement)) return;
        if (control.dataset.move) this.move(control.dataset.move);
        else if (getSelection()?.isCollapsed) this.goTo(Number(control.dataset.line));
      };
      this.show(this.at);
    }

    get slider() {
      return /** @type {HTMLInputElement} */ (this.find("input"));
    }

    /** @param {string} selector */
    find(selector) {
      return /** @type {HTMLElement} */ (this.querySelector(selector));
    }

    /** @param {string} move */
    move(move) {
      const { at } = this;
      this.show({ back: at - 1, next: at + 1, first: 0 }[move] ?? this.trace.steps.length - 1);
    }

    /** @param {number} line */
    goTo(line) {
      const runs = this.trace.steps.flatMap(({ stack }, at) => (stack[0][1] === line ? [at] : []));
      this.show(runs.find((at) => at > this.at) ?? runs[0] ?? this.at);
    }

    /** @param {number} at */
    show(at) {
      const { steps, values } = this.trace;
      const step = steps[at];
      if (!step) return;
      this.at = at;
      this.slider.valueAsNumber = at + 1;
      this.find(".count").textContent = `${at + 1} / ${steps.length}`;
      this.find(".gap").hidden = !step.gap;
      this.classList.toggle("ended", at === steps.length - 1);
      this.mark(step.stack[0][1], step.gap ? undefined : steps[at - 1]?.stack[0][1]);

      // A new call is compared with its caller, with which it shares the globals.
      const before = new Map(steps[step.previous ?? Math.max(at - 1, 0)].variables);
      const rows = step.variables.flatMap(([name, value]) => [
        element("dt", before.get(name) === value ? "" : "changed", name),
        element("dd", "", drawn(values[value], values[before.get(name) ?? -1])),
      ]);
      // The keys would have no target once a focused list is replaced.
      if (this.find(".variables").contains(document.activeElement)) this.focus();
      this.find(".variables").replaceChildren(...rows);

      const calls = step.stack.map(([name, line]) => element("li", "", `${name} :${line}`));
      const more = step.depth - calls.length;
      this.find(".stack").replaceChildren(...calls, ...(more > 0 ? [`… +${more}`] : []));

      const done = steps.slice(0, at === steps.length - 1 ? undefined : at);
      const printed = this.find(".printed pre");
      printed.textContent = done.map((each) => each.printed).join("");
      this.find(".printed").hidden = printed.textContent === "";
      printed.scrollTop = printed.scrollHeight;
    }

    /**
     * Scrolls the source alone, never the page.
     * @param {number} line
     * @param {number | undefined} lastLine
     */
    mark(line, lastLine) {
      const source = this.find(".source");
      for (const [index, row] of [...source.querySelectorAll("li")].entries()) {
        row.classList.toggle("current", index + 1 === line);
        row.classList.toggle("just-ran", index + 1 === lastLine);
        const top = index + 1 === line ? row.offsetTop - source.scrollTop : 0;
        if (top < 0 || top + row.offsetHeight > source.clientHeight)
          source.scrollTop = row.offsetTop - source.clientHeight / 2;
      }
    }
  }

  customElements.define("banrye-stepper", Stepper);

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    // A report needs no click first.
    const whole = target === document.body && document.querySelector("body.page banrye-stepper");
    const stepper = whole || (target instanceof Element && target.closest("banrye-stepper"));
    const move = KEYS.get(event.key);
    if (!(stepper instanceof Stepper) || !move || event.altKey || event.ctrlKey || event.metaKey)
      return;
    event.preventDefault();
    stepper.move(move);
  });
})();
