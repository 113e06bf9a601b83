#include "sandbox/sandbox.hpp"

#include <memory>
#include <utility>

#include "common/look.hpp"
#include "sandbox/picture.hpp"
#include "sandbox/workshop.hpp"
#include "scene/problem.hpp"

namespace cairn::games::sandbox {
namespace {

class Sandbox final : public kit::Game {
 public:
  explicit Sandbox(std::shared_ptr<const Setup> setup)
      : setup_(std::move(setup)), workshop_(*setup_) {}

  void step(const kit::Input& input, kit::Sounds& /*sounds*/) override { workshop_.tick(input); }

  [[nodiscard]] Bounds view(const kit::Screen& screen, float /*blend*/) const override {
    const float footer_height = Toolbar(screen, workshop_.switches()).height + help_height;
    return workshop_.camera().view(screen.size, footer_height, header_height);
  }
  void draw(const kit::Canvas& canvas) const override { draw_picture(canvas, workshop_); }
  [[nodiscard]] std::vector<kit::Pad> pads(const kit::Screen& screen) const override {
    return Toolbar(screen, workshop_.switches()).pads;
  }

  [[nodiscard]] kit::Standing standing() const override { return kit::Standing::playing; }
  [[nodiscard]] std::int64_t score() const override { return 0; }
  /// The world's own, as `cairn run` reports it. Nothing replays a sandbox.
  [[nodiscard]] std::uint64_t hash() const override { return workshop_.world().hash(); }

 private:
  std::shared_ptr<const Setup> setup_;
  Workshop workshop_;
};

}  // namespace

Result<kit::GameInfo> info(scene::Scene scene, std::string title) {
  title = scene::excerpt(title);
  Result<Setup> made = set_up(std::move(scene), title);
  if (!made) return made.error();
  const auto setup = std::make_shared<const Setup>(std::move(made).value());
  return kit::GameInfo{
      .name = "sandbox",
      .title = std::move(title),
      .hz = ticks_a_second,
      .bindings = bindings(),
      .pointer = true,
      .theme = theme,
      .menus = false,
      .start = [setup](std::uint64_t /*seed*/) { return std::make_unique<Sandbox>(setup); },
  };
}

}  // namespace cairn::games::sandbox
