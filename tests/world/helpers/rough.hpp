// Seeded levels of rough ground, and what goes wrong for a character in them.
#pragma once

#include <cstdint>
#include <string>

#include "world/helpers/figures.hpp"

namespace cairn::test {

/// Runs, jumps and waits at random for 40 seconds among crags, pits, tiles, rocks, low roofs and
/// one-way ledges. Says how the character hung, sank, crept, floated or was thrown, if it did.
std::string fault_in_rough_level(const Figure& figure, std::uint64_t seed);

/// Walks from end to end of a trail whose slopes and stairs are all within its limits. Says how the
/// character was held up or left the ground, if it did.
std::string fault_on_trail(const Figure& figure, std::uint64_t seed);

}  // namespace cairn::test
