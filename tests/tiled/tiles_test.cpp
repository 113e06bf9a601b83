#include <random>

#include "maps.hpp"

namespace cairn::tiled {
namespace {

TEST(TiledTiles, RunsOfFullTilesJoinAcrossAndDown) {
  const Map map = map_of(tmx(layer_of(4, {1, 6, 0, 1,  //
                                          1, 1, 0, 1,  //
                                          1, 1, 1, 1 | flipped_diagonally})));
  EXPECT_THAT(boxes_of(map),
              ElementsAre(Box{{0, 0}, {32, 32}}, Box{{48, 0}, {64, 32}}, Box{{0, 32}, {64, 48}}));
}

TEST(TiledTiles, PlanksJoinOnlyAcross) {
  EXPECT_THAT(boxes_of(map_of(tmx(layer_of(2, {3, 3, 3, 3})))),
              ElementsAre(Box{{0, 0}, {32, 4}}, Box{{0, 16}, {32, 20}}));
}

TEST(TiledTiles, TilesWithOtherPropertiesStayApart) {
  const Map map = map_of(tmx(layer_of(4, {1, 5, 5, 1})));
  ASSERT_THAT(map.obstacles, SizeIs(3));
  EXPECT_EQ(boxes_of(map)[1], (Box{{16, 0}, {48, 16}}));
  EXPECT_EQ(property<bool>(map.tile(map.obstacles[1].gid)->properties, "hurts"), true);
}

TEST(TiledTiles, EachRowOfAOneWayLayerIsAFloor) {
  const Map map = map_of(tmx(layer_of(2, {1, 1, 1, 1})), {.fallback = Role::one_way});
  EXPECT_THAT(boxes_of(map), ElementsAre(Box{{0, 0}, {32, 16}}, Box{{0, 16}, {32, 32}}));
  EXPECT_EQ(map.obstacles[1].options.one_way, (Vec2{0, -1}));
}

TEST(TiledTiles, TheBoxesOfANoisyLayerCoverEachOfItsTilesOnce) {
  constexpr std::size_t side = 40;
  std::mt19937 random(1);
  std::vector<std::uint32_t> gids(side * side);
  for (std::uint32_t& gid : gids) gid = std::array{0U, 1U, 1U, 1U, 5U}[random() % 5];

  std::vector<std::uint32_t> painted(gids.size());
  const Map map = map_of(tmx(layer_of(side, gids)));
  for (const auto& thing : map.obstacles) {
    const Box box = std::get<Box>(thing.options.shape);
    const auto cell = [](float pixels) { return static_cast<std::size_t>(pixels / 16); };
    for (std::size_t y = cell(box.min.y); y < cell(box.max.y); ++y) {
      for (std::size_t x = cell(box.min.x); x < cell(box.max.x); ++x) {
        painted.at(y * side + x) += thing.gid;
      }
    }
  }
  EXPECT_EQ(painted, gids);
}

TEST(TiledTiles, TheDiagonalFlipComesBeforeTheOthers) {
  const auto flipped = [](std::uint32_t flips) {
    return corners_of(map_of(tmx(layer_of(1, {2 | flips}))));
  };
  constexpr std::uint32_t h = flipped_horizontally;
  constexpr std::uint32_t v = flipped_vertically;
  constexpr std::uint32_t d = flipped_diagonally;
  using Points = std::vector<Vec2>;
  EXPECT_EQ(flipped(0), (Points{{0, 0}, {8, 0}, {0, 4}}));
  EXPECT_EQ(flipped(h), (Points{{16, 0}, {8, 0}, {16, 4}}));
  EXPECT_EQ(flipped(v), (Points{{0, 16}, {8, 16}, {0, 12}}));
  EXPECT_EQ(flipped(h | v), (Points{{16, 16}, {8, 16}, {16, 12}}));
  EXPECT_EQ(flipped(d), (Points{{0, 0}, {0, 8}, {4, 0}}));
  EXPECT_EQ(flipped(d | h), (Points{{16, 0}, {16, 8}, {12, 0}}));  // A quarter turn clockwise.
  EXPECT_EQ(flipped(d | v), (Points{{0, 16}, {0, 8}, {4, 16}}));
  EXPECT_EQ(flipped(d | h | v), (Points{{16, 16}, {16, 8}, {12, 16}}));
}

/// Its one tile is 32 by 64, and solid all over.
std::string tall_tileset(const std::string& attributes, const std::string& inside = "") {
  return "<tileset firstgid='1' tilewidth='32' tileheight='64' " + attributes + ">" + inside +
         "<tile id='0'><objectgroup><object width='32' "
         "height='64'/></objectgroup></tile></tileset>";
}

TEST(TiledTiles, ALargeTileStandsOnTheBottomLeftOfItsCell) {
  const std::string tileset = tall_tileset("", "<tileoffset x='2' y='3'/>");
  EXPECT_THAT(boxes_of(map_of(tmx(layer_of(2, {1, 1 | flipped_diagonally}), tileset))),
              ElementsAre(Box{{2, -45}, {34, 19}}, Box{{18, -13}, {82, 19}}));
}

TEST(TiledTiles, ATilesetCanFitItsTilesToTheGrid) {
  const auto fitted = [](const std::string& more) {
    return boxes_of(map_of(tmx(layer_of(1, {1}), tall_tileset("tilerendersize='grid' " + more))));
  };
  EXPECT_THAT(fitted(""), ElementsAre(Box{{0, 0}, {16, 16}}));
  EXPECT_THAT(fitted("fillmode='preserve-aspect-fit'"), ElementsAre(Box{{4, 0}, {12, 16}}));
}

TEST(TiledTiles, EachTileOfALayerOfBodiesIsOneAtTheCentreOfItsCell) {
  const Map map = map_of(tmx(layer_of(2, {1, 3})), {.fallback = Role::bodies});
  ASSERT_THAT(map.bodies, SizeIs(2));
  EXPECT_EQ(map.bodies[1].options.position, (Vec2{24, 8}));
  EXPECT_EQ(std::get<Box>(map.bodies[1].options.parts.at(0).shape), (Box{{-8, -8}, {8, -4}}));
}

std::string grouped_map() {
  return tmx(
      "<group name='A' offsetx='100' offsety='0.5'><group name='B' offsetx='10' visible='0'>" +
      layer_of(1, {1}) + objects_of("<object x='1' width='2' height='2'/>") + "</group></group>" +
      layer_of(1, {3}));
}

TEST(TiledLayers, AGroupGivesItsOffsetAndItsRoleToAllThatIsInIt) {
  const Map map = map_of(grouped_map(), {.layers = {{"A", Role::solid}}});
  EXPECT_THAT(boxes_of(map),
              ElementsAre(Box{{110, 0.5F}, {126, 16.5F}}, Box{{111, 0.5F}, {113, 2.5F}}));
  EXPECT_EQ(map.layers[map.obstacles[1].layer].path, "A/B/O");
}

TEST(TiledLayers, APathTellsApartLayersOfOneName) {
  const Map map = map_of(grouped_map(), {.layers = {{"A/B/L", Role::sensor}, {"L", Role::solid}}});
  ASSERT_THAT(map.obstacles, SizeIs(2));
  EXPECT_TRUE(map.obstacles[0].options.sensor);
  EXPECT_FALSE(map.obstacles[1].options.sensor);
}

TEST(TiledLayers, RolesComeFromTheCallerThenFromTheMapThenFromTheFallback) {
  const std::string text = tmx(layer_of(1, {1}, with("physics_role", "sensor")) + objects_of(""));
  const auto roles = [](const Map& map) {
    return std::pair(map.layers[0].role, map.layers[1].role);
  };
  EXPECT_THAT(roles(map_of(text, {.layers = {{"O", Role::bodies}}})),
              Pair(Role::none, Role::bodies));
  EXPECT_THAT(roles(map_of(text)), Pair(Role::sensor, Role::none));
  EXPECT_THAT(boxes_of(map_of(grouped_map())), ElementsAre(Box{{0, 0}, {16, 4}}));
  EXPECT_THAT(map_of(grouped_map(), {}).obstacles, IsEmpty());
}

}  // namespace
}  // namespace cairn::tiled
