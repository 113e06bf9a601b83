#include "desktop/shell/control_names.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace cairn::desktop {
namespace {

struct Name {
  int code = 0;
  std::string_view name;
};

/// Those that are not in a run of letters or numbers.
constexpr auto key_names = std::to_array<Name>({
    {SDL_SCANCODE_0, "Digit0"},
    {SDL_SCANCODE_KP_0, "Numpad0"},
    {SDL_SCANCODE_RETURN, "Enter"},
    {SDL_SCANCODE_ESCAPE, "Escape"},
    {SDL_SCANCODE_BACKSPACE, "Backspace"},
    {SDL_SCANCODE_TAB, "Tab"},
    {SDL_SCANCODE_SPACE, "Space"},
    {SDL_SCANCODE_MINUS, "Minus"},
    {SDL_SCANCODE_EQUALS, "Equal"},
    {SDL_SCANCODE_LEFTBRACKET, "BracketLeft"},
    {SDL_SCANCODE_RIGHTBRACKET, "BracketRight"},
    {SDL_SCANCODE_BACKSLASH, "Backslash"},
    {SDL_SCANCODE_NONUSHASH, "Backslash"},
    {SDL_SCANCODE_SEMICOLON, "Semicolon"},
    {SDL_SCANCODE_APOSTROPHE, "Quote"},
    {SDL_SCANCODE_GRAVE, "Backquote"},
    {SDL_SCANCODE_COMMA, "Comma"},
    {SDL_SCANCODE_PERIOD, "Period"},
    {SDL_SCANCODE_SLASH, "Slash"},
    {SDL_SCANCODE_CAPSLOCK, "CapsLock"},
    {SDL_SCANCODE_PRINTSCREEN, "PrintScreen"},
    {SDL_SCANCODE_SCROLLLOCK, "ScrollLock"},
    {SDL_SCANCODE_PAUSE, "Pause"},
    {SDL_SCANCODE_INSERT, "Insert"},
    {SDL_SCANCODE_HOME, "Home"},
    {SDL_SCANCODE_PAGEUP, "PageUp"},
    {SDL_SCANCODE_DELETE, "Delete"},
    {SDL_SCANCODE_END, "End"},
    {SDL_SCANCODE_PAGEDOWN, "PageDown"},
    {SDL_SCANCODE_RIGHT, "ArrowRight"},
    {SDL_SCANCODE_LEFT, "ArrowLeft"},
    {SDL_SCANCODE_DOWN, "ArrowDown"},
    {SDL_SCANCODE_UP, "ArrowUp"},
    {SDL_SCANCODE_NUMLOCKCLEAR, "NumLock"},
    {SDL_SCANCODE_KP_DIVIDE, "NumpadDivide"},
    {SDL_SCANCODE_KP_MULTIPLY, "NumpadMultiply"},
    {SDL_SCANCODE_KP_MINUS, "NumpadSubtract"},
    {SDL_SCANCODE_KP_PLUS, "NumpadAdd"},
    {SDL_SCANCODE_KP_ENTER, "NumpadEnter"},
    {SDL_SCANCODE_KP_PERIOD, "NumpadDecimal"},
    {SDL_SCANCODE_KP_EQUALS, "NumpadEqual"},
    {SDL_SCANCODE_KP_COMMA, "NumpadComma"},
    {SDL_SCANCODE_NONUSBACKSLASH, "IntlBackslash"},
    {SDL_SCANCODE_INTERNATIONAL1, "IntlRo"},
    {SDL_SCANCODE_INTERNATIONAL3, "IntlYen"},
    {SDL_SCANCODE_APPLICATION, "ContextMenu"},
    {SDL_SCANCODE_LCTRL, "ControlLeft"},
    {SDL_SCANCODE_LSHIFT, "ShiftLeft"},
    {SDL_SCANCODE_LALT, "AltLeft"},
    {SDL_SCANCODE_LGUI, "MetaLeft"},
    {SDL_SCANCODE_RCTRL, "ControlRight"},
    {SDL_SCANCODE_RSHIFT, "ShiftRight"},
    {SDL_SCANCODE_RALT, "AltRight"},
    {SDL_SCANCODE_RGUI, "MetaRight"},
});

constexpr auto button_names = std::to_array<Name>({
    {SDL_CONTROLLER_BUTTON_A, "GamepadA"},
    {SDL_CONTROLLER_BUTTON_B, "GamepadB"},
    {SDL_CONTROLLER_BUTTON_X, "GamepadX"},
    {SDL_CONTROLLER_BUTTON_Y, "GamepadY"},
    {SDL_CONTROLLER_BUTTON_BACK, "GamepadBack"},
    {SDL_CONTROLLER_BUTTON_START, "GamepadStart"},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, "GamepadLeftStick"},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, "GamepadRightStick"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "GamepadLeftBumper"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "GamepadRightBumper"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, "GamepadUp"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "GamepadDown"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "GamepadLeft"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "GamepadRight"},
});

std::string look_up(std::span<const Name> names, int code) {
  const auto found = std::ranges::find(names, code, &Name::code);
  return std::string(found == names.end() ? "" : found->name);
}

}  // namespace

std::string control_name(SDL_Scancode key) {
  const auto within = [key](int first, int last) { return key >= first && key <= last; };
  const auto counted = [key](std::string name, int first) {
    return name += std::to_string(key - first + 1);
  };
  if (within(SDL_SCANCODE_A, SDL_SCANCODE_Z)) {
    return std::string("Key") + static_cast<char>('A' + key - SDL_SCANCODE_A);
  }
  if (within(SDL_SCANCODE_1, SDL_SCANCODE_9)) return counted("Digit", SDL_SCANCODE_1);
  if (within(SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_9)) return counted("Numpad", SDL_SCANCODE_KP_1);
  if (within(SDL_SCANCODE_F1, SDL_SCANCODE_F12)) return counted("F", SDL_SCANCODE_F1);
  return look_up(key_names, key);
}

std::string control_name(SDL_GameControllerButton button) { return look_up(button_names, button); }

}  // namespace cairn::desktop
