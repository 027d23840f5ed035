function add(left, right) {
  return left + right;
}

function solution(n) {
  let total = 0;
  const grid = [[0, 0], [0, 0]];
  for (let i = 1; i <= n; i++)
    total = add(total, i);
  grid[1][0] = 7;
  console.log("합", total);
  if (n % 10 === 7)
    total += grid[n][0];
  return total;
}
