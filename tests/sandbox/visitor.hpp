// Someone at the sandbox, who has only the screen to go by.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "cairn/kit/cabinet.hpp"
#include "cairn/rules.hpp"
#include "sandbox/controls.hpp"
#include "sandbox/picture.hpp"
#include "sandbox/sandbox.hpp"
#include "scene/playback.hpp"

namespace cairn::games::sandbox {

inline scene::Scene scene_of(std::string_view json) {
  return scene::parse(std::string(json)).value();
}

class Visitor {
 public:
  using Type = kit::PointerEvent::Type;
  using Button = kit::PointerEvent::Button;

  /// Opens a scene, and pauses it before its first step.
  explicit Visitor(std::string_view json, kit::Screen screen = {})
      : Visitor(info(scene_of(json), "test").value(), screen) {}
  explicit Visitor(const kit::GameInfo& sandbox, kit::Screen screen = {})
      : cabinet(kit::Cabinet::create(sandbox).value()), screen_(screen) {
    cabinet.set_screen(screen);
    tap("Space");
    cabinet.set_screen(screen);
  }

  void tick(int ticks = 1) {
    for (int i = 0; i < ticks; ++i) cabinet.advance(1.0 / 60);
  }

  void hold(std::string_view key, int ticks) {
    cabinet.press(key);
    tick(ticks);
    cabinet.release(key);
    tick();
  }

  void tap(std::string_view key, int times = 1) {
    for (int i = 0; i < times; ++i) hold(key, 1);
  }

  /// `position` is on the screen.
  void point(Type type, Vec2 position, Button button = Button::primary) {
    cabinet.point({.type = type, .position = position, .button = button});
    tick();
  }

  void touch(Type type, Vec2 position, std::int64_t finger = 1) {
    cabinet.point({.type = type, .position = position, .finger = finger});
    tick();
  }

  /// `place` is in the world.
  void right_click(Vec2 place) {
    for (const Type type : {Type::down, Type::up}) point(type, on_screen(place), Button::secondary);
  }

  /// Whether a point of the world is on the screen, clear of the header and the toolbar.
  bool sees(Vec2 place) {
    const auto [x, y] = on_screen(place);
    const float footer = Toolbar(screen_, {}).height + help_height;
    return x >= 0 && x <= screen_.size.x && y >= header_height && y <= screen_.size.y - footer;
  }

  /// Where a point of the world is on the screen.
  Vec2 on_screen(Vec2 point) {
    const Bounds view = cabinet.draw().view;
    return {x_fraction(point.x, view) * screen_.size.x,
            y_fraction_from_top(point.y, view) * screen_.size.y};
  }

  std::string words() {
    const kit::DrawFrame frame = cabinet.draw();
    std::string words;
    for (const kit::DrawItem& item : frame.items()) {
      if (item.figure == kit::Figure::text) words.append(frame.text(item)).append(" ");
    }
    return words;
  }

  /// The step that the screen shows.
  int step() {
    const std::string shown = words();
    return std::stoi(shown.substr(shown.find("Step ") + 5));
  }

  /// Waits for so many steps of a scene that is running, however slow the machine is.
  void wait(int steps) {
    const int last = step() + steps;
    for (int ticks = 0; step() < last; ++ticks) {
      ASSERT_LT(ticks, 100 * steps);
      tick();
    }
  }

  /// Where the first circle of this radius is drawn, in the world.
  Vec2 circle(float radius) {
    for (const kit::DrawItem& item : cabinet.draw().items()) {
      if (item.figure == kit::Figure::circle && item.half_size.x == radius) return item.position;
    }
    ADD_FAILURE() << "no circle of radius " << radius << " is on the screen";
    return {};
  }

  [[nodiscard]] std::uint64_t hash() const { return cabinet.outcome().hash; }

  kit::Cabinet cabinet;

 private:
  kit::Screen screen_;
};

}  // namespace cairn::games::sandbox
