#include "desktop/shell/interruptions.hpp"

#include <atomic>
#include <cstddef>

namespace cairn::desktop {
namespace {

std::atomic<bool> interrupted = false;

extern "C" void note_interruption(int /*signal*/) { interrupted = true; }

}  // namespace

Interruptions::Interruptions() {
  interrupted = false;
  struct sigaction note{};
  note.sa_handler = note_interruption;
  note.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &before_[i]);
    if (before_[i].sa_handler != SIG_IGN) sigaction(signals[i], &note, nullptr);
  }
}

Interruptions::~Interruptions() {
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &before_[i], nullptr);
}

bool Interruptions::any() { return interrupted; }

}  // namespace cairn::desktop
