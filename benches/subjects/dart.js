function solution(dartResult) {
  const points = [];
  for (const [, score, zone, prize] of dartResult.matchAll(/(\d+)([SDT])([*#]?)/g)) {
    let value = Number(score) ** " SDT".indexOf(zone);
    if (prize === "#") value = -value;
    if (prize === "*") {
      value *= 2;
      if (points.length > 0) points[points.length - 1] *= 2;
    }
    points.push(value);
  }
  return points.reduce((sum, value) => sum + value, 0);
}
