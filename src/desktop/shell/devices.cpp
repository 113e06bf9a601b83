#include "desktop/shell/devices.hpp"

#include <string>

#include "desktop/shell/control_names.hpp"

namespace cairn::desktop {

using Type = kit::PointerEvent::Type;
using Button = kit::PointerEvent::Button;

Devices::Devices(kit::Cabinet& cabinet, kit::Screen screen) : cabinet_(&cabinet), screen_(screen) {
  cabinet_->set_screen(screen_);
}

void Devices::resize(Vec2 size, float zoom) {
  zoom_ = zoom;
  if (size == screen_.size) return;
  screen_.size = size;
  cabinet_->set_screen(screen_);
}

void Devices::pass_on(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat != 0) return;
      return control(control_name(event.key.keysym.scancode), event.type == SDL_KEYDOWN);
    case SDL_MOUSEMOTION:
      if (event.motion.which == SDL_TOUCH_MOUSEID) return;
      return move_mouse({.type = Type::move}, event.motion.x, event.motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return click(event.button);
    case SDL_MOUSEWHEEL:
      return cabinet_->scroll(event.wheel.preciseY);
    case SDL_FINGERDOWN:
      return touch(Type::down, event.tfinger);
    case SDL_FINGERMOTION:
      return touch(Type::move, event.tfinger);
    case SDL_FINGERUP:
      return touch(Type::up, event.tfinger);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return control(control_name(static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                     event.type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION:
      return read_sticks();
    case SDL_CONTROLLERDEVICEADDED:
      return plug_in(event.cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:  // SDL has already let go of its buttons.
      gamepads_.erase(event.cdevice.which);
      return read_sticks();
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) cabinet_->lose_focus();
      return;
    default:
      return;
  }
}

void Devices::control(const std::string& name, bool down) {
  if (name.empty()) return;
  if (!down) return cabinet_->release(name);
  if (cabinet_->press(name)) screen_.touch = false;
}

void Devices::move_mouse(kit::PointerEvent event, int x, int y) {
  event.position = Vec2{static_cast<float>(x), static_cast<float>(y)} / zoom_;
  cabinet_->point(event);
}

void Devices::click(const SDL_MouseButtonEvent& event) {
  // SDL also reports a finger as a mouse.
  if (event.which == SDL_TOUCH_MOUSEID || event.button > SDL_BUTTON_RIGHT) return;
  kit::PointerEvent press{.type = event.type == SDL_MOUSEBUTTONDOWN ? Type::down : Type::up};
  if (event.button == SDL_BUTTON_MIDDLE) press.button = Button::middle;
  if (event.button == SDL_BUTTON_RIGHT) press.button = Button::secondary;
  screen_.touch = false;
  move_mouse(press, event.x, event.y);
}

void Devices::touch(Type type, const SDL_TouchFingerEvent& event) {
  // A finger on a touchpad is at no place on the screen, and is already moving the mouse.
  const bool indirect = SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT;
  if (indirect || event.touchId == SDL_MOUSE_TOUCHID) return;
  screen_.touch = true;
  cabinet_->point({.type = type,
                   .position = {event.x * screen_.size.x, event.y * screen_.size.y},
                   .finger = event.fingerId});
}

void Devices::plug_in(int device) {
  if (SDL_GameController* const gamepad = SDL_GameControllerOpen(device)) {
    gamepads_[SDL_JoystickGetDeviceInstanceID(device)].reset(gamepad);
  }
}

/// The stick that is pushed furthest counts, so a spare gamepad's drift does not.
void Devices::read_sticks() {
  Vec2 furthest{};
  for (const auto& [id, gamepad] : gamepads_) {
    const auto axis = [device = gamepad.get()](SDL_GameControllerAxis which) {
      return static_cast<float>(SDL_GameControllerGetAxis(device, which)) / SDL_JOYSTICK_AXIS_MAX;
    };
    const Vec2 stick{axis(SDL_CONTROLLER_AXIS_LEFTX), -axis(SDL_CONTROLLER_AXIS_LEFTY)};
    if (length(stick) > length(furthest)) furthest = stick;
  }
  cabinet_->tilt(furthest);
}

}  // namespace cairn::desktop
