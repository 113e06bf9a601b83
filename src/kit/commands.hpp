// What a player can ask of the cabinet, as against the game.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace cairn::kit {

enum class Command : std::uint8_t {
  proceed,  ///< Play, resume or play again: whatever the menu's first button offers.
  pause,    ///< Or resume.
  restart,
  mute,   ///< Or unmute.
  leave,  ///< Stop watching a replay or a bot.
};

/// The command that a control gives at any time, if the cabinet keeps it for itself.
constexpr std::optional<Command> shortcut(std::string_view control) {
  if (control == "Escape" || control == "KeyP" || control == "GamepadStart") return Command::pause;
  if (control == "KeyR" || control == "GamepadBack") return Command::restart;
  if (control == "KeyM") return Command::mute;
  return std::nullopt;
}

/// Whether a control presses a menu's first button.
constexpr bool confirms(std::string_view control) {
  return control == "Enter" || control == "NumpadEnter" || control == "Space" ||
         control == "GamepadA";
}

/// Whether a control takes the way back, where there is one.
constexpr bool leaves(std::string_view control) {
  return control == "Escape" || control == "GamepadB";
}

}  // namespace cairn::kit
