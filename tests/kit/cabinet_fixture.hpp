// A cabinet that holds the tally game, and short ways to work it.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "tally.hpp"

namespace cairn::kit {

/// A screen of 800 by 400 points, on which the view runs from (-50, 0) to (150, 100).
class CabinetTest : public testing::Test {
 protected:
  using Type = PointerEvent::Type;

  CabinetTest() { cabinet.set_screen({.size = {800, 400}}); }

  void steps(int count) {
    for (int i = 0; i < count; ++i) cabinet.advance(1.0 / 60);
  }
  void tap(std::string_view control) {
    cabinet.press(control);
    cabinet.release(control);
  }
  void click(Vec2 position) {
    cabinet.point({.type = Type::down, .position = position});
    cabinet.point({.type = Type::up, .position = position});
  }
  void touch(Type type, int finger, Vec2 position) {
    cabinet.point({.type = type, .position = position, .finger = finger});
  }
  void play() {
    tap("Enter");
    diary.clear();
  }
  void lose() {
    tap("KeyL");
    steps(1);
  }
  /// Puts another cabinet on the same screen.
  void open(const GameInfo& game, const CabinetOptions& options = {}) {
    cabinet = Cabinet::create(game, options).value();
    cabinet.set_screen({.size = {800, 400}});
  }
  std::vector<std::string> words() {
    const DrawFrame frame = cabinet.draw();
    std::vector<std::string> found;
    for (const DrawItem& item : frame.items()) {
      if (item.figure == Figure::text) found.emplace_back(frame.text(item));
    }
    return found;
  }
  /// Where a word is drawn, in points from the top left.
  Vec2 place_of(std::string_view word) {
    const DrawFrame frame = cabinet.draw();
    for (const DrawItem& item : frame.items()) {
      if (item.figure != Figure::text || frame.text(item) != word) continue;
      return {(item.position.x + 50) * 4, (100 - item.position.y) * 4};
    }
    ADD_FAILURE() << word << " is not drawn";
    return {};
  }
  [[nodiscard]] std::vector<bool> downs(Action action) const {
    std::vector<bool> found;
    found.reserve(diary.size());
    for (const Input& input : diary) found.push_back(input.down(action));
    return found;
  }

  std::vector<Input> diary;
  Cabinet cabinet = Cabinet::create(tally(&diary), {.seed = 5, .scorecard = {.best = 1}}).value();
};

}  // namespace cairn::kit
