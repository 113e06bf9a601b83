#include <numbers>

#include "maps.hpp"

namespace cairn::tiled {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;

template <class Wanted>
Wanted shape_of(const std::string& object, const std::string& tileset = usual_tileset) {
  return std::get<Wanted>(map_of(tmx(objects_of(object), tileset)).obstacles.at(0).options.shape);
}

Body body_of(const std::string& object) {
  return world_of(map_of(tmx(objects_of(object)), {.fallback = Role::bodies})).bodies().at(0);
}

TEST(TiledObjects, ARectangleTurnsClockwiseAboutItsCorner) {
  EXPECT_EQ(shape_of<Box>("<object x='10' y='20' width='8' height='2' rotation='-270'/>"),
            (Box{{8, 20}, {10, 28}}));
  const float root = std::sqrt(3.0F);
  EXPECT_THAT(shape_of<Polygon>("<object width='8' height='2' rotation='30'/>").points,
              ElementsAre(Vec2{}, is_near({4 * root, 4}, 1e-5F),
                          is_near({4 * root - 1, 4 + root}, 1e-5F), is_near({-1, root}, 1e-5F)));
}

TEST(TiledObjects, RoundThingsAreDiscsAndCapsules) {
  EXPECT_EQ(shape_of<Disc>("<object x='10' width='8' height='8' rotation='90'><ellipse/></object>"),
            (Disc{{6, 4}, 4}));
  EXPECT_EQ(shape_of<Segment>("<object width='8' height='30'><capsule/></object>"),
            (Segment{{4, 4}, {4, 26}, 4}));
}

TEST(TiledObjects, AnEllipseHasTheAreaOfOne) {
  const Body body = body_of("<object width='80' height='40'><ellipse/></object>");
  EXPECT_NEAR(body.mass / (half_turn * 40 * 20), 1, 0.002);
  EXPECT_THAT(body.center, is_near({40, 20}, 1e-3F));
}

TEST(TiledObjects, WhatHasNoAreaIsAChain) {
  EXPECT_EQ(shape_of<Chain>("<object x='1' y='2'><polyline points='0,0 10,0 10,0 20,5'/></object>"),
            (Chain{{{1, 2}, {11, 2}, {21, 7}}}));
  EXPECT_EQ(shape_of<Chain>("<object width='9'/>"), (Chain{{{0, 0}, {9, 0}}}));
  EXPECT_EQ(shape_of<Chain>("<object><polygon points='0,0 3,3'/></object>"),
            (Chain{{{0, 0}, {3, 3}}}));
}

TEST(TiledObjects, APolylineMakesABodyOfCapsules) {
  const Body body =
      body_of("<object>" + with("thickness", "4") + "<polyline points='0,0 10,0 10,20'/></object>");
  ASSERT_THAT(body.parts, SizeIs(2));
  EXPECT_EQ(std::get<Segment>(body.parts[1].shape), (Segment{{5, -10}, {5, 10}, 2}));
}

TEST(TiledObjects, AWorldTakesEveryShapeInEveryRole) {
  const std::string text = tmx(objects_of(R"(
    <object width="9" height="4" rotation="20"/><object width="9"/><object gid="4" rotation="5"/>
    <object width="9" height="4"><ellipse/></object><object width="9" height="4"><capsule/></object>
    <object><polygon points="0,0 9,0 4,2 9,9 0,0"/></object>
    <object><polyline points="0,0 9,0 9,9 0,0"/></object>)"));
  for (const Role role : {Role::solid, Role::one_way, Role::sensor, Role::bodies}) {
    const World world = world_of(map_of(text, {.fallback = role}));
    EXPECT_EQ(world.obstacles().size() + world.body_count(), 7);
  }
}

TEST(TiledObjects, PointsAndTextsReachTheGameAndNotTheWorld) {
  const Map map = map_of(tmx(objects_of(R"(
    <object id="4" name="start" class="spawn" x="3" y="4"><point/></object>
    <object id="5" width="50" height="9"><text wrap="1">Mind &amp; jump</text></object>
    <object id="6" x="7"/>)")));
  EXPECT_THAT(map.obstacles, IsEmpty());
  EXPECT_EQ(map.object("start")->position, (Vec2{3, 4}));
  EXPECT_EQ(map.object("start")->class_name, "spawn");
  EXPECT_EQ(map.object("start")->type, ObjectType::point);
  EXPECT_EQ(map.object(5)->text, "Mind & jump");
  EXPECT_EQ(map.object(7), nullptr);
}

TEST(TiledObjects, ThePointsOfALayerWithNoRoleAreInTheMapsCoordinates) {
  const Map map = map_of(tmx(R"(<objectgroup offsety="100">
    <object x="5" rotation="90"><polyline points="0,0 10,0"/></object></objectgroup>)"),
                         {});
  EXPECT_THAT(map.objects.at(0).points, ElementsAre(Vec2{5, 100}, Vec2{5, 110}));
}

TEST(TiledObjects, ABodyHasItsOriginAtItsObjectsCentreAndItsAngle) {
  const Body body = body_of("<object id='9' x='10' y='20' width='8' height='2' rotation='90'/>");
  EXPECT_EQ(body.position, (Vec2{9, 24}));
  EXPECT_FLOAT_EQ(body.angle, half_turn / 2);
  EXPECT_FLOAT_EQ(body.mass, 16);
  EXPECT_EQ(body.user, 9);
}

TEST(TiledObjects, ATileObjectStandsOnItsPositionAndStretchesItsShapes) {
  EXPECT_EQ(shape_of<Box>("<object gid='1' x='10' y='50'/>"), (Box{{10, 34}, {26, 50}}));
  EXPECT_EQ(shape_of<Box>("<object gid='1' width='30' height='10' rotation='90'/>"),
            (Box{{0, 0}, {10, 30}}));
  EXPECT_THAT(shape_of<Polygon>("<object gid='2147483650' y='64' width='32' height='64'/>").points,
              ElementsAre(Vec2{32, 0}, Vec2{16, 0}, Vec2{32, 16}));
}

TEST(TiledObjects, ATilesetsAlignmentAndOffsetMoveItsObjects) {
  const std::string tileset = R"(<tileset firstgid="1" tilewidth="99" tileheight="99"
      objectalignment="center"><tileoffset x="1" y="0"/>
    <tile id="0"><image width="10" height="10"/></tile>
    <tile id="1"><image width="10" height="10"/>
      <objectgroup><object width="10" height="10"><ellipse/></object></objectgroup></tile></tileset>)";
  EXPECT_EQ(shape_of<Box>("<object gid='1' width='20' height='40'/>", tileset),
            (Box{{-8, -20}, {12, 20}}));
  EXPECT_EQ(shape_of<Disc>("<object gid='2' width='20' height='20'/>", tileset),
            (Disc{{2, 0}, 10}));
}

}  // namespace
}  // namespace cairn::tiled
