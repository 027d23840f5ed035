/**
 * Lists someone twice after a second swipe.
 * @param {string[]} records
 * @returns {string[]}
 */
function solution(records) {
  let inside = [];
  for (const record of records) {
    const [name, way] = record.split(" ");
    if (way === "in") inside.push(name);
    else inside = inside.filter((other) => other !== name);
  }
  return inside;
}
