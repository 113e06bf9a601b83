// `cairn run`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cairn/desktop/picture.hpp"
#include "cairn/tiled.hpp"

namespace cairn::app {

struct RunOptions {
  std::string scene;
  std::vector<tiled::LayerRole> layers;  ///< For a map in place of a scene.
  std::optional<std::uint64_t> steps;    ///< 600 if not given, or a minute with `until_rest`.
  bool until_rest = false;
  int threads = 1;
  std::string instruction_set;  ///< The fastest if empty.
  bool json = false;
  bool profile = false;
  std::optional<std::string> trace;
  std::uint64_t every = 1;  ///< How many steps lie between the trace's frames.
  std::optional<std::string> events;
  std::optional<std::string> save;
  std::optional<std::string> resume;
  std::optional<std::string> png;
  std::optional<std::string> gif;
  std::optional<std::string> plot;
  std::optional<desktop::Resolution> size;  ///< Of the PNG and the GIF.
};

/// Simulates a scene and reports on standard output. Throws a `Failure` if it cannot, or after
/// the report if the scene was to come to rest and did not.
void run(const RunOptions& options);

}  // namespace cairn::app
