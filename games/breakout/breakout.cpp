#include "breakout/breakout.hpp"

#include <memory>

#include "breakout/bot.hpp"
#include "breakout/drawing.hpp"
#include "breakout/effects.hpp"
#include "breakout/layout.hpp"
#include "breakout/match.hpp"
#include "breakout/sounds.hpp"
#include "common/look.hpp"

namespace cairn::games::breakout {
namespace {

class Breakout final : public kit::Game {
 public:
  explicit Breakout(std::uint64_t seed) : match_(shipped_levels(), seed) {}

  void step(const kit::Input& input, kit::Sounds& sounds) override {
    effects_.before_step(match_);
    const Happenings happenings = match_.step(input);
    effects_.after_step(match_, happenings);
    for (const Happening& happening : happenings) play(happening, sounds);
  }

  [[nodiscard]] Bounds view(const kit::Screen& screen, float /*blend*/) const override {
    return layout_for(screen).view;
  }

  void draw(const kit::Canvas& canvas) const override {
    draw_field(canvas, match_, effects_);
    draw_surroundings(canvas, match_);
  }

  [[nodiscard]] kit::Standing standing() const override { return match_.standing(); }
  [[nodiscard]] std::int64_t score() const override { return match_.score(); }
  [[nodiscard]] std::uint64_t hash() const override { return match_.hash(); }
  [[nodiscard]] kit::Bot bot() const override { return Bot(match_); }

 private:
  Match match_;
  Effects effects_;
};

}  // namespace

kit::GameInfo info() {
  return {
      .name = "breakout",
      .title = "Breakout",
      .summary = "Break every brick. Where the ball\nmeets the paddle sets its angle.",
      .hz = hz,
      .bindings = {{Action::left, {"ArrowLeft", "KeyA", "GamepadLeft"}},
                   {Action::right, {"ArrowRight", "KeyD", "GamepadRight"}},
                   {Action::serve, {"Space", "ArrowUp", "KeyW", "GamepadA"}},
                   {Action::grip, {"Pointer"}}},
      .pointer = true,
      .hints = {{"Move", "Mouse, arrows or A and D", "Slide a finger"},
                {"Serve", "Click or Space", "Let go"}},
      .theme = theme,
      .start = [](std::uint64_t seed) { return std::make_unique<Breakout>(seed); },
  };
}

}  // namespace cairn::games::breakout
