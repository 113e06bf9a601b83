#include "play/view.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>
#include <utility>

#include "desktop/system/files.hpp"
#include "io/failure.hpp"
#include "io/scene_file.hpp"
#include "io/text.hpp"
#include "play/arcade.hpp"
#include "sandbox/sandbox.hpp"

namespace cairn::app {
namespace {

void load(games::sandbox::Source& source, const ViewOptions& options) {
  const std::string& path = options.scene;
  scene::Scene scene = open_scene(path, options.layers).scene;
  const std::string title = printable(desktop::path_from(path).filename().string());
  required(source.load(std::move(scene), title), path);
}

/// A pipe can be read only once. A file that has gone bad leaves the scene as it was.
void reload(games::sandbox::Source& source, const ViewOptions& options) {
  const std::string& path = options.scene;
  std::error_code error;
  if (path == "-" || !std::filesystem::is_regular_file(desktop::path_from(path), error)) return;
  try {
    load(source, options);
  } catch (const Failure& failure) {
    complain(failure);
  }
}

}  // namespace

void view(const ViewOptions& options) {
  const auto source = std::make_shared<games::sandbox::Source>();
  load(*source, options);
  source->on_restart = [&] { reload(*source, options); };
  const Vec2 size{static_cast<float>(options.size.width), static_cast<float>(options.size.height)};
  play_in_window(games::sandbox::info(source), {.screen = {.size = size}});
}

}  // namespace cairn::app
