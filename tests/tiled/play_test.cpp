// Things cross the seams that joining leaves as if they were not there.
#include <numbers>

#include "maps.hpp"

namespace cairn::tiled {
namespace {

constexpr Material ice{.restitution = 0, .friction = 0, .rolling_resistance = 0};

/// A ball or a crate that touches a point of a surface at this angle.
BodyId put_slider(World& world, bool is_round, Vec2 point, float angle, float speed) {
  const Vec2 along{cosine(angle), sine(angle)};
  return world
      .add_body({.position = point - perpendicular(along) * 6,
                 .shape = is_round ? Shape(Disc{{}, 6}) : Shape(Box{{-6, -6}, {6, 6}}),
                 .velocity = along * speed,
                 .angle = angle,
                 .material = ice})
      .value();
}

TEST(TiledPlay, ASliderKeepsItsSpeedOverTilesThatDoNotJoin) {
  std::vector<std::uint32_t> gids(200);
  for (std::size_t i = 0; i < gids.size(); ++i) {
    gids[i] = std::array{1U, 5U, 3U, 4U | flipped_vertically}[i % 4];
  }
  for (const bool is_round : {true, false}) {
    World world = world_of(map_of(tmx(layer_of(gids.size(), gids))));
    const BodyId slider = put_slider(world, is_round, {20, 0}, 0, 300);
    for (int step = 0; step < 600; ++step) {
      world.step();
      ASSERT_THAT(world.body(slider).value().velocity, is_near({300, 0}, 0.5F)) << step;
    }
  }
}

TEST(TiledPlay, ASliderTakesASlopeOfTilesAsAPlaneFromAnyStart) {
  constexpr std::size_t side = 40;
  std::vector<std::uint32_t> gids(side * side);
  for (std::size_t row = 0; row < side; ++row) {
    std::fill_n(&gids[row * side], row, 1);
    gids[row * side + row] = 4 | flipped_horizontally;
  }
  const World empty = world_of(map_of(tmx(layer_of(side, gids))));
  for (int trial = 0; trial < 40; ++trial) {
    World world = empty;
    const auto share = static_cast<float>(trial) / 40;
    const float start = 200 + 37 * share;
    const float speed = -500 * share;
    const BodyId slider =
        put_slider(world, trial % 2 == 0, {start, start}, std::numbers::pi_v<float> / 4, speed);
    for (int step = 0; step < 60; ++step) world.step();
    // At 45°, each component of the acceleration is half of gravity.
    const float each = speed / std::numbers::sqrt2_v<float> + 500;
    EXPECT_THAT(world.body(slider).value().velocity, is_near({each, each}, 1)) << trial;
  }
}

}  // namespace
}  // namespace cairn::tiled
