#include "desktop/shell/window.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace cairn::desktop {
namespace {

/// In points. The menus need this much.
constexpr int least_side = 280;
constexpr int usual_refresh_rate = 60;

/// A hint from the program or the environment overrides these.
void suggest_hints() {
  const auto suggest = [](const char* name, const char* value) {
    SDL_SetHintWithPriority(name, value, SDL_HINT_DEFAULT);
  };
  // Otherwise SDL turns the desktop's compositor off, and drops the click that gives it focus.
  suggest(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  suggest(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  // Otherwise Windows stretches the picture on a fine display, which blurs it.
  suggest(SDL_HINT_WINDOWS_DPI_SCALING, "1");
#ifdef __linux__
  // With neither of these, trying Wayland would only print a misleading error.
  if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
    suggest(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
  }
#endif
}

/// With no display, SDL falls back on a driver that draws to nowhere. That is good only if it was
/// asked for by name.
bool can_be_seen() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const char* const asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  if (asked_for != nullptr && driver == asked_for) return true;
  return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

/// Elsewhere SDL's unit is the point, but under X11 it is the pixel, however small that is.
float zoom_for(const SDL_Rect& display) {
  constexpr float usual_dots_per_inch = 96;
  constexpr float least_display_height = 720;  // In points. Some displays misreport their size.
  float dots_per_inch = 0;
  if (SDL_GetCurrentVideoDriver() != std::string_view("x11") ||
      SDL_GetDisplayDPI(0, nullptr, &dots_per_inch, nullptr) != 0) {
    return 1;
  }
  const float exact = std::min(dots_per_inch / usual_dots_per_inch,
                               static_cast<float>(display.h) / least_display_height);
  return std::max(1.0F, std::floor(2 * exact + 0.1F) / 2);
}

/// A length in SDL's units that the window can have.
int fitted(float points, float zoom, int room) {
  const float wanted = (points > least_side ? points : least_side) * zoom;
  return static_cast<int>(std::min(wanted, static_cast<float>(room)));
}

}  // namespace

Result<Window> Window::open(const std::string& title, Vec2 size) {
  suggest_hints();
  Window window;
  window.video_ = std::make_unique<Subsystem>(SDL_INIT_VIDEO);
  SDL_Rect room{};
  if (!window.video_->started() || !can_be_seen() || SDL_GetDisplayUsableBounds(0, &room) != 0) {
    return Error{ErrorCode::unsupported, "display", "display must be there to open a window on"};
  }

  const float zoom = window.zoom_ = zoom_for(room);
  window.window_.reset(
      SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                       fitted(size.x, zoom, room.w), fitted(size.y, zoom, room.h),
                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
  SDL_Window* const handle = window.window_.get();
  if (handle == nullptr) return sdl_error("window", "cannot be opened");
  window.renderer_.reset(SDL_CreateRenderer(handle, -1, SDL_RENDERER_PRESENTVSYNC));
  if (!window.renderer_) return sdl_error("window", "cannot be drawn in");

  SDL_SetWindowMinimumSize(handle, fitted(0, zoom, room.w), fitted(0, zoom, room.h));
  SDL_StopTextInput();  // Or an input method could take the keys.
  SDL_ShowWindow(handle);
  return window;
}

Vec2 Window::size() const {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_.get(), &width, &height);
  return Vec2{static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))} /
         zoom_;
}

Resolution Window::resolution() const {
  Resolution resolution;
  SDL_GetRendererOutputSize(renderer_.get(), &resolution.width, &resolution.height);
  resolution.width = std::clamp(resolution.width, 1, max_picture_side);
  resolution.height = std::clamp(resolution.height, 1, max_picture_side);
  resolution.ratio = static_cast<float>(resolution.width) / size().x;
  return resolution;
}

std::chrono::duration<double> Window::frame_time() const {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  const int rate = mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
  return std::chrono::duration<double>(1.0 / rate);
}

bool Window::minimised() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

Status Window::show(const Picture& picture) {
  int width = 0;
  int height = 0;
  if (texture_) SDL_QueryTexture(texture_.get(), nullptr, nullptr, &width, &height);
  if (width != picture.width || height != picture.height) {
    texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32,
                                     SDL_TEXTUREACCESS_STREAMING, picture.width, picture.height));
    if (!texture_) return sdl_error("window", "cannot be drawn in");
  }
  // A frame that is lost, as the window changes under it, is followed by another.
  const int row_bytes = picture.width * int{sizeof(kit::Color)};
  SDL_UpdateTexture(texture_.get(), nullptr, picture.pixels.data(), row_bytes);
  SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
  SDL_RenderPresent(renderer_.get());
  return {};
}

void Window::toggle_fullscreen() {
  const bool fullscreen = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace cairn::desktop
