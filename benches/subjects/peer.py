# The same jobs for Hypothesis: `peer.py PROBLEM RIGHT` for its rate, and `peer.py find RIGHT WRONG`.
import runpy
import string
import sys
import time

from hypothesis import given, seed, settings
from hypothesis import strategies as st

job, right, *wrong = sys.argv[1:]
reference = runpy.run_path(right)["solution"]
solution = runpy.run_path(wrong[0])["solution"] if wrong else reference
tried = []


def test(name):
    tried.append(name)
    assert solution(name) == reference(name)


throw = st.sampled_from([f"{n}{z}{p}" for n in range(11) for z in "SDT" for p in ("", "*", "#")])
inputs = {
    "joystick": st.text(string.ascii_uppercase, min_size=1, max_size=20),
    "dart": st.tuples(throw, throw, throw).map("".join),
}

if job in inputs:
    began = time.perf_counter()
    settings(max_examples=3000, database=None)(given(inputs[job])(test))()
    print(len(tried) / (time.perf_counter() - began))
else:
    # Only A and B, which is the help that someone who knows the problem would give it.
    names = st.text("AB", min_size=1, max_size=20)
    found = 0
    for number in range(20):
        try:
            seed(number)(settings(database=None)(given(names)(lambda name: test(name))))()
        except AssertionError:
            found += len(tried[-1]) == 9
    print(found)
