#include "play/view.hpp"

#include <filesystem>
#include <utility>

#include "io/failure.hpp"
#include "io/input.hpp"
#include "io/text.hpp"
#include "play/arcade.hpp"
#include "sandbox/sandbox.hpp"

namespace cairn::app {

void view(const ViewOptions& options) {
  const std::string& path = options.scene;
  scene::Scene scene = required(scene::parse(read_scene_file(path)), path);
  const std::string title = printable(std::filesystem::path(path).filename().string());
  const kit::GameInfo sandbox = required(games::sandbox::info(std::move(scene), title), path);
  const Vec2 size{static_cast<float>(options.size.width), static_cast<float>(options.size.height)};
  play_in_window(sandbox, {.screen = {.size = size}});
}

}  // namespace cairn::app
