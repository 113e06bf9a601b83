#include <random>

#include "maps.hpp"
#include "support/files.hpp"

namespace cairn::tiled {
namespace {

std::string complaint_about(const std::string& text,
                            const Options& options = {.fallback = Role::solid}) {
  const Result<Map> map =
      load_from({{"m.tmx", text}, {"bad.tsx", "<tileset>\n<tile></tileset>"}}, "m.tmx", options);
  return map ? "" : map.error().message;
}

std::string packed_layer(const std::string& compression, const std::string& data, int side = 2) {
  return tmx("<layer name='L' width='" + std::to_string(side) + "' height='" +
             std::to_string(side) + "'><data encoding='base64' compression='" + compression + "'>" +
             data + "</data></layer>");
}

TEST(TiledErrors, AFileThatIsMissingOrBadIsNamed) {
  EXPECT_EQ(load_from({}, "m.tmx").error().message, "m.tmx: cannot read the map: it is not there");
  EXPECT_EQ(complaint_about(tmx("", "<tileset firstgid='1' source='a/gone.tsx'/>")),
            "m.tmx: cannot read the tileset a/gone.tsx: it is not there");
  EXPECT_EQ(complaint_about(tmx(objects_of("<object id='3' template='gone.tx'/>"))),
            R"(m.tmx: layer "O": object 3: cannot read the template gone.tx: it is not there)");
  EXPECT_EQ(complaint_about(tmx("", "<tileset firstgid='1' source='bad.tsx'/>")),
            "bad.tsx: line 2: bad XML: Start-end tags mismatch");
  EXPECT_EQ(complaint_about(tmx("", "<tileset firstgid='1' source='m.tmx'/>")),
            R"(m.tmx: expected a tileset of Tiled's, found "map")");
  EXPECT_THAT(complaint_about("{\n\n\"width\" 3}"), HasSubstr("m.tmx: line 3: bad JSON"));
  EXPECT_THAT(complaint_about(""), HasSubstr("found an empty file"));
  EXPECT_THAT(complaint_about(tmx("<layer name='Gr\xFCn'/>")), HasSubstr("expected text in UTF-8"));
}

TEST(TiledErrors, AnUnknownLayerGetsTheListOfThoseThatAreThere) {
  EXPECT_EQ(
      complaint_about(tmx(layer_of(1, {1}) + objects_of("")), {.layers = {{"l\x1b", Role::solid}}}),
      R"(m.tmx: no layer is called "l?"; the map has "L", "O")");
}

TEST(TiledErrors, OnlyOrthogonalMapsAreSupported) {
  const Error error = load_from({{"m", "<map orientation='hexagonal'/>"}}, "m").error();
  EXPECT_EQ(error.code, ErrorCode::unsupported);
  EXPECT_EQ(error.message, R"(m: the orientation "hexagonal" is not supported, only "orthogonal")");
}

TEST(TiledErrors, DataMustUnpackToJustItsCells) {
  const std::map<std::string, std::string> twenty_thousand_zeros{
      {"zlib", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"},
      {"gzip", "H4sIAAAAAAACA+3BMQEAAADCoPVPbQ0PoAAAAAAAAAAAAAAAAAAAAAAAAAB4MAJTL5cgTgAA"},
      {"zstd", "KLUv/WAgTUUAAAgAAQAczg6E"}};
  for (const auto& [compression, data] : twenty_thousand_zeros) {
    EXPECT_EQ(
        complaint_about(packed_layer(compression, data)),
        R"(m.tmx: layer "L": the data unpacks to more than the limit of 16 bytes that 2 by 2 cells take)");
    EXPECT_THAT(complaint_about(packed_layer(compression, data, 100)),
                HasSubstr("20000 of the 40000 bytes"));
    EXPECT_THAT(complaint_about(packed_layer(compression, data.substr(4), 100)),
                HasSubstr("damaged"));
  }
  EXPECT_THAT(complaint_about(packed_layer("", "AA*A")),
              HasSubstr(R"(expected base64, found "*A")"));
  EXPECT_THAT(complaint_about(packed_layer("lzma", "")), HasSubstr(R"("zstd", found "lzma")"));
}

TEST(TiledErrors, AMapMayUnpackOnlyToTheLimit) {
  const std::string limit = "the map unpacks to more than the limit of 256 MiB";
  EXPECT_EQ(complaint_about(packed_layer("zlib", "", 2'000'000'000)),
            R"(m.tmx: layer "L": )" + limit);
  EXPECT_THAT(complaint_about(packed_layer("zlib", "", 8192)), HasSubstr(limit));
}

TEST(TiledErrors, NestingHasALimit) {
  std::string groups;
  std::string lists = R"({"layers": )";
  for (int i = 0; i < 10'000; ++i) groups += "<group>";
  for (int i = 0; i < 10'000; ++i) groups += "</group>";
  EXPECT_THAT(complaint_about(tmx(groups)), HasSubstr("nesting is deeper"));
  EXPECT_THAT(complaint_about(lists.append(10'000, '[')), HasSubstr("nesting is deeper"));
}

TEST(TiledErrors, SoHasTheNumberOfKeys) {
  std::string keys = "{";
  for (int i = 0; i < 1'000; ++i) keys += R"("a": 1,)";
  EXPECT_THAT(complaint_about(keys + "}"), HasSubstr("the limit of 200 keys"));
}

TEST(TiledErrors, ABadValueIsPlacedAndShown) {
  EXPECT_EQ(complaint_about(tmx(layer_of(1, {7}))),
            R"(m.tmx: layer "L": gid 7 is in none of the map's tilesets)");
  EXPECT_THAT(
      complaint_about(tmx("<layer width='2' height='2'><data encoding='csv'>1,1,1</data></layer>")),
      HasSubstr("expected 4 gids for 2 by 2 cells, found 3"));
  EXPECT_THAT(
      complaint_about(tmx("<layer width='2' height='1'><data encoding='csv'>1;1</data></layer>")),
      HasSubstr(R"(cell 1: expected a gid and then a comma, found "1;1")"));
  EXPECT_EQ(complaint_about(tmx(objects_of("<object id='2' x='1,5'/>"))),
            R"(m.tmx: layer "O": object 2: x: expected a number such as 12 or 0.5, found "1,5")");
  EXPECT_THAT(complaint_about(tmx(objects_of("<object><polygon points='0,0 7'/></object>"))),
              HasSubstr(R"(expected a point such as 16,-8.5, found "7")"));
  EXPECT_THAT(
      complaint_about(tmx(layer_of(1, {1}, with("friction", "high")))),
      HasSubstr(R"(layer "L": property "friction": expected a number such as 0.5, found "high")"));
  EXPECT_THAT(complaint_about(tmx(layer_of(1, {1}, with("physics_role", "soild")))),
              HasSubstr(R"("sensor" or "bodies", found "soild")"));
}

TEST(TiledErrors, AThingThatTheWorldRefusesIsNamedAndNoneIsAdded) {
  const Map map =
      map_of(tmx(layer_of(1, {1}) +
                 objects_of("<object id='5'><polygon points='0,0 9,9 9,0 0,7'/></object>")));
  World world = World::create().value();
  const Error error = add(world, map).error();
  EXPECT_EQ(error.code, ErrorCode::bad_shape);
  EXPECT_EQ(error.field, R"(m.tmx: layer "O": object 5)");
  EXPECT_THAT(error.message, HasSubstr("crosses"));
  EXPECT_THAT(world.obstacles(), IsEmpty());
}

TEST(TiledErrors, AMapWithDamagedBytesLoadsOrIsRefusedWithAReason) {
  std::mt19937 random(1);
  constexpr std::string_view letters = "0123456789-e.,\"<>{}[] a";
  for (const std::string path : {CAIRN_MAPS "/yard.tmx", CAIRN_FIXTURES "/yard.tmj"}) {
    for (int trial = 0; trial < 200; ++trial) {
      const auto read = [&](const std::string& wanted) -> Result<std::string> {
        if (!std::filesystem::is_regular_file(wanted)) return Error{.message = "it is not there"};
        std::string text = test::text_in(wanted);
        const std::size_t at = random() % text.size();
        text[at] = letters[random() % letters.size()];
        return text;
      };
      const Result<Map> map = load(path, read);
      World world = World::create().value();
      const Result<Placed> placed = map ? add(world, map.value()) : map.error();
      EXPECT_TRUE(placed || placed.error().message.starts_with(placed.error().field + ": "));
    }
  }
}

}  // namespace
}  // namespace cairn::tiled
