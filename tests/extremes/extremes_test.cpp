// Input that is finite, and far beyond what any game needs. docs/limits.md says what to expect.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/digest.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

bool is_sound(const World& world) {
  Digest all;
  all(world.circles(), world.obstacles(), world.links(), world.events());
  all(world.contacts(world.ids().front()), world.contacts(world.ids().back()));
  World opened = make_world({});
  const Result<std::vector<std::byte>> file = world.serialize();
  return all.is_finite() && file && opened.deserialize(file.value());
}

/// Steps until a circle is lost, for at most this long. Returns the seconds that it took.
float time_until_lost(World& world, int step_limit) {
  const std::uint64_t start = world.step_count();
  do {
    world.step();
  } while (world.events().lost.empty() && --step_limit > 0);
  return static_cast<float>(world.step_count() - start) * world.step_duration();
}

// ---- Each extreme, in a room with a few ordinary circles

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

// ---- Calls

TEST(SpeedOf1e30, IsRefusedByName) {
  World world = make_world({}, {{}}, {{Disc{{9, 9}, 1}}});
  const CircleId ball = oldest(world).id;
  const ObstacleId peg = world.obstacles()[0].id;
  const std::uint64_t before = world.hash();
  constexpr Vec2 huge{1e30F, 0};
  const auto expect_refusal = [](const auto& result, const char* field) {
    ASSERT_FALSE(result.ok()) << field;
    EXPECT_EQ(result.error().code, ErrorCode::out_of_range);
    EXPECT_EQ(result.error().field, field);
  };
  expect_refusal(world.add({.velocity = huge}), "velocity");
  expect_refusal(world.set_velocity(ball, huge), "velocity");
  expect_refusal(world.set_spin(ball, huge.x), "spin");
  expect_refusal(world.push(ball, huge), "impulse");
  expect_refusal(world.add_force(ball, huge), "force");
  expect_refusal(world.blast({.center = {1, 0}, .impulse = huge.x}), "impulse");
  expect_refusal(world.set_gravity(huge), "gravity");
  expect_refusal(world.drive(peg, huge), "velocity");
  expect_refusal(world.move_to(peg, {1e12F, 0}), "position");
  EXPECT_EQ(world.hash(), before);
}

TEST(WallOfNoKnownSort, IsRefused) {
  const Walls walls{.top = static_cast<Wall>(3)};
  EXPECT_EQ(World::create({.walls = walls}).error().field, "walls");
  EXPECT_EQ(make_world({}).set_bounds(std::nullopt, walls).error().field, "walls");
}

// ---- Leaving the ranges

class OpenFloor : public testing::Test {
 protected:
  static constexpr float gravity = 1e5F;
  /// The time that it takes to fall 2²⁴ radii.
  const float fall_time = std::sqrt(2 * 16'777'216 / gravity);

  World world = make_world({.gravity = {0, -gravity},
                            .bounds = Bounds{{-50, 0}, {50, 50}},
                            .walls = {.bottom = Wall::open}});
  CircleId faller = world.add({}).value();
};

TEST_F(OpenFloor, LosesACircleOnceAFloatCannotPlaceIt) {
  EXPECT_NEAR(time_until_lost(world, 2000), fall_time, 0.05F);
  EXPECT_THAT(world.events().lost, ElementsAre(faller));
  EXPECT_THAT(world.events().slept, ElementsAre(faller));
  const Vec2 place = state(world, faller).position;
  EXPECT_NEAR(place.y, -16'777'216, gravity * fall_time / 30);

  run(world, 10);
  EXPECT_THAT(world.events().lost, IsEmpty());
  EXPECT_TRUE(world.at_rest());
  EXPECT_EQ(state(world, faller).position, place);
  EXPECT_TRUE(is_sound(world));
}

TEST_F(OpenFloor, LosesWhatIsLinkedTogetherAndNothingElse) {
  const CircleId partner = world.add({.position = {20, 0}, .radius = 8}).value();
  const CircleId stranger = world.add({.position = {-20, 0}, .radius = 8}).value();
  world.add_link({.type = LinkType::rope, .a = faller, .b = partner}).value();
  time_until_lost(world, 2000);
  EXPECT_THAT(world.events().lost, UnorderedElementsAre(faller, partner));
  EXPECT_FALSE(state(world, stranger).asleep);
  EXPECT_TRUE(is_sound(world));
}

TEST_F(OpenFloor, TakesBackALostCircle) {
  time_until_lost(world, 2000);
  world.set_position(faller, {0, 40}).value();
  world.step();
  EXPECT_NEAR(state(world, faller).position.y, 40 - gravity / 60 / 60 / 2, 0.01F);
}

TEST(FarCircle, IsNotLostForBeingPutThere) {
  World world = make_world({.gravity = {0, -10}}, {{.position = {0, -1e9F}}});
  run(world, 60);
  EXPECT_NEAR(oldest(world).velocity.y, -10, 0.01F);
}

TEST(Bullet, IsLostAtTheFarthestCoordinate) {
  World world = make_world({}, {{.velocity = {-9e11F, 0}}});
  EXPECT_NEAR(time_until_lost(world, 100), 1 / 0.9F, 1.0F / 60);
  EXPECT_GE(oldest(world).position.x, -1e12F);
  EXPECT_EQ(oldest(world).velocity, Vec2{});
}

TEST(CircleStruckBeyondTheHighestSpeed, IsLostWhereItWas) {
  // It would leave at twice the bat's speed.
  World world = make_world({.material = elastic}, {{.position = {5, 0}}, {.position = {5, 50}}},
                           {{.shape = Box{{0, -2}, {1, 2}}, .velocity = {9e11F, 0}}});
  world.step();
  EXPECT_THAT(world.events().lost, ElementsAre(oldest(world).id));
  EXPECT_EQ(oldest(world).position, (Vec2{5, 0}));
  EXPECT_EQ(youngest(world).position, (Vec2{5, 50}));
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

TEST(CrowdOfBullets, TakesFewerHitsForEachBeingDear) {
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
