#include "maps.hpp"
#include "support/files.hpp"

namespace cairn::tiled {
namespace {

std::string json_map(const std::string& layer) {
  return R"({"tilewidth": 16, "tileheight": 16, "width": 3, "height": 2, "layers": [{)" + layer +
         R"(, "type": "tilelayer"}], "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16}]})";
}

void expect_the_six_cells(const std::string& text) {
  EXPECT_THAT(map_of(text).layers.at(0).chunks.at(0).gids, ElementsAre(1, 0, 0x8000'0002, 3, 4, 1))
      << text;
}

TEST(TiledFormats, EveryEncodingGivesTheSameCells) {
  const auto expect_xml = [](const std::string& data) {
    expect_the_six_cells(tmx("<layer width='3' height='2'>" + data + "</layer>"));
  };
  expect_xml("<data encoding='csv'>\r\n1,0,2147483650,\r\n3, 4 ,1\r\n</data>");
  expect_xml(
      "<data><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='3'/><tile gid='4'/>"
      "<tile gid='1'/></data>");
  expect_the_six_cells(json_map(R"("data": [1, 0, 2147483650, 3, 4, 1])"));

  const std::map<std::string, std::string> packed{
      {"", "AQAAAAAAAAACAACAAwAAAAQAAAABAAAA"},
      {"zlib", "eJxjZIAAJgaGBmYgzQLEjEAMAAcYAIw="},
      {"gzip", "H4sIAAAAAAACA2NkgAAmBoYGZiDNAsSMQAwAHBRGThgAAAA="},
      {"zstd", "KLUv/SAYpQAAggEECPA5/y8npUwp6qrUTKGqHgA="}};
  for (const auto& [compression, data] : packed) {
    expect_xml("<data encoding='base64' compression='" + compression + "'>\n  " + data +
               "\n</data>");
    expect_the_six_cells(json_map(R"("encoding": "base64", "compression": ")" + compression +
                                  R"(", "data": ")" + data + '"'));
  }
}

TEST(TiledFormats, AMapReadsInUtf16AndWithAByteOrderMark) {
  for (const std::string& text : {tmx(layer_of(3, {1, 0, 0x8000'0002, 3, 4, 1})),
                                  json_map(R"("data": [1,0,2147483650,3,4,1])")}) {
    std::string wide = "\xFF\xFE";
    for (const char character : text) wide += {character, '\0'};
    expect_the_six_cells(wide);
    expect_the_six_cells("\xEF\xBB\xBF" + text);
  }
}

TEST(TiledFormats, TheEditorsJsonGivesWhatItsXmlDoes) {
  const auto read = [](const std::string& path) { return Result(test::text_in(path)); };
  const Map xml = load(CAIRN_MAPS "/yard.tmx", read).value();
  const Map json = load(CAIRN_FIXTURES "/yard.tmj", read).value();
  EXPECT_THAT(xml.bodies, SizeIs(3));
  EXPECT_EQ(world_of(json).hash(), world_of(xml).hash());
  ASSERT_EQ(json.objects.size(), xml.objects.size());
  for (std::size_t i = 0; i < xml.objects.size(); ++i) {
    EXPECT_EQ(json.objects[i].type, xml.objects[i].type);
    EXPECT_EQ(json.objects[i].class_name, xml.objects[i].class_name);
    EXPECT_EQ(json.objects[i].center, xml.objects[i].center);
    EXPECT_EQ(json.objects[i].properties, xml.objects[i].properties);
  }
}

TEST(TiledFormats, JsonFromBeforeTiled12KeepsItsPropertiesAndShapes) {
  const Map map = map_of(R"({"tilewidth": 16, "tileheight": 16, "properties": {"lives": 3},
    "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [2, 3]}],
    "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16,
      "tiles": {"1": {"objectgroup": {"objects": [{"width": 8, "height": 4}]}}},
      "tileproperties": {"2": {"name": "ice"}}}]})");
  EXPECT_EQ(property<double>(map.properties, "lives"), 3);
  EXPECT_THAT(boxes_of(map), ElementsAre(Box{{0, 0}, {8, 4}}, Box{{16, 0}, {32, 16}}));
  EXPECT_EQ(map.obstacles[1].name, "ice");
}

TEST(TiledFormats, AnInfiniteMapJoinsAcrossChunksInAnyOrderAndAtAnyDistance) {
  const Map map = map_of(std::string("<map infinite='1' tilewidth='16' tileheight='16'>") +
                         usual_tileset + R"(<layer><data encoding="csv">
      <chunk x="0" y="-2" width="2" height="2">1,0,1,0</chunk>
      <chunk x="100000" y="100000" width="1" height="1">1</chunk>
      <chunk x="-2" y="-2" width="2" height="2">0,1,0,1</chunk>
    </data></layer><layer name="empty"><data encoding="csv"/></layer></map>)");
  EXPECT_THAT(boxes_of(map), ElementsAre(Box{{-16, -32}, {16, 0}},
                                         Box{{1'600'000, 1'600'000}, {1'600'016, 1'600'016}}));
  EXPECT_EQ(map.bounds, (Bounds{{-32, -32}, {1'600'016, 1'600'016}}));
}

Folder nested_folder() {
  return {
      {"levels/one.tmx",
       tmx(objects_of("<object id='1' template='../kit/box.tj' x='100' y='50'/>"
                      "<object id='2' template='..\\kit\\box.tj' name='big' width='32'/>"),
           usual_tileset + std::string("<tileset firstgid='7' source='./../kit/tiles/a.tsx'/>"))},
      {"kit/box.tj", R"({"type": "template", "tileset": {"firstgid": 1, "source": "tiles/a.tsx"},
             "object": {"name": "box", "gid": 2147483650, "width": 16, "height": 8,
                        "properties": [{"name": "sound", "type": "file", "value": "hit.wav"}]}})"},
      {"kit/tiles/a.tsx", R"(<tileset tilewidth="16" tileheight="16" tilecount="2">
             <image source="a.png"/><tile id="1" class="wood"/></tileset>)"}};
}

TEST(TiledFormats, PathsCountFromTheFileThatHasThem) {
  const Map map = load_from(nested_folder(), "levels/one.tmx").value();
  ASSERT_THAT(map.tilesets, SizeIs(2));
  EXPECT_EQ(map.tilesets[1].image, "kit/tiles/a.png");
  EXPECT_EQ(property<std::string>(map.objects[0].properties, "sound"), "kit/hit.wav");
}

TEST(TiledFormats, AnObjectTakesFromItsTemplateWhatItDoesNotSay) {
  const Map map = load_from(nested_folder(), "levels/one.tmx").value();
  EXPECT_THAT(boxes_of(map), ElementsAre(Box{{100, 42}, {116, 50}}, Box{{0, -8}, {32, 0}}));
  EXPECT_EQ(map.objects[0].gid, 8 | flipped_horizontally);
  EXPECT_EQ(map.objects[0].class_name, "wood");
  EXPECT_EQ(map.objects[0].name, "box");
  EXPECT_EQ(map.objects[1].name, "big");
}

TEST(TiledFormats, ATemplatesTilesetJoinsAMapThatLacksIt) {
  Folder folder = nested_folder();
  folder["m.tmx"] = tmx(objects_of("<object template='kit/box.tj'/>"));
  const Map map = load_from(folder, "m.tmx").value();
  EXPECT_EQ(map.tile(map.objects[0].gid)->class_name, "wood");
}

TEST(TiledFormats, AFileTellsWhichOthersItNeeds) {
  const Folder folder = nested_folder();
  EXPECT_THAT(files_named_by("kit/box.tj", folder.at("kit/box.tj")).value(),
              ElementsAre("kit/tiles/a.tsx"));
  EXPECT_THAT(files_named_by("one.tmx", folder.at("levels/one.tmx")).value(),
              testing::IsSupersetOf({"../kit/box.tj", "../kit/tiles/a.tsx"}));
  EXPECT_THAT(files_named_by("a.tsx", folder.at("kit/tiles/a.tsx")).value(), IsEmpty());
}

}  // namespace
}  // namespace cairn::tiled
