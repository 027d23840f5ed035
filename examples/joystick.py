# 조이스틱 (Programmers 42860). It passes the site's examples. Is it right?
def solution(name):
    presses = [min(ord(c) - ord("A"), ord("Z") - ord(c) + 1) for c in name]
    answer = 0
    cursor = 0

    while True:
        answer += presses[cursor]
        presses[cursor] = 0
        if not any(presses):
            return answer

        # Go to the nearest letter that is still wrong.
        right = left = 1
        while presses[(cursor + right) % len(name)] == 0:
            right += 1
        while presses[(cursor - left) % len(name)] == 0:
            left += 1
        step = right if right <= left else -left
        answer += abs(step)
        cursor = (cursor + step) % len(name)
