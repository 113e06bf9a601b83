// Input that is finite, and far beyond what any game needs. docs/limits.md says what to expect.
#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// What is added to a room with a few ordinary circles.
struct Extreme {
  std::string name;
  WorldOptions world = room(12, 12, 10);
  std::vector<CircleOptions> circles{};
  std::vector<ObstacleOptions> obstacles{};
};

void PrintTo(const Extreme& extreme, std::ostream* out) { *out << extreme.name; }

std::vector<Extreme> extremes() {
  constexpr Vec2 middle{6, 6};
  const auto circle = [](const char* name, CircleOptions options) {
    return Extreme{.name = name, .circles = {options}};
  };
  const auto obstacle = [](const char* name, const ObstacleOptions& options) {
    return Extreme{.name = name, .obstacles = {options}};
  };
  const Box paddle{{1, 0.5F}, {11, 1}};
  return {
      circle("HighestSpeed", {.position = middle, .velocity = {1e12F, -1e12F}}),
      circle("HighestSpeedWithNoLoss",
             {.position = middle, .velocity = {3e11F, -4e11F}, .material = elastic}),
      circle("HighestSpin", {.position = {6, 1}, .spin = 1e12F}),
      circle("HighestSpinOfTheLargest", {.position = middle, .radius = 1e9F, .spin = 1e12F}),
      circle("MillionTimesSmaller", {.position = {3, 3}, .radius = 1e-6F}),
      circle("MillionTimesLarger", {.position = {6, 1e6F}, .radius = 1e6F}),
      circle("Lightest", {.position = {3, 3}, .radius = 1e-9F, .density = 1e-9F}),
      circle("Heaviest", {.position = middle, .radius = 1e9F, .density = 1e9F}),
      circle("Densest", {.position = {3, 3.1F}, .velocity = {0, -50}, .density = 1e9F}),
      circle("Stickiest", {.position = {3, 3}, .spin = 50, .material = Material{1, 1e6F, 1e6F}}),
      circle("HighestGravityScale", {.position = {3, 4}, .gravity_scale = 1e6F}),
      circle("HighestDrag", {.position = {3, 3}, .velocity = {1e6F, 0}, .drag = 1e12F}),
      circle("Farthest", {.position = {1e12F, -1e12F}}),
      obstacle("FastestObstacle", {.shape = Box{{-3, 0}, {-1, 9}}, .velocity = {1e12F, 0}}),
      obstacle("FastestPaddle", {.shape = paddle, .spin = 1e12F}),
      obstacle("FarthestPivot", {.shape = paddle, .spin = 1e12F, .pivot = Vec2{1e12F, 0}}),
      obstacle("LargestObstacle", {.shape = Box{{-1e12F, -1e12F}, {1e12F, 1e12F}}, .spin = 1}),
      {"HighestGravity", room(12, 12, 1e12F)},
      {"HighestGravityOnTheHeaviest", room(12, 12, 1e12F), {{.radius = 1e9F, .density = 1e9F}}},
      {"LowestGravity", room(12, 12, 1e-40F)},
      {"BoxNarrowerThanACircle", room(1.5F, 12, 10)},
      {"BoxSmallerThanACircle", room(1e-9F, 1e-9F, 10, elastic)},
      {"ThousandsOnOneSpot", room(12, 12, 10),
       std::vector(2000, CircleOptions{.position = middle, .radius = 0.1F})},
  };
}

class AnExtreme : public testing::TestWithParam<Extreme> {};

INSTANTIATE_TEST_SUITE_P(Each, AnExtreme, testing::ValuesIn(extremes()),
                         testing::PrintToStringParamName());

TEST_P(AnExtreme, LeavesAllFiniteAndInsideTheWalls) {
  World world = make_world(GetParam().world, GetParam().circles, GetParam().obstacles);
  for (const float x : {3.0F, 5.0F, 7.0F}) world.add({.position = {x, 1}}).value();
  const Vec2 size = world.bounds().value_or(Bounds{}).max;
  for (int step = 0; step < 3; ++step) {
    world.step();
    ASSERT_TRUE(is_sound(world)) << "step " << step;
    for (const Circle& circle : world.circles()) {
      const float radius = circle.radius;
      ASSERT_EQ(circle.position.x,
                std::clamp(circle.position.x, radius, std::max(radius, size.x - radius)));
      ASSERT_EQ(circle.position.y,
                std::clamp(circle.position.y, radius, std::max(radius, size.y - radius)));
    }
  }
}

TEST(BulletsInABox, TakeNoMoreHitsForHavingMoreSubsteps) {
  // The stiff spring asks for 53 substeps, each of which could take all the hits that it may.
  World world = make_world(room(1000, 1000, 0, elastic));
  for (int i = 1; i <= 20; ++i) {
    world.add({.position = {20, 40 * static_cast<float>(i)}, .velocity = {1e11F, 0}}).value();
  }
  const CircleId bob = world.add({.position = {500, 990}}).value();
  world.add_link({.type = LinkType::spring, .a = bob, .b = Vec2{510, 990}, .frequency = 100})
      .value();
  world.step();
  EXPECT_LT(world.events().impacts.size(), 160'000U);
  EXPECT_TRUE(is_sound(world));
}

TEST(CrowdOfBullets, ShareTheirHitsThoughEachIsAnIsland) {
  // With budgets of their own, each would be swept against all the others.
  WorldOptions options = room(350, 350, 0, elastic);
  options.hz = 1000;
  World world = make_world(options);
  bench::Random random(1);
  for (CircleOptions bullet : bench::scatter({2500, 50, 2, {}, 1, 1}, random)) {
    bullet.position = bullet.position * 3.5F;
    bullet.velocity = {random.uniform(-1e11F, 1e11F), random.uniform(-1e11F, 1e11F)};
    world.add(bullet).value();
  }
  const float energy = kinetic_energy(world);
  world.step();
  EXPECT_LT(world.events().impacts.size(), 1500U);
  EXPECT_LE(kinetic_energy(world), energy);
  EXPECT_LE(wall_crossing(world), wall_rounding);
}

TEST(CrowdOfBullets, TakesFewerHitsWhenEachCostsMoreToWorkOut) {
  // Each sweep meets most of the others, which makes one hit cost as much as ten.
  WorldOptions options = room(100, 100, 0, elastic);
  options.hz = 1000;
  World world = make_world(options);
  bench::Random random(1);
  for (CircleOptions bullet : bench::scatter({400, 20, 5, {}, 0.5F, 0.5F}, random)) {
    bullet.velocity = {random.uniform(-1e9F, 1e9F), random.uniform(-1e9F, 1e9F)};
    world.add(bullet).value();
  }
  const float energy = kinetic_energy(world);
  world.step();
  EXPECT_LT(world.events().impacts.size(), 5000U);
  EXPECT_NEAR(kinetic_energy(world) / energy, 1, 1e-3F);
  EXPECT_LE(wall_crossing(world), wall_rounding);
}

}  // namespace
}  // namespace cairn::test
