// Small maps for the tests.
#pragma once

#include <string>

#include "catapult/level.hpp"

namespace cairn::games::catapult {

/// The sling is at (100, 400), and the land's top at y = 500, as far as x = 900.
struct Sketch {
  std::string shots = "pebble pebble";
  std::string bodies{};
  std::string rigging{};
  /// Behind the sling, so that the level goes on.
  std::string imp =
      R"(<object id="2" type="imp" x="20" y="464" width="36" height="36"><ellipse/></object>)";

  [[nodiscard]] std::string text() const {
    const auto layer = [](const std::string& role, const std::string& objects) {
      return R"(<objectgroup><properties><property name="physics_role" value=")" + role +
             R"("/></properties>)" + objects + "</objectgroup>";
    };
    return R"(<map width="70" height="40" tilewidth="16" tileheight="16">
              <properties><property name="shots" value=")" +
           shots + R"("/></properties>)" +
           layer("solid", R"(<object id="1" x="0" y="500" width="900" height="140"/>)") +
           layer("bodies", imp + bodies) +
           layer("none",
                 R"(<object id="3" type="sling" x="100" y="400"><point/></object>)" + rigging) +
           "</map>";
  }

  [[nodiscard]] Result<Level> read() const {
    return read_level("a.tmx", [&](const std::string&) -> Result<std::string> { return text(); });
  }
};

/// A box or, for an imp, a disc, by its top left corner.
inline std::string piece(int id, const std::string& stuff, int x, int y, int width, int height) {
  const auto number = [](const char* name, int value) {
    return std::string(" ") + name + "=\"" + std::to_string(value) + "\"";
  };
  return "<object type=\"" + stuff + "\"" + number("id", id) + number("x", x) + number("y", y) +
         number("width", width) + number("height", height) +
         (stuff == "imp" ? "><ellipse/></object>" : "/>");
}

/// A hinge or a rope at (300, 300).
inline std::string rigging(const std::string& type, int holds, const std::string& shape) {
  return R"(<object id="20" x="300" y="300" type=")" + type +
         R"("><properties><property name="holds" type="object" value=")" + std::to_string(holds) +
         R"("/></properties>)" + shape + "</object>";
}

}  // namespace cairn::games::catapult
