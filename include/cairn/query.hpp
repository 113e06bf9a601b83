// Asking a world what is where.
#pragma once

#include <optional>
#include <variant>

#include "cairn/circle.hpp"
#include "cairn/events.hpp"
#include "cairn/filter.hpp"
#include "cairn/math.hpp"
#include "cairn/obstacle.hpp"

namespace cairn {

/// What a query can find. By default, everything solid.
struct QueryFilter {
  Layers mask = all_layers;  ///< Finds circles and obstacles that are on one of these layers.
  bool circles = true;       ///< And bodies, awake or asleep.
  bool obstacles = true;     ///< The solid ones.
  bool sensors = false;      ///< The obstacles that stop nothing.
  bool walls = true;         ///< The closed sides of the bounds. Only a cast finds them.
  CircleId ignore{};         ///< Never found: the one who is asking, say.
  /// If given, finds only those whose own mask has one of these layers, as a circle on them would.
  std::optional<Layers> layers{};
};

/// A point, an upright box or a disc. Their edges count, and they may have no area.
using Region = std::variant<Vec2, Box, Disc>;

/// A circle that is swept along a line, or with no radius a ray. It passes through a one-way
/// obstacle that it starts in by more than 5% of its radius, as a real circle would. Going
/// along a surface that it starts on counts as moving out, over its seams too, and going nowhere
/// does not.
struct Cast {
  Vec2 from{};       ///< Where its centre starts.
  Vec2 to{};         ///< Where it would end.
  float radius = 0;  ///< At least 0.
};

/// The first thing in the way of a cast.
struct CastHit {
  Party other{};       ///< What is in the way.
  float fraction = 0;  ///< How much of the way was clear, from 0 to 1.
  Vec2 position{};     ///< Of the swept circle's centre at that moment.
  Vec2 point{};        ///< Where the two surfaces met.
  Vec2 normal{};       ///< Of unit length, out of `other`.
  Vec2 velocity{};     ///< Of an obstacle or a body at `point`, or of a circle's centre.
};

}  // namespace cairn
