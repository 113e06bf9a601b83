#include "io/scene_file.hpp"

#include <utility>

#include "io/failure.hpp"
#include "io/input.hpp"
#include "scene/encoding.hpp"
#include "scene/maps.hpp"

namespace cairn::app {

OpenedScene open_scene(const std::string& path, const std::vector<tiled::LayerRole>& layers) {
  std::string text = required(scene::to_utf8(read_scene_file(path)), path);
  OpenedScene opened;
  const auto read_another = [&](const std::string& other) {
    return read_map_file(opened.map_files.emplace_back(other));
  };

  if (!scene::is_map(text)) {
    if (!layers.empty()) {
      throw Failure(ExitStatus::bad_input,
                    path + ": --layer is for a Tiled map, and this is not one",
                    R"(A scene gives the roles under its key "tiled".)");
    }
    opened.scene = required(scene::parse_with_map(std::move(text), path, read_another), path);
    return opened;
  }

  // A pipe can be read only once.
  const auto read = [&](const std::string& wanted) {
    return wanted == path ? Result(text) : read_another(wanted);
  };
  Result<scene::Scene> made = scene::scene_of_map(path, read, layers);
  if (!made) throw Failure(ExitStatus::bad_input, made.error().message);
  opened.scene = std::move(made).value();
  return opened;
}

}  // namespace cairn::app
