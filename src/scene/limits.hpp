// What a scene file may hold at most.
#pragma once

#include <cstddef>

namespace cairn::scene {

/// The newest version of the format that this build reads.
inline constexpr int format_version = 1;

/// The size of a file, in any encoding.
inline constexpr std::size_t max_file_bytes = std::size_t{512} << 20U;

/// How many lists and objects may be open at once.
inline constexpr int max_nesting = 32;

/// How many circles and bodies a scene may place and add. No list in a file may be longer either,
/// but for `points`, which has the engine's `max_chain_points`. The engine itself refuses a polygon
/// or a body that is over its lower limits, since only then is it known what a list is for.
inline constexpr std::size_t max_circles = 2'000'000;

}  // namespace cairn::scene
