// What a scene can put in its world, and do to it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "cairn/world.hpp"

namespace cairn::scene {

// ---- Things. A name is empty if the thing has none.

struct NamedCircle {
  std::string name{};
  CircleOptions options{};
};

struct NamedObstacle {
  std::string name{};
  ObstacleOptions options{};
};

struct NamedLink {
  std::string name{};
  std::string a{};
  std::optional<std::string> b{};  ///< If none, that end is the point in `options`.
  LinkOptions options{};
};

// ---- Changes to the thing that has a name. Each mirrors a call of `World`.

struct Removal {
  std::string name{};
};

struct Push {
  std::string name{};
  Vec2 impulse{};
  std::optional<Vec2> point{};
};

struct Force {
  std::string name{};
  Vec2 force{};
  float torque = 0;
};

struct Drop {
  std::string name{};
};

struct Drive {
  std::string name{};
  Vec2 velocity{};
  float spin = 0;
};

/// What is not given stays as it is.
struct Move {
  std::string name{};
  std::optional<Vec2> position{};
  std::optional<float> angle{};
};

/// Likewise.
struct CircleEdit {
  std::string name{};
  std::optional<Vec2> position{};
  std::optional<Vec2> velocity{};
  std::optional<float> radius{};
  std::optional<float> angle{};
  std::optional<float> spin{};
  std::optional<float> gravity_scale{};
  std::optional<float> drag{};
  std::optional<bool> lock_rotation{};
  std::optional<bool> report_contacts{};
};

struct NewFilter {
  std::string name{};
  std::optional<Layers> layers{};
  std::optional<Layers> mask{};
};

struct NewLength {
  std::string name{};
  float length = 0;
};

// ---- Actions

struct NewGravity {
  Vec2 gravity{};
};

using Change = std::variant<NamedCircle, NamedObstacle, NamedLink, Removal, Push, Force, Blast,
                            Drop, Drive, Move, CircleEdit, NewFilter, NewLength, NewGravity>;

/// How a file spells each alternative of `Change`.
inline constexpr std::array<std::string_view, std::variant_size_v<Change>> change_keys{
    "spawn",      "add_obstacle", "add_link",     "remove",     "push",
    "add_force",  "blast",        "drop_through", "drive",      "move_to",
    "set_circle", "set_filter",   "set_length",   "set_gravity"};

/// A change to make once `step` steps are done, and before the next.
struct Action {
  std::uint64_t step = 0;
  std::uint64_t steps = 1;  ///< How long a force or a move lasts.
  Change change{};
};

}  // namespace cairn::scene
