// Bodies inside arcs.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "support/trials.hpp"
#include "world/bodies/yard.hpp"

namespace cairn::test {
namespace {

constexpr Material ice{.friction = 0, .rolling_resistance = 0};

/// A disc, a crate, a capsule and a table, each on the bottom of a circle about the origin.
std::vector<BodyOptions> sliders(float radius) {
  const auto under = [](float way, float half) { return -std::sqrt(way * way - half * half); };
  return {
      {.position = {0, 0.5F - radius}, .shape = Disc{.radius = 0.5F}},
      crate({0, under(radius, 0.5F) + 0.5F}),
      {.position = {0, under(radius - 0.3F, 0.7F)}, .shape = Segment{{-0.7F, 0}, {0.7F, 0}, 0.3F}},
      {.position = {0, under(radius, 1) + 0.5F},
       .parts = {{Box{{-1, 0}, {1, 0.5F}}},
                 {Box{{-1, -0.5F}, {-0.5F, 0}}},
                 {Box{{0.5F, -0.5F}, {1, 0}}}}}};
}

TEST(BodiesInArcs, GoTwiceRoundARingWithNoLossAndNoNews) {
  for (const BodyOptions& slider : sliders(10)) {
    for (const float speed : {5.0F, 20.0F, 100.0F, 1000.0F}) {
      World world = make_world({.material = ice}, {},
                               {{.shape = Arc{.radius = 10, .from = 0, .to = 2 * pi}}});
      const BodyId id = add(world, thrown(slider, {speed, 0}));
      const float orbit = length(body_in(world, id).center);
      world.set_spin(id, speed / orbit).value();
      for (int step = 0; static_cast<float>(step) / 60 * speed < 4 * pi * orbit; ++step) {
        world.step();
        ASSERT_TRUE(world.events().impacts.empty()) << speed;
        ASSERT_NEAR(length(body_in(world, id).center), orbit, 0.01F) << speed;
      }
      EXPECT_NEAR(length(body_in(world, id).velocity) / speed, 1, 0.003F) << speed;
    }
  }
}

TEST(BodiesInArcs, KeepTheirSwingInAHalfPipe) {
  for (const BodyOptions& slider : sliders(10)) {
    World world = make_world({.gravity = earth, .material = ice}, {},
                             {{.shape = Arc{.radius = 10, .from = -pi, .to = 0}}});
    const BodyId id = add(world, thrown(slider, {10, 0}));
    world.set_spin(id, 10 / length(body_in(world, id).center)).value();
    const double energy = energy_of(world);
    const double of_motion = body_in(world, id).mass * 50;
    run(world, 1800);
    EXPECT_NEAR((energy_of(world) - energy) / of_motion, 0, 0.005);
  }
}

TEST(BodiesInArcs, KeepTheirSpeedInATightRing) {
  World world =
      make_world({.material = ice}, {}, {{.shape = Arc{.radius = 2, .from = 0, .to = 2 * pi}}});
  const BodyId id = add(world, thrown(sliders(2)[1], {10, 0}));
  world.set_spin(id, 10 / length(body_in(world, id).center)).value();
  const double energy = energy_of(world);
  run(world, 600);
  EXPECT_NEAR(energy_of(world) / energy, 1, 0.01);
}

TEST(BodiesInArcs, GoUpAQuarterPipeFromAFloorAndBack) {
  const std::vector<Shape> shapes{
      Box{{-0.5F, 0}, {0.5F, 1}}, Box{{-1, 0}, {1, 0.1F}}, Polygon{{{-0.5F, 0}, {0.5F, 0}, {0, 1}}},
      Polygon{{{-0.5F, 0}, {0.5F, 0}, {0.5F, 0.3F}, {0, 0.3F}, {0, 1}, {-0.5F, 1}}}};
  for (std::uint64_t seed = 0; seed < trials(64); ++seed) {
    bench::Random random(seed);
    const float radius = random.uniform(5, 15);
    const float speed = random.uniform(3, 8);
    const Shape floor =
        seed / 4 % 2 == 0 ? Shape(Box{{-200, -1}, {0, 0}}) : Shape(Segment{{-200, 0}, {0, 0}});
    World world = make_world({.gravity = earth, .material = ice}, {},
                             {{.shape = floor}, {.shape = Arc{{0, radius}, radius, -pi / 2, 0}}});
    const BodyId id =
        add(world, thrown({.position = {-2, 0}, .shape = shapes[seed % 4]}, {speed, 0}));
    run(world, 480);
    EXPECT_NEAR(body_in(world, id).velocity.x / speed, -1, 0.02F) << seed;
  }
}

TEST(BodiesInArcs, StayInATurningDrum) {
  for (std::uint64_t seed = 0; seed < trials(24); ++seed) {
    bench::Random random(seed);
    World world = make_world({.gravity = earth, .material = {.friction = 0.7F}}, {},
                             {{.shape = Arc{.radius = 3, .from = 0, .to = 2 * pi}, .spin = 2}});
    for (int count = 0; count < 6; ++count) {
      add(world, {.position = {random.uniform(-1, 1), random.uniform(-1, 1)},
                  .shape = count % 2 == 0 ? box_of(3, 0.15F) : box_of(0.15F, 0.1F),
                  .angle = random.uniform(-3, 3)});
    }
    run(world, 240);
    for (const Body& body : world.bodies()) EXPECT_LT(length(body.center), 3) << seed;
  }
}

}  // namespace
}  // namespace cairn::test
