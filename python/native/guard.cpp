#include "guard.hpp"

#include "codec.hpp"

namespace cairn::python {

void Guard::expect_one_use() const {
  if (uses_ == 1) return;
  raise({ErrorCode::inside_step, "world", "world cannot take this call from inside a pair rule"});
}

Use::Use(Guard& guard) : guard_(guard) {
  if (guard.uses_ > 0 && guard.thread_ != std::this_thread::get_id()) {
    PyErr_SetString(classes()["BusyError"].ptr(),
                    "the world is in use by another thread, or by a run that has not returned; "
                    "give each thread a copy of its own");
    throw py::error_already_set();
  }
  guard.thread_ = std::this_thread::get_id();
  ++guard.uses_;
}

}  // namespace cairn::python
