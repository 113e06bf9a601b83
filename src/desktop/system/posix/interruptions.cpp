#include "desktop/system/interruptions.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstddef>

namespace cairn::desktop {
namespace {

constexpr std::array requests{SIGHUP, SIGINT, SIGTERM};
std::array<struct sigaction, requests.size()> usual_actions{};
std::atomic<bool> interrupted = false;

extern "C" void note_interruption(int /*signal*/) { interrupted = true; }

}  // namespace

Interruptions::Interruptions() {
  interrupted = false;
  struct sigaction note{};
  note.sa_handler = note_interruption;
  note.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < requests.size(); ++i) {
    sigaction(requests[i], nullptr, &usual_actions[i]);
    if (usual_actions[i].sa_handler != SIG_IGN) sigaction(requests[i], &note, nullptr);
  }
}

Interruptions::~Interruptions() {
  for (std::size_t i = 0; i < requests.size(); ++i) {
    sigaction(requests[i], &usual_actions[i], nullptr);
  }
}

bool Interruptions::any() { return interrupted; }

}  // namespace cairn::desktop
