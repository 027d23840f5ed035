def solution(brackets: str) -> bool:
    while "()" in brackets:
        brackets = brackets.replace("()", "")
    return brackets == ""
