// The command line.
#pragma once

#include <string>
#include <variant>

#include "play/play.hpp"
#include "play/replay.hpp"
#include "play/view.hpp"
#include "run/run.hpp"

namespace cairn::app {

/// The answer to --help or --version.
struct Notice {
  std::string text;
};

using Request = std::variant<Notice, RunOptions, PlayOptions, ReplayOptions, ViewOptions>;

/// What the arguments ask for. Throws a `Failure` if they make no sense.
Request parse_arguments(int argc, const char* const* argv);

}  // namespace cairn::app
