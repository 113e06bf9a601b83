#include "io/process.hpp"

#include <fcntl.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include "desktop/system/windows/api.hpp"

namespace cairn::app {
namespace {

/// The console outlives the command, and is to get this back.
UINT usual_code_page = 0;

void restore_console() { SetConsoleOutputCP(usual_code_page); }

/// Windows removes the temporary files. Left to end the program itself, Wine would give status 0.
BOOL WINAPI end_interrupted(DWORD /*event*/) {
  std::fputs("\ncairn: interrupted by Ctrl-C or the console\n", stderr);
  std::fflush(stderr);
  restore_console();
  ExitProcess(CONTROL_C_EXIT);
}

}  // namespace

void prepare_process() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  // cairn.manifest makes the arguments and the names of files UTF-8 too.
  usual_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit(restore_console);
  SetConsoleCtrlHandler(end_interrupted, TRUE);
}

}  // namespace cairn::app
