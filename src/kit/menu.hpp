// The card that covers a game before its start, in a pause and after its end.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "buttons.hpp"
#include "cairn/kit/game.hpp"
#include "commands.hpp"

namespace cairn::kit {

/// What a card says, from top to bottom. Whatever is empty takes no room.
struct Menu {
  bool emblem = false;
  std::string heading{};
  std::string figure{};
  std::string summary{};
  std::vector<std::pair<std::string, std::string>> table{};  ///< What, and how.
  std::vector<std::pair<Command, std::string>> choices{};
  std::string footnote{};
};

/// A menu in the middle of a screen. One that would not fit is set more tightly, and only then
/// made smaller.
class Card {
 public:
  Card(Menu menu, Vec2 screen_size);

  /// Its choices, in points.
  [[nodiscard]] std::vector<Button> buttons() const;

  /// Veils the screen and draws all but the buttons. Leaves the transform at `canvas.points`.
  void draw(const Canvas& canvas, const Theme& theme, float opacity) const;

 private:
  /// Where each part starts, at full size, with the origin in the middle of the card's top edge.
  struct Layout {
    bool emblem = false;
    float row_height = 0;
    float heading = 0;
    float figure = 0;
    float summary = 0;
    float table = 0;
    float choices = 0;
    float footnote = 0;
    float bottom = 0;
  };

  static Layout lay_out(const Menu& menu, bool tight);
  void draw_words(DrawList& list, const Theme& theme, float opacity) const;
  void draw_table(DrawList& list, const Theme& theme, float opacity) const;

  Menu menu_;
  Layout layout_;
  Transform to_points_;
};

}  // namespace cairn::kit
