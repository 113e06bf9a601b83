// Drawing a frame to pixels, which needs no display.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "cairn/kit/color.hpp"
#include "cairn/kit/draw_frame.hpp"
#include "cairn/result.hpp"

namespace cairn::desktop {

/// The most pixels along either side of a picture or an image.
inline constexpr int max_picture_side = 16'384;

/// How large a picture is to be.
struct Resolution {
  int width = 960;   ///< In pixels.
  int height = 640;  ///< In pixels.
  float ratio = 1;   ///< How many pixels make a point, which is the width of a hairline.
};

/// A rectangle of pixels.
struct Picture {
  int width = 0;                     ///< In pixels.
  int height = 0;                    ///< In pixels.
  std::vector<kit::Color> pixels{};  ///< Row by row, from the top left corner.
};

/// Draws frames as the web renderer does. It keeps images and text ready from one frame to the
/// next. All painters share one font engine, so use them from one thread at a time.
class Painter {
 public:
  /// Takes the PNG files that `Sprite::image` counts from 0, and refuses one that it cannot read.
  static Result<Painter> create(std::span<const std::span<const std::byte>> images = {});

  /// A painter that has been moved from may only be assigned to or destroyed.
  Painter(Painter&& other) noexcept;
  Painter& operator=(Painter&& other) noexcept;
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter();

  /// Replaces `picture` with the frame, and reuses its memory. Refuses a resolution that is out of
  /// range, a view with no area, and a sprite whose image it was not given.
  Status paint(const kit::DrawFrame& frame, Resolution resolution, Picture& picture);

 private:
  struct State;
  explicit Painter(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

/// A picture as the bytes of a PNG file. Refuses one whose size does not match its pixels.
Result<std::vector<std::byte>> write_png(const Picture& picture);

/// The picture in a PNG file. The decoder is not hardened, so give it only files that you trust.
Result<Picture> read_png(std::span<const std::byte> bytes);

}  // namespace cairn::desktop
