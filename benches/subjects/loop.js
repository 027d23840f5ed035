const throws = [];
for (let score = 0; score <= 10; score++)
  for (const zone of "SDT") for (const prize of ["", "*", "#"]) throws.push(score + zone + prize);
let total = 0;
for (const a of throws) for (const b of throws) for (const c of throws) total += solution(a + b + c);
console.log(total);
