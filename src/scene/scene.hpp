// A scene file's contents, in the engine's terms. docs/scene-format.md describes the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cairn/world.hpp"
#include "scene/action.hpp"
#include "scene/document.hpp"

namespace cairn::scene {

/// The lists keep the file's order, so that a fault found later can still be given its path.
struct Scene {
  WorldOptions world{};
  std::optional<Tiers> merge{};
  std::vector<NamedObstacle> obstacles{};
  std::vector<NamedCircle> circles{};
  std::vector<NamedBody> bodies{};
  std::vector<NamedLink> links{};
  std::vector<NamedJoint> joints{};
  std::vector<Action> actions{};
  /// The kinds in `merge` whose one part is written as a `shape`, and not in a list.
  std::vector<std::size_t> tiers_of_one_shape{};
};

/// The actions' indices by step, and within a step as they are written.
std::vector<std::size_t> schedule_of(const std::vector<Action>& actions);

/// Whether the physics may take joints away: by breaking them, or by merging their bodies.
bool joints_may_go(const Scene& scene);

struct Reading;

/// Adds what the key "tiled" says to a scene that is otherwise complete. maps.hpp has the one that
/// there is. With none, that key is refused.
using MapReader = std::function<void(Reading& reading, Scene& scene)>;

/// Reads the bytes of a scene file, checking its form. `Playback::start` checks its meaning.
///
/// An error's field is the place in the file: a path, a line and column, or empty for the whole.
Result<Scene> parse(std::string bytes, const MapReader& read_map = {});

/// The same, for a caller that has the values and not their text.
Result<Scene> read(const Document& document, const MapReader& read_map = {});

/// Refuses a file that is too large, for callers that know its size before they have read it.
Status check_file_size(std::uintmax_t bytes);

}  // namespace cairn::scene
