// Long work on many things at once, without the GIL.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "codec.hpp"
#include "guard.hpp"

namespace cairn::python {

struct Batch {
  std::span<Guard* const> guards;  ///< One for each thing. No other call gets at it meanwhile.
  /// Takes one step of a thing, or returns false if it needs no more. It runs without the GIL.
  std::function<bool(std::size_t)> step;
  std::uint64_t limit = 0;  ///< The most steps for each.
  int threads = 1;          ///< With the caller's.
  py::handle progress{};    ///< If any, it is called with the steps that are done, and the total.
};

/// Gives how many steps each thing took. Python's signal handlers run now and then. If one of them
/// or a step throws, so does this, once each thread has finished the step that it was taking.
std::vector<std::uint64_t> run(const Batch& batch);

}  // namespace cairn::python
