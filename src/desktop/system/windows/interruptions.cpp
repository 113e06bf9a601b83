#include "desktop/system/interruptions.hpp"

#include <atomic>

#include "desktop/system/windows/api.hpp"

namespace cairn::desktop {
namespace {

std::atomic<bool> interrupted = false;

/// Runs on a thread of its own.
BOOL WINAPI note_interruption(DWORD event) {
  interrupted = true;
  // Windows ends the program when this returns, or else after five seconds.
  if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

Interruptions::Interruptions() {
  interrupted = false;
  SetConsoleCtrlHandler(note_interruption, TRUE);
}

Interruptions::~Interruptions() { SetConsoleCtrlHandler(note_interruption, FALSE); }

bool Interruptions::any() { return interrupted; }

}  // namespace cairn::desktop
