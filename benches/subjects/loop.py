throws = [f"{score}{zone}{prize}" for score in range(11) for zone in "SDT" for prize in ("", "*", "#")]
print(sum(solution(a + b + c) for a in throws for b in throws for c in throws))
