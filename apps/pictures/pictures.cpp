#include "pictures/pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "cairn/inspect/draw.hpp"
#include "io/failure.hpp"
#include "io/progress_bar.hpp"

namespace cairn::app {
namespace {

// The longer side of a picture whose size is not given, in pixels.
constexpr float png_side = 960;
constexpr float gif_side = 540;
constexpr float narrowest_shape = 0.25F;  ///< Its shorter side, as a share of that.

constexpr double most_frames_a_second = 34;
constexpr std::uint64_t most_frames = 900;
/// A longer run is sped up, in place of growing jerkier.
constexpr double longest_seconds = 90;
constexpr double closing_seconds = 1;  ///< For which the last step is held.

constexpr kit::Theme theme{};

/// A view, and the pixels that it fills.
struct Shot {
  Shot(Bounds wanted, PictureSize size, float longer_side) {
    const Vec2 extent = wanted.max - wanted.min;
    const auto side = [&](float length) {
      const float share = std::max(length / std::max(extent.x, extent.y), narrowest_shape);
      return static_cast<int>(std::lround(share * longer_side));
    };
    resolution = size.value_or(desktop::Resolution{side(extent.x), side(extent.y)});
    const Vec2 pixels{static_cast<float>(resolution.width), static_cast<float>(resolution.height)};
    // A larger picture is a sharper one, and not one with thinner lines.
    resolution.ratio = std::max(std::min(pixels.x, pixels.y) / png_side, 1.0F);
    screen = pixels / resolution.ratio;
    const Vec2 spare = pixels * std::max(extent.x / pixels.x, extent.y / pixels.y) - extent;
    view = {wanted.min - spare / 2, wanted.max + spare / 2};
  }

  desktop::Resolution resolution;
  Vec2 screen;  ///< In points.
  Bounds view;
};

/// `speed` is how many times faster than life the picture moves.
void compose(kit::DrawList& list, const World& world, const Shot& shot, double speed = 1) {
  list.begin(shot.view, theme.background);
  inspect::draw(list, world, {.screen = shot.screen});
  if (speed == 1) return;
  list.set_transform({shot.view.min, (shot.view.max.x - shot.view.min.x) / shot.screen.x});
  const std::string words = fmt::format("{:.0f}x speed", speed);
  const float top = shot.screen.y - 8;
  list.box({{8, top - 22}, {24 + 7.2F * static_cast<float>(words.size()), top}, 11},
           {.fill = theme.background});
  list.text({.text = words,
             .position = {17, top - 11},
             .size = 13,
             .align = kit::Align::left,
             .bold = true,
             .color = theme.text});
}

}  // namespace

void write_png(Output& out, const scene::Playback& playback, PictureSize size, bool unrest) {
  const World& world = playback.world();
  const Shot shot(inspect::framing(world), size, png_side);
  kit::DrawList list;
  list.begin(shot.view, theme.background);
  inspect::draw(list, world,
                {.screen = shot.screen,
                 .sleep = unrest,
                 .velocities = unrest,
                 .label = [&](inspect::Thing thing) { return playback.name_of(thing); }});

  desktop::Picture picture;
  required(required(desktop::Painter::create()).paint(list.frame(), shot.resolution, picture));
  out.write(required(desktop::write_png(picture)));
}

Film::Film(const scene::Playback& start, PictureSize size)
    : copy_(start),
      size_(size),
      view_(inspect::framing(start.world())),
      painter_(required(desktop::Painter::create())) {}

void Film::observe(const World& world) {
  const Bounds view = inspect::framing(world);
  // A world with nothing in it yet has no view worth keeping.
  if (kinds_seen_.empty() && !world.bounds() && world.obstacles().empty()) view_ = view;
  if (world.circle_count() == 0) return;
  view_.min = {std::min(view_.min.x, view.min.x), std::min(view_.min.y, view.min.y)};
  view_.max = {std::max(view_.max.x, view.max.x), std::max(view_.max.y, view.max.y)};

  const std::size_t seen = kinds_seen_.size();
  for (const int kind : world.kinds()) {
    const kit::Color color = inspect::color_of_kind(kind);
    if (std::ranges::count(kinds_seen_, color) == 0) kinds_seen_.push_back(color);
  }
  const std::uint64_t done = world.step_count() - copy_.world().step_count();
  if (kinds_seen_.size() > seen || std::has_single_bit(done)) sample_colors(world);
}

void Film::sample_colors(const World& world) {
  const Shot shot(view_, size_, gif_side);
  compose(list_, world, shot);
  required(painter_.paint(list_.frame(), shot.resolution, picture_));
  census_.add(picture_);
}

void Film::write(Output& out, const World& last) {
  World& world = copy_.world();
  const std::uint64_t steps = last.step_count() - world.step_count();
  const double duration = world.step_duration();
  const double speed =
      std::max(std::ceil(static_cast<double>(steps) * duration / longest_seconds - 1e-3), 1.0);
  const auto time_at = [&](std::uint64_t done) {
    return static_cast<double>(done) * duration / speed;
  };
  const auto least_stride =
      static_cast<std::uint64_t>(std::ceil(1 / (most_frames_a_second * time_at(1))));
  const std::uint64_t stride = std::max(least_stride, (steps + most_frames - 1) / most_frames);

  const Shot shot(view_, size_, gif_side);
  const auto paint = [&] { required(painter_.paint(list_.frame(), shot.resolution, picture_)); };
  compose(list_, last, shot, speed);
  paint();
  census_.add(picture_);

  GifWriter gif(out, shot.resolution, census_.palette());
  std::vector<kit::DrawItem> shown;
  ProgressBar progress(steps);
  for (std::uint64_t done = 0; done <= steps; ++done) {
    if (done > 0) {
      copy_.apply_due_actions().value();  // The run itself has applied them all.
      world.step();
    }
    if (done % stride != 0 && done != steps) continue;
    if (done > 0) progress.update(done, ProgressBar::Clock::now());
    compose(list_, world, shot, speed);
    const std::span items = list_.frame().items();
    if (done > 0 && std::ranges::equal(items, shown)) continue;
    shown.assign(items.begin(), items.end());
    paint();
    gif.add(picture_, time_at(done));
  }
  gif.finish(time_at(steps) + closing_seconds);
}

}  // namespace cairn::app
