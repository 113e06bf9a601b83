#include <algorithm>
#include <bit>
#include <cmath>
#include <future>
#include <string>
#include <thread>
#include <utility>

#include "cairn/desktop/picture.hpp"
#include "desktop/paint/ink.hpp"
#include "desktop/paint/shapes.hpp"
#include "desktop/paint/sprites.hpp"
#include "desktop/paint/surface.hpp"
#include "desktop/paint/text.hpp"
#include "desktop/paint/typesetter.hpp"

namespace cairn::desktop {
namespace {

/// With fewer pixels than this to itself, a thread saves less than it costs.
constexpr int pixels_per_thread = 500'000;
/// Beyond this, they only wait for memory.
constexpr int most_threads = 8;

Status check(Resolution resolution) {
  const auto [shorter, longer] = std::minmax(resolution.width, resolution.height);
  if (shorter < 1 || longer > max_picture_side) {
    return Error{
        ErrorCode::out_of_range, "resolution",
        "resolution must be from 1 to " + std::to_string(max_picture_side) + " pixels each way"};
  }
  if (!std::isfinite(resolution.ratio) || resolution.ratio <= 0) {
    return Error{ErrorCode::not_positive, "resolution.ratio",
                 "resolution.ratio must be finite and more than 0"};
  }
  return {};
}

Status check(const kit::DrawFrame& frame, std::size_t images) {
  const Vec2 size = frame.view.max - frame.view.min;
  if (!std::isnormal(size.x) || !std::isnormal(size.y) || size.x < 0 || size.y < 0) {
    return Error{ErrorCode::inverted_bounds, "view", "view must have a finite width and height"};
  }
  for (const kit::DrawItem& item : frame.items()) {
    if (item.figure != kit::Figure::sprite || item.image < images) continue;
    return Error{ErrorCode::out_of_range, "sprite.image",
                 "sprite.image must be less than the number of images, " + std::to_string(images) +
                     ", but is " + std::to_string(item.image)};
  }
  return {};
}

/// Makes the view as large as fits without stretching, and centres it.
Surface fit(Bounds view, Resolution resolution, Picture& picture) {
  const Point corner{view.min.x, view.min.y};
  const Point size = Point{view.max.x, view.max.y} - corner;
  const double scale = std::min(resolution.width / size.x, resolution.height / size.y);
  const auto bar = [](double spare) { return static_cast<int>(spare / 2 + 1e-6); };
  const int left = bar(resolution.width - size.x * scale);
  const int top = bar(resolution.height - size.y * scale);
  return {.picture = &picture,
          .clip = {left, top, resolution.width - left, resolution.height - top},
          .middle = {resolution.width / 2.0, resolution.height / 2.0},
          .view_center = corner + size * 0.5,
          .scale = scale,
          .ratio = resolution.ratio};
}

int band_count(Resolution resolution) {
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  const int worthwhile = resolution.width * resolution.height / pixels_per_thread;
  return std::max(1, std::min({worthwhile, cores, most_threads}));
}

}  // namespace

struct Painter::State {
  std::vector<Texture> textures;
  Typesetter typesetter;
  std::vector<const Label*> labels;  ///< For each text item of the frame. Null if it cannot show.

  Status set_text(const kit::DrawFrame& frame, const Surface& surface);
  void paint_band(const kit::DrawFrame& frame, Surface surface, int top, int bottom) const;
  void draw_items(const kit::DrawFrame& frame, const Surface& surface) const;
};

Status Painter::State::set_text(const kit::DrawFrame& frame, const Surface& surface) {
  typesetter.begin_frame();
  labels.clear();
  for (const kit::DrawItem& item : frame.items()) {
    if (item.figure != kit::Figure::text) continue;
    labels.push_back(nullptr);
    if (!may_show(surface, item)) continue;
    const auto label = typesetter.set(frame.text(item), item.bold, font_size(surface, item));
    if (!label) return label.error();
    labels.back() = label.value();
  }
  return {};
}

void Painter::State::paint_band(const kit::DrawFrame& frame, Surface surface, int top,
                                int bottom) const {
  const std::span band = surface.run(0, top, (bottom - top) * surface.picture->width);
  std::ranges::fill(band, std::bit_cast<kit::Color>(to_ink(frame.background)));
  surface.clip.top = std::clamp(surface.clip.top, top, bottom);
  surface.clip.bottom = std::clamp(surface.clip.bottom, top, bottom);
  draw_items(frame, surface);

  if (frame.background.alpha == 255) return;  // An opaque ink has the bits of its colour.
  for (kit::Color& pixel : band) pixel = to_color(std::bit_cast<Ink>(pixel));
}

void Painter::State::draw_items(const kit::DrawFrame& frame, const Surface& surface) const {
  auto next_label = labels.begin();
  for (const kit::DrawItem& item : frame.items()) {
    switch (item.figure) {
      case kit::Figure::circle:
      case kit::Figure::capsule:
      case kit::Figure::box:
        draw_box(surface, item);
        break;
      case kit::Figure::polygon:
        draw_polygon(surface, item, frame.points(item));
        break;
      case kit::Figure::sprite:
        draw_sprite(surface, item, frame.points(item), textures[item.image]);
        break;
      case kit::Figure::text:
        if (const Label* label = *next_label++) draw_text(surface, item, *label);
        break;
    }
  }
}

Result<Painter> Painter::create(std::span<const std::span<const std::byte>> images) {
  auto state = std::make_unique<State>();
  for (const std::span<const std::byte> file : images) {
    const Result<Picture> image = read_png(file);
    if (!image) {
      const std::string field = "images[" + std::to_string(state->textures.size()) + "]";
      return Error{image.error().code, field, field + ": " + image.error().message};
    }
    state->textures.emplace_back(image.value());
  }
  return Painter(std::move(state));
}

Painter::Painter(std::unique_ptr<State> state) : state_(std::move(state)) {}
Painter::Painter(Painter&& other) noexcept = default;
Painter& Painter::operator=(Painter&& other) noexcept = default;
Painter::~Painter() = default;

Status Painter::paint(const kit::DrawFrame& frame, Resolution resolution, Picture& picture) {
  if (Status fits = check(resolution); !fits) return fits;
  if (Status drawable = check(frame, state_->textures.size()); !drawable) return drawable;
  const Surface surface = fit(frame.view, resolution, picture);
  if (Status set = state_->set_text(frame, surface); !set) return set;

  picture.pixels.resize(static_cast<std::size_t>(resolution.width) *
                        static_cast<std::size_t>(resolution.height));
  picture.width = resolution.width;
  picture.height = resolution.height;

  const int bands = band_count(resolution);
  const auto paint_band = [&](int band) {
    state_->paint_band(frame, surface, resolution.height * band / bands,
                       resolution.height * (band + 1) / bands);
  };
  std::vector<std::future<void>> others;
  for (int band = 1; band < bands; ++band) others.push_back(std::async(paint_band, band));
  paint_band(0);
  for (std::future<void>& other : others) other.get();
  return {};
}

}  // namespace cairn::desktop
