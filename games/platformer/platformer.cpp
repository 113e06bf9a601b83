#include "platformer/platformer.hpp"

#include <algorithm>
#include <memory>

#include "platformer/bot.hpp"
#include "platformer/camera.hpp"
#include "platformer/drawing.hpp"
#include "platformer/effects.hpp"
#include "platformer/journey.hpp"
#include "platformer/puppet.hpp"
#include "platformer/sounds.hpp"

namespace cairn::games::platformer {
namespace {

/// Left and right under one thumb, and jump and drop under the other.
std::vector<kit::Pad> thumb_pads(Vec2 screen) {
  constexpr float gap = 8;
  constexpr float reach = 40;  // The player's eyes are on the hero, and thumbs wander.
  const float side = std::min(84.0F, (screen.x - 3 * margin - 2 * gap) / 4);
  const auto pad = [&](Action action, kit::Icon icon, float left, float width) {
    const Vec2 corner{left, 1.5F * margin};
    const Bounds area{corner, corner + Vec2{width, width}};
    return kit::Pad{.action = action, .area = area, .icon = icon, .reach = reach};
  };
  const float jump_side = 1.15F * side;
  const float drop_side = 0.75F * side;
  const float jump_left = screen.x - margin - jump_side;
  return {pad(Action::left, kit::Icon::left, margin, side),
          pad(Action::right, kit::Icon::right, margin + side + gap, side),
          pad(Action::drop, kit::Icon::down, jump_left - gap - drop_side, drop_side),
          pad(Action::jump, kit::Icon::up, jump_left, jump_side)};
}

class Platformer final : public kit::Game {
 public:
  explicit Platformer(std::uint64_t seed)
      : journey_(shipped_levels(), seed), camera_(journey_.stage()) {}

  void step(const kit::Input& input, kit::Sounds& sounds) override {
    const News news = journey_.step(input);
    const Stage& stage = journey_.stage();
    if (std::ranges::count(news, Event::began_level, &Report::event) > 0) {
      camera_ = Camera(stage);
      puppet_ = {};
    }
    camera_.follow(stage.hero());
    puppet_.follow(stage.hero(), news);
    effects_.follow(stage, news);
    band_.play(news, sounds);
  }

  [[nodiscard]] Bounds view(const kit::Screen& screen, float blend) const override {
    return camera_.view(screen, blend);
  }

  void draw(const kit::Canvas& canvas) const override {
    const Stage& stage = journey_.stage();
    const float night = stage.level().night;
    const float seconds = stage.seconds() + canvas.blend * step_seconds;
    draw_backdrop(canvas, night, seconds);
    draw_props(canvas, stage, seconds);
    draw_terrain(canvas, stage.level());
    draw_tips(canvas, stage);
    if (const auto body =
            stage.motion().circle(stage.world(), stage.hero().body().id, canvas.blend)) {
      puppet_.draw(canvas.list, body->position);
    }
    effects_.draw(canvas.list, canvas.blend);
    draw_clouds(canvas, night, seconds);
    draw_hud(canvas, journey_);
  }

  [[nodiscard]] std::vector<kit::Pad> pads(const kit::Screen& screen) const override {
    return screen.touch ? thumb_pads(screen.size) : std::vector<kit::Pad>();
  }

  [[nodiscard]] kit::Standing standing() const override { return journey_.standing(); }
  [[nodiscard]] std::int64_t score() const override { return journey_.score(); }
  [[nodiscard]] std::uint64_t hash() const override { return journey_.hash(); }
  [[nodiscard]] kit::Bot bot() const override { return Bot(journey_); }

 private:
  Journey journey_;
  Camera camera_;
  Puppet puppet_;
  Effects effects_;
  Band band_;
};

}  // namespace

kit::GameInfo info() {
  return {.name = "platformer",
          .title = "Platformer",
          .summary = "Gather gems on the way to the cairn,\nand stay above the clouds.",
          .rules_version = 2,
          .bindings = {{Action::left, {"ArrowLeft", "KeyA", "GamepadLeft"}},
                       {Action::right, {"ArrowRight", "KeyD", "GamepadRight"}},
                       {Action::jump, {"Space", "ArrowUp", "KeyW", "KeyZ", "GamepadA", "GamepadB"}},
                       {Action::drop, {"ArrowDown", "KeyS", "GamepadDown"}}},
          .hints = {{"Run", "Left, Right or A, D", "Left and right buttons"},
                    {"Jump", "Space, Up or W", "Up button"},
                    {"Jump higher", "Hold it", "Hold it"},
                    {"Drop through", "Down or S", "Down button"}},
          .theme = theme,
          .start = [](std::uint64_t seed) { return std::make_unique<Platformer>(seed); }};
}

}  // namespace cairn::games::platformer
