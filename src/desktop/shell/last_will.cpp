#include "desktop/shell/last_will.hpp"

#include <cstdlib>
#include <utility>

namespace cairn::desktop {
namespace {

/// Another thread's `exit` would find the action's data in the middle of a change.
thread_local const std::function<void()>* pending_action = nullptr;

void carry_out() {
  if (pending_action != nullptr) (*std::exchange(pending_action, nullptr))();
}

}  // namespace

LastWill::LastWill(std::function<void()> action) : action_(std::move(action)) {
  [[maybe_unused]] static const int registered = std::atexit(carry_out);
  pending_action = &action_;
}

LastWill::~LastWill() { pending_action = nullptr; }

}  // namespace cairn::desktop
