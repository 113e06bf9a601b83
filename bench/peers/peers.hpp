// The engines that Cairn is measured against.
#pragma once

#include <optional>

#include "engine.hpp"

namespace cairn::bench {

// Each gives nothing if its library was not found when the build was configured.

std::optional<Engine> box2d_3();
std::optional<Engine> box2d_2();

}  // namespace cairn::bench
