/**
 * @param {string[]} records
 * @returns {string[]}
 */
function solution(records) {
  const inside = new Set();
  for (const record of records) {
    const [name, way] = record.split(" ");
    if (way === "in") inside.add(name);
    else inside.delete(name);
  }
  return [...inside];
}
