// Circles that leave the ranges of docs/limits.md are stopped and reported.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// Steps until a circle is lost, for at most this long. Returns the seconds that it took.
float time_until_lost(World& world, int step_limit) {
  const std::uint64_t start = world.step_count();
  do {
    world.step();
  } while (world.events().lost.empty() && --step_limit > 0);
  return static_cast<float>(world.step_count() - start) * world.step_duration();
}

class OpenFloor : public testing::Test {
 protected:
  static constexpr float pull = 1e5F;
  /// The time that it takes to fall 2²⁴ radii.
  const float fall_time = std::sqrt(2 * 16'777'216 / pull);

  World world = make_world({.gravity = {0, -pull},
                            .bounds = Bounds{{-50, 0}, {50, 50}},
                            .walls = {.bottom = Wall::open}});
  CircleId faller = world.add({}).value();
};

TEST_F(OpenFloor, LosesACircleOnceAFloatCannotPlaceIt) {
  EXPECT_NEAR(time_until_lost(world, 2000), fall_time, 0.05F);
  EXPECT_THAT(world.events().lost, ElementsAre(faller));
  EXPECT_THAT(world.events().slept, ElementsAre(faller));
  const Vec2 place = state(world, faller).position;
  EXPECT_NEAR(place.y, -16'777'216, pull * fall_time / 30);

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
  EXPECT_NEAR(state(world, faller).position.y, 40 - pull / 60 / 60 / 2, 0.01F);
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

}  // namespace
}  // namespace cairn::test
