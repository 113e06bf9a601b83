// A window that shows pictures.
#pragma once

#include <SDL_render.h>
#include <SDL_video.h>

#include <chrono>
#include <memory>
#include <string>

#include "cairn/desktop/picture.hpp"
#include "cairn/math.hpp"
#include "cairn/result.hpp"
#include "desktop/sdl.hpp"
#include "desktop/shell/subsystem.hpp"

namespace cairn::desktop {

class Window {
 public:
  /// The size is in points. A window that would not fit its display is made smaller.
  static Result<Window> open(const std::string& title, Vec2 size);

  /// In points.
  [[nodiscard]] Vec2 size() const;
  /// How many of SDL's units of position make a point.
  [[nodiscard]] float zoom() const { return zoom_; }
  /// What a picture must have to fill the window.
  [[nodiscard]] Resolution resolution() const;
  /// The time between the frames of its display.
  [[nodiscard]] std::chrono::duration<double> frame_time() const;
  [[nodiscard]] bool minimised() const;

  /// Waits for the display's next frame, where the driver can.
  Status show(const Picture& picture);
  void toggle_fullscreen();

 private:
  Window() = default;

  std::unique_ptr<Subsystem> video_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  Owned<SDL_Texture, SDL_DestroyTexture> texture_;
  float zoom_ = 1;
};

}  // namespace cairn::desktop
