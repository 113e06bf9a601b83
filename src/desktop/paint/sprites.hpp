// Images, and drawing them as sprites.
#pragma once

#include <span>
#include <vector>

#include "cairn/desktop/picture.hpp"
#include "cairn/kit/draw_frame.hpp"
#include "desktop/paint/ink.hpp"
#include "desktop/paint/surface.hpp"

namespace cairn::desktop {

/// An image at its own size and at every half of that, so that it can shrink without shimmering.
class Texture {
 public:
  explicit Texture(const Picture& image);

  /// In texels, which are the image's own pixels.
  [[nodiscard]] Point size() const;

  /// The colour about a place in texels, where each level of coarseness doubles the blur.
  [[nodiscard]] Ink sample(Point place, double coarseness) const;

 private:
  struct Level {
    int width = 0;
    int height = 0;
    Point scale{1, 1};  ///< Its size, over the image's.
    std::vector<Ink> texels{};

    [[nodiscard]] Ink sample(Point place) const;
    [[nodiscard]] Level halved(Point image_size) const;
  };

  std::vector<Level> levels_;
};

/// `frame` is empty, or holds the corner and the size of the part to draw.
void draw_sprite(const Surface& surface, const kit::DrawItem& item, std::span<const Vec2> frame,
                 const Texture& texture);

}  // namespace cairn::desktop
