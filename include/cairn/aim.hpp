// Seeing where a shot will go before it is taken.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "cairn/circle.hpp"
#include "cairn/events.hpp"
#include "cairn/math.hpp"
#include "cairn/result.hpp"
#include "cairn/world.hpp"

namespace cairn {

/// A `World::set_velocity` for a circle that exists, and then a `World::set_spin` if one is given.
struct Launch {
  CircleId circle{};            ///< The one to send off.
  Vec2 velocity{};              ///< Replaces its velocity.
  std::optional<float> spin{};  ///< Replaces its spin, if given.
};

/// A circle for `World::add`, or a new motion for one that exists.
using Shot = std::variant<CircleOptions, Launch>;

/// How far a preview looks. It also ends when the circle falls asleep, or is consumed for good.
struct AimOptions {
  int steps = 120;  ///< From 0 to 1,000,000.
  /// If given, it ends with the step in which impacts and merges together reach this number.
  std::optional<int> hits{};
};

/// An impact on the way, told with the shot as its `circle`.
struct ShotImpact {
  int step = 0;     ///< It comes between `path[step - 1]` and `path[step]`.
  Impact impact{};  ///< As the step's events would tell it.
};

/// A merge on the way. From then on, the shot is the child.
struct ShotMerge {
  int step = 0;   ///< As for an impact.
  Merge merge{};  ///< As the step's events would tell it.
};

/// The shot enters or leaves a sensor.
struct ShotVisit {
  int step = 0;   ///< As for an impact.
  Visit visit{};  ///< As the step's events would tell it.
};

/// What becomes of a shot.
struct Trajectory {
  /// Its centre at the start, and after each step. If it is consumed with no child, the last point
  /// is where that happened.
  std::vector<Vec2> path{};
  std::vector<ShotImpact> impacts{};  ///< In order of time.
  std::vector<ShotMerge> merges{};    ///< In order of time.
  std::vector<ShotVisit> entered{};   ///< The sensors that it comes into, in order of their steps.
  std::vector<ShotVisit> left{};      ///< Those that it goes out of, likewise.
};

/// Plays shots in a copy of a world. Keep one between frames: it reuses the copy's memory.
class Aim {
 public:
  /// What would happen if the shot were taken now and the world then only stepped, bit for bit and
  /// with the same handles. The world is untouched, its events included. The cost is that of one
  /// `World::save`, and of the steps.
  ///
  /// A copy of the pair rule is asked about the meetings of the preview. What the rule holds by
  /// value is safe, but what it does through a reference, such as scoring, really happens: do such
  /// things from `World::events`.
  Result<Trajectory> preview(const World& world, const Shot& shot, const AimOptions& options = {});

 private:
  std::optional<World> rehearsal_;
};

}  // namespace cairn
