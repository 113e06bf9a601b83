// Links: what holds a point of a circle or a body near one of another, or near a fixed point.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <variant>

#include "cairn/circle.hpp"
#include "cairn/math.hpp"

namespace cairn {

/// Names one link of one world for as long as that link lives. The default names none.
struct LinkId {
  std::uint32_t index = 0;       ///< Small and reused: fit for indexing a table of your own.
  std::uint32_t generation = 0;  ///< Tells apart the links that have had this index.

  /// Orders by index, and then by generation.
  friend constexpr auto operator<=>(LinkId, LinkId) = default;
};

/// How a link treats its length. It has no mass, and nothing collides with it.
enum class LinkType : std::uint8_t {
  rod,     ///< Keeps it.
  rope,    ///< Is never longer, and may be shorter.
  spring,  ///< Pulls or pushes towards it.
};

/// The far end of a link: a circle or a body, or a fixed point.
using LinkEnd = std::variant<CircleId, Vec2>;

/// What a new link is like. It lasts until it or one of its bodies is removed. Two that it holds
/// by their centres pass through each other if it is too short for them to lie side by side, or if
/// it is a rod between circles.
struct LinkOptions {
  LinkType type = LinkType::rod;  ///< How it treats its length.
  CircleId a{};                   ///< The circle or the body at one end.
  LinkEnd b{};                    ///< The other end.
  /// The distance between the ends as they are now, if not given. A rod or rope whose ends do not
  /// suit it draws them there gently.
  std::optional<float> length{};
  /// How many times a second a spring swings with its own bodies as the only load, up to 100.
  float frequency = 2;
  /// A spring's damping ratio: at 0 it swings for ever, and from 1 it does not overshoot.
  float damping = 0.3F;
  std::uint64_t user = 0;  ///< Yours to define.
  /// The point of the world, as things lie now, by which it holds `a`. The centre if not given.
  std::optional<Vec2> a_point{};
  std::optional<Vec2> b_point{};  ///< The same for `b`, unless that is a fixed point.
};

/// A copy of one link's state.
struct Link {
  LinkId id{};                    ///< Its handle.
  LinkType type = LinkType::rod;  ///< As in `LinkOptions`.
  CircleId a{};                   ///< As in `LinkOptions`.
  LinkEnd b{};                    ///< As in `LinkOptions`.
  float length = 0;               ///< The one that it was given, however far it is stretched.
  float frequency = 0;            ///< As in `LinkOptions`.
  float damping = 0;              ///< As in `LinkOptions`.
  std::uint64_t user = 0;         ///< As in `LinkOptions`.
  float tension = 0;    ///< The force with which it pulls, asleep or not. Negative if it pushes.
  Vec2 a_point{};       ///< Where it holds `a` now.
  Vec2 b_point{};       ///< Where its other end is now.
  bool jammed = false;  ///< Whether something keeps a rod or a rope from getting to its length.
};

/// What would add a link as it is now. `World::change` takes the same.
LinkOptions options_of(const Link& link);

}  // namespace cairn
