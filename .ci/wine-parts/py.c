// Stands in for Windows' `py` launcher, which comes only with python.org's installer: it takes `-3`,
// and runs PYTHON on the rest of its command line.
#include <stdio.h>
#include <windows.h>

int main(void) {
  static wchar_t command[32768];
  const wchar_t *rest = wcsstr(GetCommandLineW(), L" -3");
  if (!rest) return 103;
  _snwprintf(command, 32767, L"\"%ls\"%ls", PYTHON, rest + 3);
  STARTUPINFOW start = {.cb = sizeof start};
  PROCESS_INFORMATION python;
  if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &python)) return 101;
  WaitForSingleObject(python.hProcess, INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(python.hProcess, &status);
  return (int)status;
}
