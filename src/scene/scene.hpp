// A scene file's contents, in the engine's terms. docs/scene-format.md describes the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "cairn/world.hpp"

namespace cairn::scene {

struct NamedCircle {
  std::string name{};  ///< Empty if it has none.
  CircleOptions options{};
};

struct NamedObstacle {
  std::string name{};  ///< Empty if it has none.
  ObstacleOptions options{};
};

/// Takes away the circle or obstacle that has this name.
struct Removal {
  std::string name{};
};

/// A circle to spawn or something to remove, once `step` steps are done and before the next.
struct Action {
  std::uint64_t step = 0;
  std::variant<NamedCircle, Removal> change{};
};

/// The lists keep the file's order, so that a fault found later can still be given its path.
struct Scene {
  WorldOptions world{};
  std::optional<Tiers> merge{};
  std::vector<NamedObstacle> obstacles{};
  std::vector<NamedCircle> circles{};
  std::vector<Action> actions{};
};

/// Reads the bytes of a scene file, checking its form. `Playback::start` checks its meaning.
///
/// An error's field is the place in the file: a path, a line and column, or empty for the whole.
Result<Scene> parse(std::string bytes);

/// Refuses a file that is too large, for callers that know its size before they have read it.
Status check_file_size(std::uintmax_t bytes);

}  // namespace cairn::scene
