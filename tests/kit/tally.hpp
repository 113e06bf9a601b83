// A game so simple that its results can be worked out by hand.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "cairn/kit.hpp"

namespace cairn::kit {

enum class Tap : std::uint8_t { score, lose, left, right };

/// Each press of `score` is a point, and three win. It notes all that it is given in `diary`.
class Tally : public Game {
 public:
  Tally(std::uint64_t seed, std::vector<Input>* diary)
      : digest_(Digest().add(seed)), diary_(diary) {}

  void step(const Input& input, Sounds& sounds) override {
    if (diary_ != nullptr) diary_->push_back(input);
    digest_.add(input.pointer(), input.stick(), input.axis(Tap::left, Tap::right));
    lost_ = lost_ || input.pressed(Tap::lose);
    if (!input.pressed(Tap::score)) return;
    ++score_;
    sounds.emplace_back();
  }

  [[nodiscard]] Bounds view(const Screen& /*screen*/, float /*blend*/) const override {
    return {{0, 0}, {100, 100}};
  }
  void draw(const Canvas& canvas) const override { canvas.list.text({.text = "tally"}); }
  [[nodiscard]] std::vector<Pad> pads(const Screen& screen) const override {
    if (!screen.touch) return {};
    return {{.action = Tap::left, .area = {{0, 0}, {50, 50}}, .icon = Icon::left, .reach = 20},
            {.action = Tap::right, .area = {{50, 0}, {100, 50}}, .icon = Icon::right, .reach = 20}};
  }

  [[nodiscard]] Standing standing() const override {
    if (lost_) return Standing::lost;
    return score_ >= 3 ? Standing::won : Standing::playing;
  }
  [[nodiscard]] std::int64_t score() const override { return score_; }
  [[nodiscard]] std::uint64_t hash() const override { return digest_.value(); }

  /// Presses in steps 9, 19 and 29, counted from 0, while its pointer moves.
  [[nodiscard]] Bot bot() const override {
    return [steps = 0]() mutable {
      ++steps;
      return Controls{.pointer = {static_cast<float>(steps), 50}}.hold(Tap::score, steps % 10 == 0);
    };
  }

 private:
  std::int64_t score_ = 0;
  bool lost_ = false;
  Digest digest_;
  std::vector<Input>* diary_;
};

inline GameInfo tally(std::vector<Input>* diary = nullptr) {
  return {.name = "tally",
          .title = "Tally",
          .bindings = {{Tap::score, {"Space", "KeyX", "Pointer"}},
                       {Tap::lose, {"KeyL"}},
                       {Tap::left, {"ArrowLeft", "GamepadLeftStickLeft"}}},
          .pointer = true,
          .hints = {{.what = "Score", .keys = "Space or click", .touch = "Tap"}},
          .start = [diary](std::uint64_t seed) { return std::make_unique<Tally>(seed, diary); }};
}

}  // namespace cairn::kit
