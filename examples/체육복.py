def solution(n, lost, reserve):
    answer = n - len(lost)
    for student in sorted(lost):
        for lender in (student, student - 1, student + 1):
            if lender in reserve:
                reserve.remove(lender)
                answer += 1
                break
    return answer
