#include "maps.hpp"

namespace cairn::tiled {
namespace {

TEST(TiledProperties, EveryTypeReadsAlikeFromXmlAndJson) {
  const Properties expected{{"alive", true},          {"lives", 3.0},   {"loot.coins", 2.5},
                            {"loot.key.gold", false}, {"next", 7.0},    {"story", "one\ntwo"},
                            {"tint", "#ff00aa00"},    {"waves.0", 4.0}, {"waves.1", "boss"}};
  EXPECT_EQ(map_of(tmx(R"(<properties>
      <property name="alive" type="bool" value="true"/><property name="lives" type="int" value="3"/>
      <property name="loot" type="class"><properties>
        <property name="coins" type="float" value="2.5"/>
        <property name="key" type="class"><properties>
          <property name="gold" type="bool" value="false"/></properties></property>
      </properties></property>
      <property name="plain" type="class" propertytype="Loot"/>
      <property name="next" type="object" value="7"/><property name="story">one
two</property>
      <property name="tint" type="color" value="#ff00aa00"/>
      <property name="waves" type="list"><item type="int" value="4"/><item value="boss"/></property>
    </properties>)"))
                .properties,
            expected);
  EXPECT_EQ(map_of(R"({"tilewidth": 1, "tileheight": 1, "properties": [
      {"name": "alive", "type": "bool", "value": true}, {"name": "lives", "type": "int", "value": 3},
      {"name": "loot", "type": "class", "value": {"coins": 2.5, "key": {"gold": false}}},
      {"name": "plain", "type": "class", "value": {}},
      {"name": "next", "type": "object", "value": 7}, {"name": "story", "value": "one\ntwo"},
      {"name": "tint", "type": "color", "value": "#ff00aa00"},
      {"name": "waves", "type": "list", "value": [{"type": "int", "value": 4}, {"value": "boss"}]}
    ]})")
                .properties,
            expected);
}

TEST(TiledProperties, TheNearestHolderWinsAndTheOptionsCompleteAMaterial) {
  const std::string objects = with("friction", "0.25") + "<object width='1' height='1'/>" +
                              "<object width='1' height='1'>" + with("friction", "2", "float") +
                              "</object>";
  const Map map = map_of(tmx("<group>" + with("restitution", "0.5", "float") + objects_of(objects) +
                             "</group>" + layer_of(1, {1})),
                         {.fallback = Role::solid, .material = {.rolling_resistance = 0.75F}});
  EXPECT_EQ(map.obstacles.at(0).options.material, (Material{0.5F, 0.25F, 0.75F}));
  EXPECT_EQ(map.obstacles.at(1).options.material, (Material{0.5F, 2, 0.75F}));
  EXPECT_EQ(map.obstacles.at(2).options.material, std::nullopt);
}

TEST(TiledProperties, ABodyTakesItsSettingsFromThem) {
  const Map map = map_of(tmx(objects_of(R"(<object id="3" width="1" height="1"><properties>
      <property name="density" value="4"/><property name="kind" value="goblin"/>
      <property name="layers" type="int" value="6"/><property name="mask" type="int" value="-2"/>
      <property name="lock_rotation" type="bool" value="true"/><property name="name" value="imp"/>
      <property name="user" type="int" value="70"/></properties></object>)")),
                         {.fallback = Role::bodies});
  const BodyOptions& body = map.bodies.at(0).options;
  EXPECT_EQ(body.density, 4);
  EXPECT_EQ(body.kind, 0);
  EXPECT_EQ(body.filter, (Filter{6, 0xFFFF'FFFE}));
  EXPECT_TRUE(body.lock_rotation);
  EXPECT_EQ(body.user, 70);
  EXPECT_EQ(map.bodies[0].name, "imp");
}

TEST(TiledProperties, ACollisionShapeCanHaveItsOwnDensityOrRole) {
  const std::string tileset =
      "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'><objectgroup>"
      "<object width='16' height='2'/><object y='2' width='4' height='4'>" +
      with("density", "10") + "</object><object y='8' width='8' height='8'>" +
      with("physics_role", "sensor") + "</object></objectgroup></tile></tileset>";
  const Map map = map_of(tmx(layer_of(1, {1}), tileset), {.fallback = Role::bodies});
  EXPECT_FLOAT_EQ(world_of(map).bodies().at(0).mass, 16 * 2 + 4 * 4 * 10);
  EXPECT_THAT(boxes_of(map), ElementsAre(Box{{0, 8}, {8, 16}}));
  EXPECT_TRUE(map.obstacles[0].options.sensor);
}

TEST(TiledProperties, AReferenceLeadsToAnObjectAndItsBody) {
  const Map map = map_of(tmx(objects_of("<object id='1'>" + with("a", "8", "object") +
                                        "<point/></object><object id='8' width='2' height='3'/>")),
                         {.fallback = Role::bodies});
  World world = World::create().value();
  const Placed placed = add(world, map).value();
  const Object* held = map.referent(map.objects[0].properties, "a");
  EXPECT_FLOAT_EQ(world.body(placed.body_of.at(held->id)).value().mass, 6);
  EXPECT_EQ(map.referent(map.objects[0].properties, "b"), nullptr);
}

}  // namespace
}  // namespace cairn::tiled
