// Scenes and Tiled maps. Python reads the files.

#include "call.hpp"
#include "scene/encoding.hpp"
#include "scene/limits.hpp"
#include "scene/maps.hpp"

namespace cairn::python {
namespace {

/// The function gives a file's bytes, or a str that says why it cannot.
tiled::ReadFile reader_of(const py::object& function) {
  return [&function](const std::string& path) -> Result<std::string> {
    const py::object answer = function(encode(path));
    std::string text;
    decode(answer, text, {.name = "file"});
    if (PyBytes_Check(answer.ptr())) return text;
    return Error{.message = std::move(text)};
  };
}

/// A list of (layer, role).
std::vector<tiled::LayerRole> roles_of(const py::list& layers) {
  std::vector<tiled::LayerRole> roles;
  const Place place{.name = "layers"};
  for (const py::handle pair : layers) {
    tiled::LayerRole& role = roles.emplace_back();
    decode(pair[py::int_(0)], role.layer, place);
    decode(pair[py::int_(1)], role.role, place.member(role.layer.c_str()));
  }
  return roles;
}

Result<scene::Scene> read_scene(std::string bytes, const std::string& path,
                                const tiled::ReadFile& read) {
  require(scene::check_file_size(bytes.size()));
  std::string text = required(scene::to_utf8(std::move(bytes)));
  if (scene::is_map(text)) return scene::scene_of_map(path, read, {});
  return scene::parse_with_map(std::move(text), path, read);
}

py::object from_scene(std::string bytes, const std::string& path, const py::object& read) {
  return py::cast(
      required(Simulation::of(required(read_scene(std::move(bytes), path, reader_of(read))))));
}

Result<Map> load_map(const std::string& path, const py::object& read, const py::list& layers,
                     Role fallback, std::optional<Material> material) {
  return tiled::load(path, reader_of(read),
                     {roles_of(layers), fallback, material.value_or(Material{})});
}

}  // namespace

void add_file_calls(Calls& calls) {
  calls.add("largest_scene", [] { return scene::max_file_bytes; });
  calls.add("largest_map", [] { return tiled::max_unpacked_bytes; });
  calls.add("check_file_size", scene::check_file_size, {"size"});
  calls.add("from_scene", from_scene, {"scene", "path", "read"});
  calls.add("load_map", load_map, {"path", "read", "layers", "fallback", "material"});
  calls.add("add_map", tiled::add, {"map"});
}

}  // namespace cairn::python
