// What things are made of. Lengths are a map's pixels, and y points down.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>

#include "cairn/circle.hpp"

namespace cairn::games::catapult {

inline constexpr float hz = 60;
inline constexpr Vec2 gravity{0, 600};

/// A body's `kind`. Castles are built of those before `pebble`, and the rest are shots.
enum class Stuff : std::uint8_t {
  wood,     ///< A long piece snaps in two.
  ice,      ///< Shatters at a touch.
  stone,    ///< Cracks, and in the end crumbles.
  iron,     ///< Never breaks.
  powder,   ///< Explodes.
  balloon,  ///< Lifts what is tied to it.
  imp,      ///< A target.
  pebble,
  boulder,
  cluster,  ///< Splits in three at the top of its arc.
  bomb,     ///< Explodes soon after it lands.
};

struct Traits {
  std::string_view name;  ///< As a map spells it.
  float density = 1;
  /// The damage that breaks it. A hit does as much as it changes a thing's speed.
  float toughness = std::numeric_limits<float>::infinity();
  int points = 0;
  Material material{.friction = 0.7F, .rolling_resistance = 0.03F};
  float radius = 0;  ///< Of a shot.
};

inline constexpr std::array<Traits, 11> all_traits{{
    {.name = "wood", .density = 1, .toughness = 330, .points = 20},
    {.name = "ice",
     .density = 0.6F,
     .toughness = 130,
     .points = 10,
     .material = {.friction = 0.3F}},
    {.name = "stone", .density = 2.4F, .toughness = 560, .points = 50},
    {.name = "iron", .density = 5},
    {.name = "powder", .density = 1, .toughness = 120, .points = 50},
    {.name = "balloon", .density = 0.3F, .toughness = 150, .points = 30},
    {.name = "imp",
     .density = 0.9F,
     .toughness = 80,
     .points = 500,
     .material = {.restitution = 0.2F, .friction = 0.7F, .rolling_resistance = 0.1F}},
    {.name = "pebble", .density = 6, .radius = 14},
    {.name = "boulder", .density = 9, .radius = 21},
    {.name = "cluster", .density = 6, .radius = 11},
    {.name = "bomb", .density = 5, .radius = 16},
}};

constexpr const Traits& traits(Stuff stuff) { return all_traits[static_cast<std::size_t>(stuff)]; }

constexpr bool is_shot(Stuff stuff) { return stuff >= Stuff::pebble; }

}  // namespace cairn::games::catapult
