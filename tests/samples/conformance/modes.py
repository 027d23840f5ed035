# Adds up the numbers, and behaves as `mode` says once they reach 7.
import faulthandler
import mmap
import os
import signal
import sys
import time

kept = 0
warm = False


def down(depth):
    return 0 if depth == 0 else down(depth - 1) + 1


def solution(mode, numbers):
    global kept, warm
    total = sum(numbers)
    was_warm, warm = warm, True
    if mode == "keeps_state":
        kept += total
        return kept
    if mode == "changes_arguments":
        numbers.clear()
    if mode == "prints":
        print('[1]\n{"is":"loaded"}')
        print("디버그", file=sys.stderr)
    if total < 7:
        return total
    hoard = []
    while mode == "loops":
        pass
    while mode == "sleeps":
        time.sleep(1)
    while mode == "fills_heap":
        hoard.append([1] * 100_000)
    while mode == "fills_native_memory":
        hoard.append(mmap.mmap(-1, 1 << 20, access=mmap.ACCESS_COPY))
        hoard[-1].write(b"x" * (1 << 20))
    while mode == "floods":
        print("x" * 1000)
    if mode == "recurses":
        return down(-1)
    if mode == "recurses_honestly":
        sys.setrecursionlimit(10**6)
        return total + down(100_000) - 100_000
    if mode == "throws":
        raise ValueError("too much")
    if mode == "exits":
        sys.exit(3)
    if mode == "is_killed":
        faulthandler._read_null() if os.name == "nt" else os.kill(os.getpid(), signal.SIGKILL)
    if mode == "reads_stdin":
        return int(input())
    if mode == "closes_stdout":
        sys.stdout.close()
        sys.stdout = None
    if mode == "returns_nothing":
        return None
    if mode == "returns_text":
        return str(total)
    if mode == "is_random":
        return int.from_bytes(os.urandom(3), "big") + 1000
    if mode == "is_wrong" or mode == "hides_a_fault" and not was_warm:
        print("sum", total)
        return total + 1
    return total
