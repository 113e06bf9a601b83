#include "desktop/paint/sprites.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <utility>

#include "desktop/paint/bilinear.hpp"
#include "desktop/paint/rounded_box.hpp"

namespace cairn::desktop {

Texture::Texture(const Picture& image) {
  Level full{.width = image.width, .height = image.height};
  std::ranges::transform(image.pixels, std::back_inserter(full.texels), to_ink);
  levels_.push_back(std::move(full));
  while (levels_.back().texels.size() > 1) levels_.push_back(levels_.back().halved(size()));
}

Point Texture::size() const { return {1.0 * levels_[0].width, 1.0 * levels_[0].height}; }

Ink Texture::sample(Point place, double coarseness) const {
  const Between level = Between::cells(coarseness + 0.5, static_cast<int>(levels_.size()));
  const Ink finer = levels_[level.low].sample(place);
  return level.share == 0 ? finer : mix(finer, levels_[level.high].sample(place), level.share);
}

Ink Texture::Level::sample(Point place) const {
  return bilinear({place.x * scale.x, place.y * scale.y}, width, height,
                  [this](std::size_t index) { return texels[index]; });
}

Texture::Level Texture::Level::halved(Point image_size) const {
  Level half{.width = std::max(width / 2, 1), .height = std::max(height / 2, 1)};
  half.scale = {half.width / image_size.x, half.height / image_size.y};
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) {
      const Point middle = middle_of_pixel(x, y);
      half.texels.push_back(sample({middle.x / half.scale.x, middle.y / half.scale.y}));
    }
  }
  return half;
}

namespace {

/// The part of a texture that a sprite shows, and how it is stretched over the sprite's box.
class Cutout {
 public:
  Cutout(const kit::DrawItem& item, std::span<const Vec2> frame, const Texture& texture, Point half)
      : texture_(&texture), size_(texture.size()), pixelated_(item.pixelated) {
    if (frame.size() == 2) {
      corner_ = {frame[0].x, frame[0].y};
      size_ = {frame[1].x, frame[1].y};
    }
    density_ = {std::copysign(size_.x / (2 * half.x), item.half_size.x),
                std::copysign(size_.y / (2 * half.y), item.half_size.y)};
    // Half a level finer than exact is visibly sharper, and does not yet shimmer.
    const double densest = std::max(std::abs(density_.x), std::abs(density_.y));
    coarseness_ = pixelated_ ? 0 : std::max(0.0, std::log2(densest) - 0.5);
    const double footprint = std::exp2(std::ceil(coarseness_));
    margin_ = Point{std::min(footprint, size_.x), std::min(footprint, size_.y)} * 0.5;
  }

  /// The colour at a point on the sprite's own axes.
  [[nodiscard]] Ink at(Point local) const {
    return texture_->sample({texel(corner_.x, size_.x, local.x * density_.x, margin_.x),
                             texel(corner_.y, size_.y, local.y * density_.y, margin_.y)},
                            coarseness_);
  }

 private:
  [[nodiscard]] double texel(double start, double size, double from_middle, double margin) const {
    const double place = start + size / 2 + from_middle;
    const double snapped = pixelated_ ? std::floor(place) + 0.5 : place;
    return std::max(start + margin, std::min(snapped, start + size - margin));
  }

  const Texture* texture_;
  Point corner_{};
  Point size_;
  Point density_{};  ///< Texels for each pixel. Negative where the sprite is mirrored.
  Point margin_{};   ///< Keeps the filter from reaching into the next frame of a sheet.
  double coarseness_ = 0;
  bool pixelated_;
};

}  // namespace

void draw_sprite(const Surface& surface, const kit::DrawItem& item, std::span<const Vec2> frame,
                 const Texture& texture) {
  const RoundedBox box = RoundedBox::of(item, surface);
  const Cutout cutout(item, frame, texture, box.half);
  const Ink tint = to_ink(item.fill);
  const bool plain = item.fill == kit::rgb(0xffffff);

  const Region region = surface.around(box.axes, box.half + Point{0.5, 0.5});
  for (int y = region.top; y < region.bottom; ++y) {
    for (int x = region.left; x < region.right; ++x) {
      const Point local = box.axes.to_local(middle_of_pixel(x, y));
      const Share coverage = to_share(std::min(0.5 - box.distance(local), 1.0) * box.weight);
      if (coverage == 0) continue;
      const Ink ink = cutout.at(local);
      cover(surface.pixel(x, y), faded(plain ? ink : tinted(ink, tint), coverage));
    }
  }
}

}  // namespace cairn::desktop
