// An object as it is drawn in the editor: on a layer, or as the collision shape of a tile.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "cairn/tiled/map.hpp"
#include "tiled/affine.hpp"
#include "tiled/files.hpp"
#include "tiled/node.hpp"

namespace cairn::tiled {

struct Drawing {
  std::uint32_t id = 0;
  std::string name{};
  std::string class_name{};
  ObjectType type = ObjectType::rectangle;
  Point position{};
  double degrees = 0;
  Point size{};
  std::vector<Point> points{};  ///< In its own frame.
  std::string text{};
  bool visible = true;
  Properties properties{};
  std::uint32_t gid = 0;
  /// If the gid is a template's, the path of the tileset that it counts in, from `first_gid`.
  std::string tileset{};
  std::uint32_t first_gid = 0;

  /// From its own frame to that of its layer or tile.
  [[nodiscard]] Affine pose() const { return Affine::shift(position) * Affine::turn(degrees); }
};

/// Reads objects, and each template once.
class DrawingReader {
 public:
  explicit DrawingReader(const Files& files) : files_(&files) {}

  Drawing read(const Node& object);

 private:
  const Drawing& template_at(const std::string& path, const Place& asker);

  const Files* files_;
  std::map<std::string, Drawing> templates_;
};

}  // namespace cairn::tiled
