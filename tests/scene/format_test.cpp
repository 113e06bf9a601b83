#include <gmock/gmock.h>

#include <limits>

#include "loading.hpp"

namespace cairn::scene {
namespace {

using ::testing::ElementsAre;

std::string version_1() { return fixture("version_1.json"); }
std::string game_keys() { return fixture("version_1_game_keys.json"); }

TEST(Version1File, StillOpens) { EXPECT_EQ(refusal(version_1()), "accepted"); }

TEST(Version1File, DescribesItsWorld) {
  const Scene scene = parsed(version_1());
  EXPECT_EQ(scene.world.gravity, (Vec2{1, -250}));
  EXPECT_EQ(scene.world.hz, 120);
  EXPECT_EQ(scene.world.bounds, (Bounds{{-10, 0}, {100, 200}}));
  const Walls walls = scene.world.walls;
  EXPECT_THAT((std::vector{walls.left, walls.right, walls.bottom, walls.top}),
              ElementsAre(Wall::stop, Wall::bounce, Wall::stop, Wall::open));
  EXPECT_EQ(scene.world.material, (Material{0.25F, 0.5F, 0.125F, false}));
  EXPECT_EQ(scene.world.impact_velocity, 12);
  EXPECT_FALSE(scene.world.sleep);

  const Tiers tiers = scene.merge.value_or(Tiers{});
  EXPECT_THAT(tiers.radii, ElementsAre(4, 6, 9));
  EXPECT_EQ(tiers.last, LastTier::vanish);
}

TEST(Version1File, DescribesItsObstacles) {
  const auto obstacles = parsed(version_1()).obstacles;
  ASSERT_EQ(obstacles.size(), 3U);

  const auto box = std::get<Box>(obstacles[0].options.shape);
  EXPECT_EQ(obstacles[0].name, "shelf");
  EXPECT_EQ(box.min, (Vec2{10, 30}));
  EXPECT_EQ(box.max, (Vec2{60, 33}));
  EXPECT_EQ(obstacles[0].options.material, (Material{0.25F, 0.5F, 0.125F, true}));

  const auto segment = std::get<Segment>(obstacles[1].options.shape);
  EXPECT_EQ(segment.from, (Vec2{70, 10}));
  EXPECT_EQ(segment.to, (Vec2{90, 12}));
  EXPECT_EQ(segment.radius, 0.5F);
  EXPECT_EQ(obstacles[1].options.spin, -2);

  const auto disc = std::get<Disc>(obstacles[2].options.shape);
  EXPECT_EQ(disc.center, (Vec2{5, 100}));
  EXPECT_EQ(disc.radius, 3);
  EXPECT_EQ(obstacles[2].options.velocity, (Vec2{0.5F, 0}));
}

TEST(Version1File, DescribesItsCircles) {
  const auto circles = parsed(version_1()).circles;
  ASSERT_EQ(circles.size(), 2U);
  const auto& [name, plum] = circles[1];
  EXPECT_EQ(name, "plum");
  EXPECT_EQ(plum.position, (Vec2{20, 90}));
  EXPECT_EQ(plum.radius, 6);
  EXPECT_EQ(plum.velocity, (Vec2{3, -4}));
  EXPECT_EQ(plum.angle, 1.5F);
  EXPECT_EQ(plum.spin, -2);
  EXPECT_EQ(plum.density, 2.5F);
  EXPECT_EQ(plum.kind, 1);
  EXPECT_EQ(plum.material, (Material{0.25F, 0, 0.125F, false}));
}

TEST(Version1File, DescribesItsActions) {
  const auto actions = parsed(version_1()).actions;
  ASSERT_EQ(actions.size(), 2U);
  EXPECT_EQ(actions[0].step, 120U);
  EXPECT_EQ(std::get<Removal>(actions[0].change).name, "shelf");
  EXPECT_EQ(actions[1].step, 30U);
  EXPECT_EQ(std::get<NamedCircle>(actions[1].change).options.position, (Vec2{80, 150}));
}

TEST(GameKeysFile, DescribesItsObstacles) {
  const std::vector<Obstacle> obstacles = started(game_keys()).world().obstacles();
  ASSERT_EQ(obstacles.size(), 4U);
  EXPECT_THAT(std::get<Polygon>(obstacles[0].shape).points,
              ElementsAre(Vec2{0, 0}, Vec2{30, 0}, Vec2{0, 15}));
  EXPECT_EQ(obstacles[0].pivot, (Vec2{1, 2}));
  EXPECT_EQ(obstacles[0].filter, (Filter{6, 0xFFFF'FFFD}));
  EXPECT_EQ(obstacles[0].user, 0xFFFF'FFFF'FFFF'FFFF);

  const auto chain = std::get<Chain>(obstacles[1].shape);
  EXPECT_THAT(chain.points, ElementsAre(Vec2{70, 5}, Vec2{90, 5}, Vec2{80, 15}));
  EXPECT_EQ(chain.radius, 0.5F);
  EXPECT_TRUE(chain.loop);

  EXPECT_EQ(obstacles[2].one_way, (Vec2{0, 1}));
  EXPECT_FALSE(obstacles[2].sensor);
  EXPECT_TRUE(obstacles[3].sensor);
}

TEST(GameKeysFile, DescribesItsCircles) {
  const Circle hero = started(game_keys()).world().circles().at(0);
  EXPECT_EQ(hero.filter, (Filter{3, 255}));
  EXPECT_EQ(hero.user, 9'007'199'254'740'993U);
  EXPECT_EQ(hero.gravity_scale, 0.5F);
  EXPECT_EQ(hero.drag, 0.25F);
  EXPECT_TRUE(hero.lock_rotation);
  EXPECT_TRUE(hero.report_contacts);
}

TEST(GameKeysFile, DescribesItsLinks) {
  const Playback playback = started(game_keys());
  const std::vector<Link> links = playback.world().links();
  ASSERT_EQ(links.size(), 2U);
  EXPECT_EQ(playback.name_of(links[0].id), "cord");
  EXPECT_EQ(links[0].type, LinkType::rope);
  EXPECT_EQ(links[0].a, named<CircleId>(playback, "bob"));
  EXPECT_EQ(links[0].b, LinkEnd(Vec2{20, 95}));
  EXPECT_EQ(links[0].length, 15);
  EXPECT_EQ(links[0].user, 7U);

  EXPECT_EQ(links[1].type, LinkType::spring);
  EXPECT_EQ(links[1].b, LinkEnd(named<CircleId>(playback, "tail")));
  EXPECT_EQ(links[1].length, 10);  // As placed: (6, -8) apart.
  EXPECT_EQ(links[1].frequency, 3);
  EXPECT_EQ(links[1].damping, 0.5F);
}

TEST(GameKeysFile, HasEverySortOfAction) {
  std::vector<std::size_t> sorts;
  for (const Action& action : parsed(game_keys()).actions) sorts.push_back(action.change.index());
  EXPECT_THAT(sorts, ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13));
}

TEST(SceneFormat, EmptyObjectGivesTheDocumentedDefaults) {
  const Scene scene = parsed("{}");
  EXPECT_EQ(scene.world.gravity, Vec2{});
  EXPECT_EQ(scene.world.hz, 60);
  EXPECT_EQ(scene.world.material, (Material{0.1F, 0.4F, 0.02F, false}));
  EXPECT_TRUE(scene.world.sleep);
  EXPECT_FALSE(scene.world.bounds);
  EXPECT_FALSE(scene.world.impact_velocity);
  EXPECT_FALSE(scene.merge);
}

TEST(SceneFormat, SceneMaterialFillsInMissingKeysWhereverItIsWritten) {
  const Scene scene = parsed(R"({"circles": [{"position": [0, 0], "radius": 1, "friction": 0}],
                                 "actions": [{"step": 0, "spawn": {"position": [0, 0], "radius": 1}}],
                                 "material": {"restitution": 1}})");
  EXPECT_EQ(scene.circles.at(0).options.material, (Material{1, 0, 0.02F, false}));
  EXPECT_EQ(std::get<NamedCircle>(scene.actions.at(0).change).options.material,
            (Material{1, 0.4F, 0.02F, false}));
}

TEST(SceneFormat, LargestFloatReadsAsItIsPrinted) {
  EXPECT_EQ(parsed(R"({"hz": 3.4028235e+38})").world.hz, std::numeric_limits<float>::max());
}

}  // namespace
}  // namespace cairn::scene
