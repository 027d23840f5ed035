def solution(records: list) -> list:
    last = dict(record.split() for record in records)
    return sorted(name for name, way in last.items() if way == "in")
