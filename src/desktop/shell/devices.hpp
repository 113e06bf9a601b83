// Passing what the player does on to a cabinet.
#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <map>

#include "cairn/kit/cabinet.hpp"
#include "cairn/math.hpp"
#include "desktop/sdl.hpp"
#include "desktop/shell/subsystem.hpp"

namespace cairn::desktop {

/// The keyboard, the mouse, the touch screen and whichever gamepads are plugged in.
class Devices {
 public:
  /// The cabinet must outlive this.
  Devices(kit::Cabinet& cabinet, kit::Screen screen);

  /// Gives the window's size in points, and how many of SDL's units of position make one.
  void resize(Vec2 size, float zoom);

  /// Ignores an event that is not input.
  void pass_on(const SDL_Event& event);

 private:
  void control(const std::string& name, bool down);
  void move_mouse(kit::PointerEvent event, int x, int y);
  void click(const SDL_MouseButtonEvent& event);
  void touch(kit::PointerEvent::Type type, const SDL_TouchFingerEvent& event);
  void plug_in(int device);
  void read_sticks();

  kit::Cabinet* cabinet_;
  kit::Screen screen_;
  float zoom_ = 1;
  Subsystem gamepad_support_{SDL_INIT_GAMECONTROLLER};
  std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> gamepads_;
};

}  // namespace cairn::desktop
