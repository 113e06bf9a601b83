// What nearness.hpp finds where a body is no circle.
#pragma once

#include <cstdint>
#include <vector>

#include "nearness.hpp"

namespace cairn {

/// Adds another body that may collide with this one, unless they are apart.
void add_by_shape(const Model& model, std::uint32_t row, std::uint32_t other,
                  std::vector<Nearness>& found);

/// Adds the walls and obstacles that a shaped body is not apart from, some of them more than once.
/// `surfaces` is working space.
void add_surfaces_by_shape(const Model& model, std::uint32_t row, std::vector<Surface>& surfaces,
                           std::vector<Nearness>& found);

}  // namespace cairn
