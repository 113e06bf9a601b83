// Checking all that the engine takes for granted about a model's islands.
#pragma once

#include <string_view>
#include <vector>

#include "model.hpp"

namespace cairn {

/// The first thing that is wrong with a model between steps, or nothing. Debug builds ask after
/// each step, and every build asks about a file that it has read. `listed` is working space.
std::string_view audit(const Model& model, std::vector<bool>& listed);

}  // namespace cairn
