"""Runs a command on its Windows console in code page 949, and saves what that shows as screen.txt."""

import ctypes
import msvcrt
import os
import subprocess
import sys

kernel = ctypes.windll.kernel32
assert kernel.SetConsoleOutputCP(949)
console = os.open("CONOUT$", os.O_RDWR)
screen = ctypes.c_void_p(msvcrt.get_osfhandle(console))
kernel.SetConsoleScreenBufferSize(screen, 500 << 16 | 120)
subprocess.run(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=console, stderr=console, check=False)
cells, count = ctypes.create_unicode_buffer(120 * 500), ctypes.c_ulong()
assert kernel.ReadConsoleOutputCharacterW(screen, cells, len(cells), 0, ctypes.byref(count))
with open("screen.txt", "w", encoding="utf-8") as saved:
    saved.write(cells[: count.value])
