// The benchmark's commands. Each prints Markdown on standard output as its results come in.
#pragma once

#include "arguments.hpp"

namespace cairn::bench {

/// Times Cairn and its peers side by side, and measures what their speed cost in accuracy.
void run_race(const Options& options);

/// Splits Cairn's time in each scene by stage.
void run_profile(const Options& options);

/// Compares Cairn with itself under changes of one thing at a time.
void run_studies(const Options& options);

}  // namespace cairn::bench
