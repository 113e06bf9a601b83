// The playground's cabinet. It has an instance of the module to itself, so there is one scene.
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <utility>

#include "cairn/kit/cabinet.hpp"
#include "call.hpp"
#include "kit_records.hpp"
#include "sandbox/sandbox.hpp"
#include "scene/scene.hpp"

namespace cairn::web {
namespace {

struct Playground {
  std::shared_ptr<games::sandbox::Source> source = std::make_shared<games::sandbox::Source>();
  bool restarted = false;
};

Playground& playground() {
  static Playground only;
  return only;
}

/// A running sandbox starts this scene, and keeps its switches.
Status load_scene(std::span<const std::byte> file, std::string title) {
  Result<scene::Scene> scene =
      scene::parse({reinterpret_cast<const char*>(file.data()), file.size()});
  if (!scene) return scene.error();
  return playground().source->load(std::move(scene).value(), std::move(title));
}

Result<kit::Cabinet*> open_scene(std::span<const std::byte> file, std::string title) {
  if (const Status loaded = load_scene(file, std::move(title)); !loaded) return loaded.error();
  playground().source->on_restart = [] { playground().restarted = true; };
  Result<kit::Cabinet> cabinet = kit::Cabinet::create(games::sandbox::info(playground().source));
  if (!cabinet) return cabinet.error();
  return new kit::Cabinet(std::move(cabinet).value());
}

/// Whether Restart has been pressed since the last call.
bool take_restart() { return std::exchange(playground().restarted, false); }

}  // namespace

CAIRN_CALL(check_scene_size, &scene::check_file_size);
CAIRN_CALL(open_scene, &open_scene);
CAIRN_CALL(load_scene, &load_scene);
CAIRN_CALL(take_restart, &take_restart);

}  // namespace cairn::web
