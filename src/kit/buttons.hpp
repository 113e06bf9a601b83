// Drawing what can be pressed. All of it is in points.
#pragma once

#include <cstdint>
#include <string>

#include "cairn/kit/draw_list.hpp"
#include "cairn/kit/game.hpp"
#include "commands.hpp"

namespace cairn::kit {

/// One of the cabinet's own buttons.
struct Button {
  enum class Face : std::uint8_t { first_choice, choice, back, pause, play, sound, silence };

  Command command{};
  Face face{};
  Bounds area{};
  std::string label{};  ///< For a choice or the way back.
  bool live = true;     ///< If not, it is dim and takes no press.
};

void draw_button(DrawList& list, const Theme& theme, const Button& button, bool hovered,
                 float opacity);

void draw_pad(DrawList& list, const Theme& theme, const Pad& pad, bool held, bool hovered);

}  // namespace cairn::kit
