#include "catapult/catapult.hpp"

#include <memory>

#include "catapult/bot.hpp"
#include "catapult/camera.hpp"
#include "catapult/campaign.hpp"
#include "catapult/drawing.hpp"
#include "catapult/effects.hpp"
#include "catapult/sounds.hpp"
#include "common/look.hpp"

namespace cairn::games::catapult {
namespace {

class Catapult final : public kit::Game {
 public:
  Catapult(std::span<const Level> levels, std::uint64_t seed) : campaign_(levels, seed) {}

  void step(const kit::Input& input, kit::Sounds& sounds) override {
    effects_.before_step(campaign_);
    const Happenings happenings = campaign_.step(input);
    effects_.after_step(campaign_, happenings);
    camera_.follow(campaign_);
    play(happenings, sounds);
  }

  [[nodiscard]] Bounds view(const kit::Screen& screen, float blend) const override {
    return camera_.view(campaign_.siege().level(), screen, blend);
  }

  [[nodiscard]] bool y_down() const override { return true; }

  void draw(const kit::Canvas& canvas) const override {
    const Siege& siege = campaign_.siege();
    draw_backdrop(canvas, siege, effects_.seconds());
    canvas.list.set_transform({.offset = effects_.shake()});
    effects_.draw_trail(canvas.list);
    draw_castle(canvas, siege, effects_);
    draw_land(canvas, siege.level(), effects_.seconds());
    draw_sling(canvas, campaign_, effects_);
    effects_.draw_bursts(canvas);
    draw_hud(canvas, campaign_, effects_.seconds());
  }

  [[nodiscard]] kit::Standing standing() const override { return campaign_.standing(); }
  [[nodiscard]] std::int64_t score() const override { return campaign_.score(); }
  [[nodiscard]] std::uint64_t hash() const override { return campaign_.hash(); }
  [[nodiscard]] kit::Bot bot() const override { return Bot(campaign_); }
  [[nodiscard]] const Campaign& campaign() const { return campaign_; }

 private:
  Campaign campaign_;
  Camera camera_;
  Effects effects_;
};

}  // namespace

kit::GameInfo info() {
  return {
      .name = "catapult",
      .title = "Catapult",
      .summary = "Topple the castles, and knock out\nevery imp before your shots run out.",
      .hz = hz,
      .bindings = {{Action::raise, {"ArrowUp", "KeyW", "GamepadUp"}},
                   {Action::lower, {"ArrowDown", "KeyS", "GamepadDown"}},
                   {Action::weaken, {"ArrowLeft", "KeyA", "GamepadLeft"}},
                   {Action::strengthen, {"ArrowRight", "KeyD", "GamepadRight"}},
                   {Action::shoot, {"Space", "GamepadA"}},
                   {Action::grip, {"Pointer"}}},
      .pointer = true,
      .hints = {{"Aim", "Drag back, or arrows", "Drag back, anywhere"},
                {"Shoot", "Let go, or Space", "Let go"}},
      .theme = theme,
      .start =
          [](std::uint64_t seed) { return std::make_unique<Catapult>(shipped_levels(), seed); },
  };
}

kit::GameInfo info(std::span<const Level> levels) {
  kit::GameInfo game = info();
  game.name = "catapult-custom";
  game.start = [levels](std::uint64_t seed) { return std::make_unique<Catapult>(levels, seed); };
  return game;
}

const Campaign& campaign_of(const kit::Game& game) {
  return static_cast<const Catapult&>(game).campaign();
}

}  // namespace cairn::games::catapult
