// The narrow phase in vectors. Most contacts of bodies are between two that are convex.
#pragma once

#include <cstdint>
#include <span>

#include "instruction_set.hpp"
#include "island_set.hpp"

namespace cairn {

/// Whether two members, in the order of a `ShapeContact`, are one hull each, and so alike in size
/// that floats can tell their axes apart.
inline bool are_plain(const IslandSet& set, std::uint32_t a, std::uint32_t b) {
  const auto is_convex = [&](std::uint32_t member) {
    const Solid* solid = set.shaped.postures[member].solid;
    return solid == nullptr || solid->is_convex();
  };
  constexpr float most_sizes = 128;
  return is_convex(a) && is_convex(b) &&
         set.bodies.form[b].radius <= most_sizes * std::min(set.size_of(a), set.size_of(b));
}

/// Sets each of `gaps` to no more than the distance between a pair of members of any kinds.
void measure_gaps(InstructionSet instructions, const IslandSet& set, std::span<const Edge> pairs,
                  std::span<float> gaps);

/// Finds the manifolds of some slots in `shaped` anew, whose bodies `are_plain`. It passes their
/// loads on as `fill_slots` does, and mends the `forecasts` for that, if there are any.
void renew_manifolds(InstructionSet instructions, const IslandSet& set, Shaped& shaped,
                     std::span<const std::uint32_t> slots, Forecast* forecasts);

}  // namespace cairn
