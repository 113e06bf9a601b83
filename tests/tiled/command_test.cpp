// Maps in scene files, and in place of them.
#include "apps/command.hpp"

#include "maps.hpp"
#include "scene/maps.hpp"
#include "scene/playback.hpp"

namespace cairn::tiled {
namespace {

Result<scene::Scene> scene_with(const std::string& json, const std::string& map) {
  return scene::parse_with_map(json, "levels/s.json",
                               [&](const std::string& path) -> Result<std::string> {
                                 if (path != "levels/m.tmx") {
                                   return Error{.message = "it is not there"};
                                 }
                                 return map;
                               });
}

std::string three_crates() {
  const std::string crate =
      "<object name='crate' width='4' height='4'>" + with("friction", "1") + "</object>";
  return tmx(layer_of(1, {1}) + objects_of(crate + crate + crate));
}

TEST(TiledScenes, TheMapsThingsFollowTheScenesOwnWithNamesOfTheirOwn) {
  const scene::Scene scene = scene_with(R"({"material": {"restitution": 0.5},
    "tiled": {"file": "m.tmx", "layers": {"O": "bodies", "L": "sensor"}},
    "bodies": [{"name": "crate#2", "position": [0, 0], "shape": "box", "min": [0, 0], "max": [1, 1]}],
    "joints": [{"type": "weld", "a": "crate", "b": "crate#4", "point": [0, 0]}]})",
                                        three_crates())
                                 .value();
  std::vector<std::string> names;
  names.reserve(scene.bodies.size());
  for (const auto& body : scene.bodies) names.push_back(body.name);
  EXPECT_THAT(names, ElementsAre("crate#2", "crate", "crate#3", "crate#4"));
  EXPECT_EQ(scene.obstacles.at(0).name, "L");
  EXPECT_EQ(scene.bodies[1].options.material, (Material{.restitution = 0.5F, .friction = 1}));
  EXPECT_THAT(scene::Playback::start(scene).value().world().joints(), SizeIs(1));
}

TEST(TiledScenes, PropertiesMakeSpringsAndPonds) {
  const std::string map =
      tmx(layer_of(1, {1}, with("kick", "3")) +
          objects_of("<object width='4' height='4'>" + with("field.density", "2") + "</object>"));
  const scene::Scene scene =
      scene_with(R"({"tiled": {"file": "m.tmx", "layers": {"L": "solid", "O": "sensor"}}})", map)
          .value();
  EXPECT_EQ(scene.obstacles.at(0).options.kick, 3);
  EXPECT_EQ(scene.obstacles.at(1).options.field, Field{.density = 2});
}

TEST(TiledScenes, YPointsDownUnlessTheSceneSaysOtherwise) {
  EXPECT_TRUE(scene_with(R"({"tiled": {"file": "m.tmx"}})", tmx("")).value().world.y_down);
  EXPECT_FALSE(
      scene_with(R"({"tiled": {"file": "m.tmx"}, "y_down": false})", tmx("")).value().world.y_down);
}

TEST(TiledScenes, AFaultIsPlacedInTheSceneOrInTheMap) {
  const auto complaint = [](const std::string& key, const std::string& map = three_crates()) {
    return scene_with(R"({"tiled": )" + key + "}", map).error().message;
  };
  EXPECT_THAT(complaint(R"("m.tmx")"), HasSubstr("tiled: expected an object"));
  EXPECT_THAT(complaint(R"({"file": "m.tmx", "layers": ["L"]})"),
              HasSubstr("tiled.layers: expected an object"));
  EXPECT_THAT(complaint(R"({"file": "m.tmx", "layers": {"L": "hard"}})"),
              HasSubstr("tiled.layers.L: expected"));
  EXPECT_THAT(complaint(R"({"file": "m.tmx", "layers": {"L": "solid", "L": "sensor"}})"),
              HasSubstr("twice"));
  EXPECT_EQ(complaint(R"({"file": "n.tmx"})"),
            "tiled: levels/n.tmx: cannot read the map: it is not there");
  EXPECT_THAT(complaint(R"({"file": "m.tmx"})", tmx(layer_of(2, {0, 1}, with("restitution", "3")))),
              HasSubstr(R"(levels/m.tmx: layer "L": gid 1: material.restitution)"));
  EXPECT_THAT(scene::parse(R"({"tiled": {"file": "m.tmx"}})").error().message,
              HasSubstr("cairn2d/tiled"));
}

using TiledCommand = app::Command;

TEST_F(TiledCommand, AMapRunsAsASceneThatNamesItDoes) {
  write("s.json", R"({"gravity": [0, 1000], "tiled": {"file": ")" CAIRN_MAPS R"(/yard.tmx"}})");
  const auto hash_of = [this](const std::string& file) {
    return shell("cairn run '" + file + "' --steps 30 | grep hash").out;
  };
  EXPECT_THAT(hash_of("s.json"), HasSubstr("hash"));
  EXPECT_EQ(hash_of(CAIRN_MAPS "/yard.tmx"), hash_of("s.json"));
  EXPECT_EQ(hash_of(CAIRN_FIXTURES "/yard.tmj"), hash_of("s.json"));
}

TEST_F(TiledCommand, LayerGivesARole) {
  write("m.tmx", three_crates());
  EXPECT_THAT(shell("cairn run --layer O=bodies m.tmx --layer L=solid --steps 1 --json").out,
              HasSubstr("crate#3"));
  EXPECT_THAT(shell("cairn run m.tmx --layer O").err, HasSubstr("one of none, solid"));
  EXPECT_THAT(shell("cairn run fall.json --layer O=solid").err,
              HasSubstr("--layer is for a Tiled map"));
}

TEST_F(TiledCommand, AMissingTilesetIsBadInput) {
  write("m.tmx", tmx("", "<tileset firstgid='1' source='gone.tsx'/>"));
  const app::Outcome outcome = shell("cairn view m.tmx");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("m.tmx: cannot read the tileset gone.tsx: No such file"));
}

TEST_F(TiledCommand, NoOutputOverwritesAScenesMap) {
  write("m.tmx", three_crates());
  write("s.json", R"({"tiled": {"file": "m.tmx"}})");
  EXPECT_THAT(shell("cairn run s.json --png m.tmx").err, HasSubstr("would overwrite the map"));
  EXPECT_EQ(read("m.tmx"), three_crates());
}

}  // namespace
}  // namespace cairn::tiled
