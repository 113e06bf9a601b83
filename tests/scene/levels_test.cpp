// Belts, kicks, arcs and fields in scene files, and the action that changes anything.
#include <gmock/gmock.h>

#include <span>
#include <string>

#include "loading.hpp"

namespace cairn::scene {
namespace {

Playback funfair_after(int steps) {
  Playback playback = started(fixture("version_1_levels.json"));
  advance(playback, steps);
  return playback;
}

Obstacle obstacle_called(const Playback& playback, std::string_view name) {
  return playback.world().obstacle(named<ObstacleId>(playback, name)).value();
}

std::string refusal_of_edit(const std::string& keys) {
  return refusal(R"({"circles": [{"name": "p", "position": [0, 0], "radius": 1}],
                     "actions": [{"step": 9, "change": {)" +
                 keys + "}}]}");
}

TEST(SceneLevel, TakesEveryKey) {
  const Playback playback = funfair_after(0);
  const Obstacle belt = obstacle_called(playback, "belt");
  EXPECT_EQ(belt.surface_speed, 2);
  EXPECT_EQ(belt.position, (Vec2{0, -1}));
  EXPECT_EQ(belt.angle, 0.1F);
  EXPECT_EQ(obstacle_called(playback, "bowl").shape, Shape(Arc{{20, 5}, 4, -3, 0, 0.2F}));
  EXPECT_EQ(obstacle_called(playback, "bowl").kick, 3);
  EXPECT_EQ(obstacle_called(playback, "area").field,
            (Field{Vec2{0, -1}, 5, Falloff::inverse, 2, {1, 0}, 0.5F, 4, 0.1F}));
  EXPECT_EQ(playback.world().circles()[0].roll, (Vec2{1, 0}));
}

TEST(SceneLevel, ChangesOnlyTheKeysThatItNames) {
  const Playback playback = funfair_after(11);
  const World& world = playback.world();
  const Obstacle belt = obstacle_called(playback, "belt");
  EXPECT_EQ(belt.surface_speed, -2);
  EXPECT_EQ(belt.angle, 0.1F);
  EXPECT_EQ(belt.material, (Material{.restitution = 0.3F, .friction = 1}));
  EXPECT_EQ(obstacle_called(playback, "area").field, std::nullopt);
  EXPECT_EQ(obstacle_called(playback, "bowl").position, (Vec2{30, 0}));
  EXPECT_EQ(world.circles()[0].density, 3);
  EXPECT_EQ(world.circles()[0].radius, 0.5F);
  EXPECT_FLOAT_EQ(world.body(named<BodyId>(playback, "egg")).value().mass, 2);
  EXPECT_EQ(world.links()[0].b, LinkEnd(Vec2{1, 9}));
  EXPECT_EQ(world.links()[0].type, LinkType::spring);
  EXPECT_FALSE(world.options().sleep);
}

TEST(SceneLevel, ResumesAfterItsChanges) {
  Playback first = funfair_after(20);
  Playback second = funfair_after(0);
  second.resume(first.world().serialize().value()).value();
  advance(first, 20);
  advance(second, 20);
  EXPECT_EQ(second.world().hash(), first.world().hash());
}

TEST(SceneLevel, OpensAsItWasSavedInTheSecondFormat) {
  const std::string file = fixture("version_2_levels.cairn");  // At step 0.
  World opened = World::create().value();
  opened.deserialize(std::as_bytes(std::span(file))).value();
  const Playback playback = funfair_after(0);
  ASSERT_EQ(opened.obstacles().size(), 3);
  for (const Obstacle& obstacle : playback.world().obstacles()) {
    EXPECT_EQ(options_of(opened.obstacle(obstacle.id).value()), options_of(obstacle));
  }
  EXPECT_EQ(opened.circles()[0].roll, (Vec2{1, 0}));
}

TEST(SceneLevel, NamesTheKeyOfAChangeThatIsAtFault) {
  using ::testing::HasSubstr;
  EXPECT_EQ(refusal_of_edit(R"("name": "p", "kick": 1)"),
            "actions[0].change.kick: expected a key that a circle has");
  EXPECT_EQ(refusal_of_edit(R"("name": "p", "drag": null)"),
            "actions[0].change.drag: expected a value, found null");
  EXPECT_THAT(refusal_of_edit(R"("drag": 1)"), HasSubstr(R"(no "name")"));
  EXPECT_THAT(refusal_of_edit(R"("name": "p", "friction": -1)"),
              HasSubstr("actions[0].change.friction"));
  EXPECT_THAT(refusal_of_edit(R"("name": "q", "drag": 1)"), HasSubstr(R"(nothing is called "q")"));
}

}  // namespace
}  // namespace cairn::scene
