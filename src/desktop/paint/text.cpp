#include "desktop/paint/text.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "desktop/paint/bilinear.hpp"
#include "desktop/paint/ink.hpp"

namespace cairn::desktop {
namespace {

/// How much of a line lies before its position.
double share_before(kit::Align align) {
  if (align == kit::Align::left) return 0;
  return align == kit::Align::center ? 0.5 : 1;
}

/// Axes whose origin is where the baseline starts. Level text starts on a whole pixel, to be crisp.
Axes baseline(const Surface& surface, const kit::DrawItem& item, double length) {
  Axes axes = Axes::turned(surface.to_pixel(item.position), item.angle);
  axes.origin = axes.to_pixel(
      {-length * share_before(item.align), font_size(surface, item) * kit::text_baseline});
  if (item.angle == 0) axes.origin = {std::round(axes.origin.x), std::round(axes.origin.y)};
  return axes;
}

/// Lays a label's pixels straight on the picture's, which is exact when they line up.
void stamp(const Surface& surface, const Region& region, const Label& label, Point corner,
           Ink ink) {
  if (region.left == region.right || region.top == region.bottom) return;
  const int left = static_cast<int>(corner.x);
  const int top = static_cast<int>(corner.y);
  for (int y = std::max(region.top, top); y < std::min(region.bottom, top + label.height); ++y) {
    const auto row = label.coverage.begin() + std::ptrdiff_t{y - top} * label.width;
    for (int x = std::max(region.left, left); x < std::min(region.right, left + label.width); ++x) {
      if (row[x - left] > 0) cover(surface.pixel(x, y), faded(ink, channel_share(row[x - left])));
    }
  }
}

}  // namespace

double font_size(const Surface& surface, const kit::DrawItem& item) {
  constexpr double steps_per_pixel = 8;  // With no steps, rounding errors would defeat the cache.
  return std::round(2 * surface.scale * item.half_size.y * steps_per_pixel) / steps_per_pixel;
}

bool may_show(const Surface& surface, const kit::DrawItem& item) {
  constexpr double smallest_size = 0.25;
  constexpr double widest_letter = 2;  // As a share of the size.
  const double size = font_size(surface, item);
  const Region region = surface.around(Axes::turned(surface.to_pixel(item.position), item.angle),
                                       {size * widest_letter * item.count, size});
  return size >= smallest_size && item.fill.alpha > 0 && region.left < region.right &&
         region.top < region.bottom;
}

void draw_text(const Surface& surface, const kit::DrawItem& item, const Label& label) {
  if (label.coverage.empty()) return;
  const double stretch = font_size(surface, item) / label.size;
  const Axes axes = baseline(surface, item, label.advance * stretch);
  const Point half{label.width / 2.0, label.height / 2.0};
  const Region region =
      surface.around({axes.to_pixel((half - label.pen) * stretch), axes.along}, half * stretch);

  const Ink ink = to_ink(item.fill);
  if (item.angle == 0 && stretch == 1) {
    return stamp(surface, region, label, axes.origin - label.pen, ink);
  }
  const auto cell = [&](std::size_t index) { return Ink{label.coverage[index]}; };
  for (int y = region.top; y < region.bottom; ++y) {
    for (int x = region.left; x < region.right; ++x) {
      const Point place = label.pen + axes.to_local(middle_of_pixel(x, y)) * (1 / stretch);
      const Ink covered = bilinear(place, label.width, label.height, cell);
      if (covered.bits > 0) cover(surface.pixel(x, y), faded(ink, channel_share(covered.bits)));
    }
  }
}

}  // namespace cairn::desktop
