// What a scene can put in its world, and do to it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "cairn/world.hpp"
#include "scene/edit.hpp"

namespace cairn::scene {

// ---- Things. A name is empty if the thing has none.

struct NamedCircle {
  std::string name{};
  CircleOptions options{};
};

struct NamedBody {
  std::string name{};
  BodyOptions options{};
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

struct NamedJoint {
  std::string name{};
  std::string a{};
  std::optional<std::string> b{};  ///< If none, the world.
  JointOptions options{};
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
  std::optional<Vec2> point{};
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

/// What is not given stays as it is, or has its default if the joint had no motor.
struct NewMotor {
  std::string name{};
  std::optional<float> speed{};
  std::optional<float> strength{};
};

/// Likewise.
struct NewSpring {
  std::string name{};
  std::optional<float> frequency{};
  std::optional<float> damping{};
};

struct NewLimits {
  std::string name{};
  std::optional<JointLimits> limits{};  ///< If none, they are taken away.
};

// ---- Actions

struct NewGravity {
  Vec2 gravity{};
};

using Change = std::variant<NamedCircle, NamedObstacle, NamedLink, Removal, Push, Force, Blast,
                            Drop, Drive, Move, CircleEdit, NewFilter, NewLength, NewGravity,
                            NamedBody, NamedJoint, NewMotor, NewSpring, NewLimits, Edit>;

/// How a file spells each alternative of `Change`.
inline constexpr std::array<std::string_view, std::variant_size_v<Change>> change_keys{
    "spawn",      "add_obstacle", "add_link",     "remove",      "push",
    "add_force",  "blast",        "drop_through", "drive",       "move_to",
    "set_circle", "set_filter",   "set_length",   "set_gravity", "add_body",
    "add_joint",  "set_motor",    "set_spring",   "set_limits",  "change"};

/// A change to make once `step` steps are done, and before the next.
struct Action {
  std::uint64_t step = 0;
  std::uint64_t steps = 1;  ///< How long a force or a move lasts.
  Change change{};
};

}  // namespace cairn::scene
