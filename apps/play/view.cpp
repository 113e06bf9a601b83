#include "play/view.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "io/failure.hpp"
#include "io/files.hpp"
#include "play/arcade.hpp"
#include "sandbox/sandbox.hpp"

namespace cairn::app {
namespace {

Result<kit::GameInfo> sandbox_for(const std::string& path) {
  Result<scene::Scene> scene = scene::parse(read_scene_file(path));
  if (!scene) return scene.error();
  const std::string title = std::filesystem::path(path).filename().string();
  return games::sandbox::info(std::move(scene).value(), title);
}

}  // namespace

void view(const ViewOptions& options) {
  const Result<kit::GameInfo> sandbox = sandbox_for(options.scene);
  if (!sandbox) {
    throw Failure(ExitStatus::bad_input,
                  fmt::format("{}: {}", options.scene, sandbox.error().message));
  }
  const Vec2 size{static_cast<float>(options.size.width), static_cast<float>(options.size.height)};
  play_in_window(sandbox.value(), {.screen = {.size = size}});
}

}  // namespace cairn::app
