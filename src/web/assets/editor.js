// The code box: line numbers, and marks on failing lines. Tab is left for moving on.

import { find, keep } from "./shared.js";

export const source = find("#source", HTMLTextAreaElement);
const editor = find("#editor", HTMLElement);
const gutter = find("#gutter", HTMLElement);
const marks = find("#marks", HTMLElement);

/** @param {number[]} lines */
export function mark(lines) {
  const bars = lines.map((line) => {
    const bar = document.createElement("mark");
    bar.style.setProperty("--line", String(line));
    return bar;
  });
  marks.replaceChildren(...bars);
  if (bars[0]) source.scrollTop = bars[0].offsetTop - source.clientHeight / 2;
}

function number() {
  gutter.textContent = source.value.split("\n").map((_, index) => index + 1).join("\n");
}

keep(source);
number();
source.addEventListener("input", () => {
  number();
  mark([]);
});
source.addEventListener("scroll", () => {
  editor.style.setProperty("--scrolled", `${-source.scrollTop}px`);
});
