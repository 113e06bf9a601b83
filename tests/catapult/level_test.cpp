// Reading maps, and the maps that are shipped.
#include <gmock/gmock.h>

#include "maps.hpp"

namespace cairn::games::catapult {
namespace {

TEST(CatapultLevels, EachOfTheEightStandsStillUntilItIsHit) {
  ASSERT_EQ(shipped_levels().size(), 8U);
  for (const Level& level : shipped_levels()) {
    World world = level.world;
    for (int step = 0; step < 180; ++step) world.step();
    EXPECT_TRUE(world.at_rest()) << level.name;
    for (const auto ids : {world.ids(), world.body_ids()}) {
      for (const BodyId id : ids) {
        const Vec2 drawn = level.world.circle(id).value().position;
        EXPECT_LT(length(world.circle(id).value().position - drawn), 2) << level.name;
      }
    }
  }
}

TEST(CatapultLevels, ClassesAndShotsReadAsPeopleTypeThem) {
  const Level level =
      Sketch{.shots = " Pebble,  BOMB ", .bodies = piece(4, "Stone", 300, 480, 10, 20)}
          .read()
          .value();
  EXPECT_THAT(level.shots, testing::ElementsAre(Stuff::pebble, Stuff::bomb));
  EXPECT_NEAR(level.world.bodies().back().mass, 10 * 20 * 2.4, 0.01);
  EXPECT_EQ(level.sling, (Vec2{100, 400}));
}

TEST(CatapultLevels, AHingePinsTheBodyThatItRefersTo) {
  const Level level = Sketch{.bodies = piece(4, "iron", 290, 290, 20, 100),
                             .rigging = rigging("hinge", 4, "<point/>")}
                          .read()
                          .value();
  const Joint hinge = level.world.joints().at(0);
  EXPECT_EQ(level.world.body(hinge.a).value().user, 4U);
  EXPECT_EQ(hinge.point, (Vec2{300, 300}));
}

TEST(CatapultLevels, AMistakeIsNamedWithItsFileAndItsObject) {
  const auto expect_fault = [](const Sketch& sketch, const std::string& words) {
    const Result<Level> level = sketch.read();
    ASSERT_FALSE(level.ok()) << words;
    EXPECT_THAT(level.error().message, testing::StartsWith("a.tmx: "));
    EXPECT_THAT(level.error().message, testing::HasSubstr(words));
  };
  expect_fault({.shots = ""}, "\"shots\" must list 1 to 8");
  expect_fault({.shots = "pebble wood"}, "\"wood\" is not one of pebble, boulder, cluster, bomb");
  expect_fault({.shots = "\"<"}, "");
  expect_fault({.imp = ""}, "class \"imp\"");
  expect_fault({.bodies = piece(4, "straw", 9, 9, 9, 9)}, "object 4: its class \"straw\" is not");
  expect_fault({.bodies = piece(4, "wood", -99, 9, 9, 9)}, "object 4: it lies outside the map");
  expect_fault({.rigging = rigging("hinge", 0, "")}, "object 20: it needs the property \"holds\"");
  expect_fault({.rigging = rigging("hinge", 1, "")}, "\"holds\" must refer to a body");
  expect_fault({.rigging = rigging("hinge", 77, "")}, "\"holds\" must refer to a body");
  expect_fault({.rigging = rigging("rope", 2, "<point/>")}, "a polyline of two points");
  expect_fault({.rigging = rigging("hnige", 2, "")}, "\"hnige\" is not one of");
  expect_fault({.rigging = rigging("sling", 0, "")}, "\"sling\", not 2");
}

}  // namespace
}  // namespace cairn::games::catapult
