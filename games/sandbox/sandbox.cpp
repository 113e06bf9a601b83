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
  explicit Sandbox(std::shared_ptr<const Source> source)
      : source_(std::move(source)), workshop_(source_->setup()) {}

  void step(const kit::Input& input, kit::Sounds& /*sounds*/) override {
    workshop_.tick(input);
    if (input.pressed(Action::restart)) source_->on_restart();
    if (source_->setup().get() != &workshop_.setup()) {
      workshop_ = Workshop(source_->setup(), workshop_.switches());
    }
  }

  [[nodiscard]] Bounds view(const kit::Screen& screen, float /*blend*/) const override {
    const float footer_height = Toolbar(screen, workshop_.switches()).height + help_height;
    return y_down() ? workshop_.camera().view(screen.size, header_height, footer_height)
                    : workshop_.camera().view(screen.size, footer_height, header_height);
  }
  [[nodiscard]] bool y_down() const override { return workshop_.world().y_down(); }
  void draw(const kit::Canvas& canvas) const override { draw_picture(canvas, workshop_); }
  [[nodiscard]] std::vector<kit::Pad> pads(const kit::Screen& screen) const override {
    return Toolbar(screen, workshop_.switches()).pads;
  }

  [[nodiscard]] kit::Standing standing() const override { return kit::Standing::playing; }
  [[nodiscard]] std::int64_t score() const override { return 0; }
  /// The world's own, as `cairn run` reports it. Nothing replays a sandbox.
  [[nodiscard]] std::uint64_t hash() const override { return workshop_.world().hash(); }

 private:
  std::shared_ptr<const Source> source_;
  Workshop workshop_;
};

}  // namespace

Status Source::load(scene::Scene scene, std::string title) {
  title = scene::excerpt(title);
  Result<Setup> made = set_up(std::move(scene), std::move(title));
  if (!made) return made.error();
  setup_ = std::make_shared<const Setup>(std::move(made).value());
  return {};
}

kit::GameInfo info(std::shared_ptr<const Source> source) {
  return {
      .name = "sandbox",
      .title = source->setup()->title,
      .hz = ticks_a_second,
      .bindings = bindings(),
      .pointer = true,
      .theme = theme,
      .menus = false,
      .start = [source = std::move(source)](
                   std::uint64_t /*seed*/) { return std::make_unique<Sandbox>(source); },
  };
}

Result<kit::GameInfo> info(scene::Scene scene, std::string title) {
  const auto source = std::make_shared<Source>();
  if (const Status loaded = source->load(std::move(scene), std::move(title)); !loaded) {
    return loaded.error();
  }
  return info(source);
}

}  // namespace cairn::games::sandbox
