// `cairn run`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace cairn::app {

struct RunOptions {
  std::string scene;
  std::uint64_t steps = 600;
  int threads = 1;
  std::string instruction_set;  ///< The fastest if empty.
  bool json = false;
  bool profile = false;
  std::optional<std::string> trace;
  std::uint64_t every = 1;  ///< How many steps lie between the trace's frames.
  std::optional<std::string> events;
  std::optional<std::string> save;
  std::optional<std::string> resume;
};

/// Simulates a scene and reports on standard output. Throws a `Failure` if it cannot.
void run(const RunOptions& options);

}  // namespace cairn::app
