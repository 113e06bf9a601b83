// Pictures of a world.
#include <algorithm>
#include <cmath>

#include "cairn/desktop/picture.hpp"
#include "cairn/inspect/draw.hpp"
#include "call.hpp"
#include "painting.hpp"

namespace cairn::python {
namespace {

/// The shorter side from which a point is more than a pixel.
constexpr float sharp_side = 960;

float ratio_of(Size size) {
  return std::max(static_cast<float>(std::ranges::min(size)) / sharp_side, 1.0F);
}

Result<Size> checked_size(Size size) {
  const auto [shorter, longer] = std::ranges::minmax(size);
  if (shorter >= 1 && longer <= desktop::max_picture_side) return size;
  return Error{
      ErrorCode::out_of_range, "size",
      "size must be from 1 to " + std::to_string(desktop::max_picture_side) + " pixels each way"};
}

Result<Bounds> checked_view(Bounds view) {
  const auto is_length = [](float side) { return side > 0 && std::isnormal(side); };
  if (is_length(view.max.x - view.min.x) && is_length(view.max.y - view.min.y)) return view;
  return Error{ErrorCode::inverted_bounds, "view",
               "view must be finite, and go from its lowest corner to its highest"};
}

py::object paint_world(Simulation& simulation, Bounds view, Size size, bool names, bool sleep,
                       bool contacts, bool velocities) {
  simulation.guard.expect_one_use();
  inspect::DrawOptions options{
      .screen = screen_of(size), .sleep = sleep, .contacts = contacts, .velocities = velocities};
  if (names) options.label = [&](inspect::Thing id) { return simulation.playback.name_of(id); };
  kit::DrawList list;
  list.begin(view, options.theme.background, simulation.world().y_down());
  inspect::draw(list, simulation.world(), options);
  return paint(list, size);
}

Result<std::vector<std::byte>> png_of(const std::vector<std::byte>& bytes, Size size) {
  std::vector<kit::Color> pixels(bytes.size() / sizeof(kit::Color));
  const std::span room = std::as_writable_bytes(std::span(pixels));
  std::copy_n(bytes.begin(), room.size(), room.begin());
  return desktop::write_png({size[0], size[1], std::move(pixels)});
}

}  // namespace

Vec2 screen_of(Size size) {
  return Vec2{static_cast<float>(size[0]), static_cast<float>(size[1])} / ratio_of(size);
}

py::object paint(const kit::DrawList& list, Size size) {
  // Painters take one thread at a time, which the GIL sees to.
  static desktop::Painter painter = desktop::Painter::create().value();
  desktop::Picture picture;
  require(painter.paint(list.frame(), {size[0], size[1], ratio_of(size)}, picture));
  return copy_of(std::as_bytes(std::span(picture.pixels)));
}

void add_picture_calls(Calls& calls) {
  calls.add("framing", inspect::framing);
  calls.add("checked_size", checked_size, {"size"});
  calls.add("checked_view", checked_view, {"view"});
  calls.add("paint", paint_world, {"view", "size", "names", "sleep", "contacts", "velocities"});
  calls.add("png_of", png_of, {"pixels", "size"});
}

}  // namespace cairn::python
