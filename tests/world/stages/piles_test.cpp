// Piles come to rest: exactly still, inside their walls, and with no visible overlap.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// Checks that the world sleeps within `step_limit` steps and never moves again.
void expect_lasting_rest(World& world, int step_limit, float overlap_limit = 0.02F) {
  const std::size_t count = world.circle_count();
  float worst_crossing = 0;
  for (int step = 0; step < step_limit && !world.at_rest(); ++step) {
    world.step();
    worst_crossing = std::max(worst_crossing, wall_crossing(world));
  }
  EXPECT_LE(worst_crossing, wall_rounding);
  EXPECT_LE(deepest_overlap(world), overlap_limit);
  ASSERT_EQ(world.awake_count(), 0U) << "the top speed is " << top_speed(world);
  if (world.gravity() != Vec2{}) {
    EXPECT_EQ(floating_count(world), 0U);
  }

  const std::vector<Vec2> asleep_at = places(world);
  run(world, 600);
  EXPECT_TRUE(world.at_rest());
  EXPECT_EQ(kinetic_energy(world), 0);
  EXPECT_EQ(places(world), asleep_at);
  EXPECT_EQ(world.circle_count(), count);
}

struct Jar {
  float unit = 1;
  int hz = 60;
  Vec2 corner{};
};

/// Sixty circles of a merge game's four smallest sizes, in a file above a jar 100 units wide.
World poured(const Jar& jar, bench::Random& random) {
  constexpr std::array<float, 6> radii{4, 4, 6, 6, 9, 13};
  World world = make_world({.gravity = Vec2{0, -250} * jar.unit,
                            .bounds = Bounds{jar.corner, jar.corner + Vec2{100, 1700} * jar.unit},
                            .hz = static_cast<float>(jar.hz)});
  for (int i = 0; i < 60; ++i) {
    const Vec2 place{random.uniform(14, 86), 15 + 27 * static_cast<float>(i)};
    const float radius = radii.at(random.below(radii.size()));
    world.add({.position = jar.corner + place * jar.unit, .radius = radius * jar.unit}).value();
  }
  return world;
}

World stack(const WorldOptions& options, float base, float top, float height) {
  return make_world(options, {{.position = {50, base}, .radius = base},
                              {.position = {50, height}, .radius = top}});
}

TEST(Stack, StopsForGoodWithNoFrozenVelocity) {
  bench::Random random(1);
  for (const auto& [base, top] : {std::pair{4.0F, 6.0F}, {6.0F, 4.0F}, {4.0F, 13.0F}}) {
    for (const int hz : {30, 60, 144}) {
      SCOPED_TRACE(testing::Message() << top << " on " << base << " at " << hz << " Hz");
      WorldOptions options = room(100, 100, 250);
      options.hz = static_cast<float>(hz);
      World world = stack(options, base, top, random.uniform(50, 85));
      expect_lasting_rest(world, 3 * hz, 0.01F);
    }
  }
}

// Sleep would hide a small bounce that never ends, so it is off.
TEST(Stack, DoesNotResonateWhateverItCarries) {
  WorldOptions options = room(100, 100, 250);
  options.sleep = false;
  for (int radius = 2; radius <= 13; ++radius) {
    World world = stack(options, 4, static_cast<float>(radius), 70);
    run(world, 600);
    const float height = youngest(world).position.y;
    float swing = 0;
    for (int step = 0; step < 600; ++step) {
      world.step();
      swing = std::max(swing, std::abs(youngest(world).position.y - height));
    }
    EXPECT_LT(swing, 1e-3F) << "top radius " << radius;
  }
}

TEST(Stack, CarriesAHundredTimesItsOwnMass) {
  for (const float density : {10.0F, 30.0F, 100.0F}) {
    SCOPED_TRACE(density);
    World world =
        make_world(room(4, 10, 10), {{.position = {2, 0.5F}, .radius = 0.5F},
                                     {.position = {2, 2.7F}, .radius = 0.5F, .density = density}});
    expect_lasting_rest(world, 4 * 60);
  }
}

TEST(Pile, RestsAtAnyStepRate) {
  bench::Random random(2);
  for (const int hz : {30, 30, 60, 60, 60, 60, 144, 144}) {
    SCOPED_TRACE(hz);
    World world = poured({.hz = hz}, random);
    expect_lasting_rest(world, 15 * hz);
  }
}

TEST(Pile, RestsInAnyUnits) {
  bench::Random random(3);
  for (const float unit : {0.001F, 0.04F, 10.0F, 100.0F}) {
    SCOPED_TRACE(unit);
    World world = poured({.unit = unit}, random);
    expect_lasting_rest(world, 15 * 60);
  }
}

TEST(Pile, RestsTwoThousandRadiiFromTheOrigin) {
  bench::Random random(4);
  for (const Vec2 corner : {Vec2{7900, 0}, Vec2{0, -8000}, Vec2{-5650, 5650}}) {
    SCOPED_TRACE(corner);
    World world = poured({.corner = corner}, random);
    expect_lasting_rest(world, 15 * 60);
  }
}

TEST(Pile, RestsWithMassesSixtyFourTimesApart) {
  constexpr std::array<float, 3> small{4, 6, 7.5F};
  constexpr std::array<float, 8> large{8.5F, 11, 14, 16, 19, 22, 27, 32};
  bench::Random random(5);
  for (int trial = 0; trial < 4; ++trial) {
    SCOPED_TRACE(trial);
    World world = make_world(room(130, 1700, 250));
    for (int i = 0; i < 25; ++i) {
      const Vec2 place{random.uniform(33, 97), 33 + 65 * static_cast<float>(i)};
      const float radius =
          random.below(5) < 3 ? small.at(random.below(3)) : large.at(random.below(8));
      world.add({.position = place, .radius = radius}).value();
    }
    expect_lasting_rest(world, 15 * 60);
  }
}

TEST(Pile, RestsThoughItsCirclesAreBouncy) {
  constexpr bench::Lattice lattice{.count = 200,
                                   .columns = 10,
                                   .pitch = 0.7F,
                                   .origin = {0, 2},
                                   .min_radius = 0.2F,
                                   .max_radius = 0.3F};
  bench::Random random(6);
  for (int trial = 0; trial < 3; ++trial) {
    SCOPED_TRACE(trial);
    World world = make_world(room(7, 30, 10, {.restitution = 0.8F}), scatter(lattice, random));
    expect_lasting_rest(world, 10 * 60);
  }
}

TEST(Pile, RestsFortyRowsDeep) {
  constexpr bench::Lattice lattice{
      .count = 1000, .columns = 25, .pitch = 0.62F, .min_radius = 0.2F, .max_radius = 0.3F};
  bench::Random random(7);
  World world = make_world(room(15.5F, 30, 10), scatter(lattice, random));
  expect_lasting_rest(world, 8 * 60);
}

TEST(Pile, MakesRoomForALargeNewcomerWithoutThrowingAnything) {
  constexpr bench::Lattice lattice{
      .count = 40, .columns = 8, .pitch = 12.5F, .min_radius = 4, .max_radius = 6};
  bench::Random random(8);
  World world = make_world(room(100, 400, 250), scatter(lattice, random));
  const auto summit = [&] { return std::ranges::max(places(world), {}, &Vec2::y).y; };
  ASSERT_TRUE(run_until_at_rest(world, 300));

  const float before = summit();
  world.add({.position = {50, 20}, .radius = 18}).value();
  float highest = before;
  for (int step = 0; step < 300; ++step) {
    world.step();
    highest = std::max(highest, summit());
  }
  EXPECT_LT(highest - std::max(before, summit()), 18);
  EXPECT_LT(deepest_overlap(world), 0.02F);
  EXPECT_TRUE(world.at_rest());
}

TEST(Pile, LeavesNoOverlapWhereACircleOnlyLeansOnANewcomer) {
  constexpr bench::Lattice lattice{
      .count = 40, .columns = 8, .pitch = 12.5F, .min_radius = 4, .max_radius = 6};
  // About one pile in thirty ends with such a contact.
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    bench::Random random(seed);
    World world = make_world(room(100, 400, 250), scatter(lattice, random));
    run(world, 90);
    world.add({.position = {50, 20}, .radius = 18}).value();
    ASSERT_TRUE(run_until_at_rest(world, 900));
    EXPECT_LT(deepest_overlap(world), 0.02F) << "seed " << seed;
  }
}

std::vector<CircleOptions> on_one_spot(std::size_t count, Vec2 spot, float radius) {
  return {count, CircleOptions{.position = spot, .radius = radius}};
}

TEST(OneSpot, FiftyCirclesSpreadOutAndRestUnderGravity) {
  for (const Vec2 spot : {Vec2{50, 50}, Vec2{4, 4}}) {
    SCOPED_TRACE(spot);
    World world = make_world(room(100, 100, 250), on_one_spot(50, spot, 4));
    expect_lasting_rest(world, 15 * 60);
  }
}

TEST(OneSpot, FiftyCirclesSpreadOutAndRestWithNoGravityOrWalls) {
  World world = make_world({}, on_one_spot(50, {}, 4));
  expect_lasting_rest(world, 15 * 60);
  // A loose heap has a radius of about 40. A single file would reach to 200.
  for (const Vec2 place : places(world)) EXPECT_LT(length(place), 100);
}

TEST(OneSpot, FiveThousandCirclesLandWithoutAStormOfImpacts) {
  constexpr std::size_t count = 5000;
  World world =
      make_world(room(400, 400, 250),
                 std::vector(count, CircleOptions{.position = {50, 8}, .velocity = {0, -120}}));
  for (int step = 0; step < 6; ++step) {
    world.step();
    EXPECT_LT(world.events().impacts.size(), 4 * count);
    EXPECT_LE(wall_crossing(world), wall_rounding);
  }
  EXPECT_TRUE(all_finite(world));
}

TEST(OneSpot, TwentyThousandCirclesStayFiniteAndInsideTheWalls) {
  World world = make_world(room(400, 400, 250), on_one_spot(20'000, {200, 200}, 1));
  run(world, 3);
  EXPECT_EQ(world.circle_count(), 20'000U);
  EXPECT_TRUE(all_finite(world));
  EXPECT_LE(wall_crossing(world), wall_rounding);
}

}  // namespace
}  // namespace cairn::test
