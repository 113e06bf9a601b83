// All that the cabinet shows on top of a game.
#pragma once

#include <optional>
#include <vector>

#include "buttons.hpp"
#include "cairn/kit/game.hpp"
#include "flow.hpp"
#include "menu.hpp"

namespace cairn::kit {

/// The overlay at one moment. Drawing and pressing both go through it, and so always agree.
class Overlay {
 public:
  Overlay(const Flow& flow, const Screen& screen);

  [[nodiscard]] const std::vector<Pad>& pads() const { return pads_; }

  /// What a click at a point from the screen's bottom left corner asks for, if anything.
  [[nodiscard]] std::optional<Command> command_at(Vec2 point) const;

  void draw(const Canvas& canvas, std::optional<Vec2> mouse) const;

 private:
  const Flow* flow_;
  std::vector<Pad> pads_;
  std::optional<Card> card_;
  std::vector<Button> buttons_;
};

}  // namespace cairn::kit
