// Adds up the numbers, and behaves as `mode` says once they reach 7.
const fs = require("fs");

let kept = 0;
let warm = false;

const down = (depth) => (depth === 0 ? 0 : down(depth - 1) + 1);

function solution(mode, numbers) {
  const total = numbers.reduce((sum, number) => sum + number, 0);
  const wasWarm = warm;
  warm = true;
  if (mode === "keeps_state") return (kept += total);
  if (mode === "changes_arguments") numbers.length = 0;
  if (mode === "prints") {
    process.stdout.write('[1]\n{"is":"loaded"}\n');
    console.error("디버그");
  }
  if (total < 7) return total;
  const hoard = [];
  while (mode === "loops");
  if (mode === "sleeps") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  while (mode === "fills_heap") hoard.push(new Array(100000).fill(1));
  while (mode === "fills_native_memory") hoard.push(Buffer.alloc(1 << 20, 1));
  while (mode === "floods") console.log("x".repeat(1000));
  if (mode === "recurses") return down(-1);
  if (mode === "throws") throw new Error("too much");
  if (mode === "exits") process.exit(3);
  if (mode === "is_killed") process.kill(process.pid, "SIGKILL");
  if (mode === "reads_stdin") return Number(fs.readFileSync(0, "utf8"));
  if (mode === "closes_stdout") {
    process.stdout.end();
    process.stdout.write = console.log = null;
  }
  if (mode === "returns_nothing") return;
  if (mode === "returns_text") return String(total);
  if (mode === "is_random") return Math.floor(Math.random() * 1e9) + 1000;
  if (mode === "is_wrong" || (mode === "hides_a_fault" && !wasWarm)) {
    console.log("sum", total);
    return total + 1;
  }
  return total;
}
