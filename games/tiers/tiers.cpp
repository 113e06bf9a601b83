#include "tiers/tiers.hpp"

#include <memory>

#include "common/look.hpp"
#include "tiers/bot.hpp"
#include "tiers/effects.hpp"
#include "tiers/layout.hpp"
#include "tiers/picture.hpp"
#include "tiers/rules.hpp"
#include "tiers/sounds.hpp"

namespace cairn::games::tiers {
namespace {

class TiersGame final : public kit::Game {
 public:
  explicit TiersGame(std::uint64_t seed) : rules_(seed), effects_(rules_) {}

  void step(const kit::Input& input, kit::Sounds& sounds) override {
    effects_.step(rules_);
    if (rules_.lost()) return;
    rules_.step(input);
    effects_.celebrate(rules_);
    add_sounds(rules_, sounds);
  }

  [[nodiscard]] Bounds view(const kit::Screen& screen, float /*blend*/) const override {
    return layout_for(screen).view;
  }
  void draw(const kit::Canvas& canvas) const override { draw_picture(canvas, rules_, effects_); }

  [[nodiscard]] kit::Standing standing() const override {
    return rules_.lost() ? kit::Standing::lost : kit::Standing::playing;
  }
  [[nodiscard]] std::int64_t score() const override { return rules_.score(); }
  [[nodiscard]] std::uint64_t hash() const override { return rules_.hash(); }
  [[nodiscard]] kit::Bot bot() const override { return make_bot(rules_); }
  [[nodiscard]] const Rules& rules() const { return rules_; }

 private:
  Rules rules_;
  Effects effects_;
};

}  // namespace

kit::GameInfo info() {
  return {
      .name = "tiers",
      .title = "Tiers",
      .summary = "Two of a kind merge into the next.\nKeep the pile below the line.",
      .rules_version = 2,
      .bindings = {{Action::left, {"ArrowLeft", "KeyA", "GamepadLeft"}},
                   {Action::right, {"ArrowRight", "KeyD", "GamepadRight"}},
                   {Action::drop, {"Space", "ArrowDown", "KeyS", "GamepadA", "GamepadDown"}},
                   {Action::grab, {"Pointer"}}},
      .pointer = true,
      .hints = {{.what = "Aim", .keys = "Mouse, arrows or A and D", .touch = "Touch and drag"},
                {.what = "Drop", .keys = "Click or Space", .touch = "Let go"}},
      .theme = theme,
      .start = [](std::uint64_t seed) { return std::make_unique<TiersGame>(seed); },
  };
}

const Rules& rules_of(const kit::Game& game) { return static_cast<const TiersGame&>(game).rules(); }

}  // namespace cairn::games::tiers
