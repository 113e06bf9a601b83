#include "pictures/pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <string>

#include "io/failure.hpp"
#include "io/progress_bar.hpp"
#include "io/wording.hpp"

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

/// Words on a plate, in a row of the top left corner. The list's units must be points.
void draw_badge(kit::DrawList& list, const Shot& shot, int row, const std::string& words,
                kit::Color color) {
  const float top = shot.screen.y - 8 - 26 * static_cast<float>(row);
  list.box({{8, top - 22}, {24 + 7.2F * static_cast<float>(words.size()), top}, 11},
           {.fill = theme.background});
  list.text({.text = words,
             .position = {17, top - 11},
             .size = 13,
             .align = kit::Align::left,
             .bold = true,
             .color = color});
}

/// `speed` is how many times faster than life the picture moves.
void compose(kit::DrawList& list, const World& world, const Shot& shot,
             inspect::DrawOptions options, double speed = 1) {
  list.begin(shot.view, theme.background, world.y_down());
  options.screen = shot.screen;
  inspect::draw(list, world, options);

  const auto [low, high] = shot.view;
  list.set_transform({.offset = {low.x, world.y_down() ? high.y : low.y},
                      .scale = (high.x - low.x) / shot.screen.x,
                      .flip_y = world.y_down()});
  int row = 0;
  if (speed != 1) draw_badge(list, shot, row++, fmt::format("{:.0f}x speed", speed), theme.text);
  if (!options.leaks.empty()) {
    Headcount leaked;
    for (const inspect::Leak& leak : options.leaks) leaked.add(world, leak.circle);
    draw_badge(list, shot, row, leaked.in_words() + " leaked out", inspect::alarm_color);
  }
}

}  // namespace

void write_png(Output& out, const scene::Playback& playback, const inspect::LeakTracker& tracker,
               PictureSize size, const std::optional<Unrest>& unrest) {
  const Shot shot(tracker.framing(playback.world()), size, png_side);
  kit::DrawList list;
  compose(list, playback.world(), shot,
          {.sleep = unrest.has_value(),
           .velocities = unrest.has_value(),
           .label = [&](inspect::Thing thing) { return playback.name_of(thing); },
           .leaks = tracker.leaks(),
           .overlap = unrest ? unrest->overlap : std::nullopt});

  desktop::Picture picture;
  required(required(desktop::Painter::create()).paint(list.frame(), shot.resolution, picture));
  out.write(required(desktop::write_png(picture)));
}

Film::Film(const scene::Playback& start, PictureSize size)
    : copy_(start), size_(size), painter_(required(desktop::Painter::create())) {}

void Film::observe(const World& world, const inspect::LeakTracker& tracker) {
  const Bounds view = tracker.framing(world);
  if (kinds_seen_.empty()) view_ = view;  // Until something can move, no view is worth keeping.
  if (count_all(world).total() == 0) return;
  view_.min = {std::min(view_.min.x, view.min.x), std::min(view_.min.y, view.min.y)};
  view_.max = {std::max(view_.max.x, view.max.x), std::max(view_.max.y, view.max.y)};

  const std::size_t seen = kinds_seen_.size();
  for (const std::span<const int> kinds : {world.kinds(), world.body_kinds()}) {
    for (const int kind : kinds) {
      const kit::Color color = inspect::color_of_kind(kind);
      if (std::ranges::count(kinds_seen_, color) == 0) kinds_seen_.push_back(color);
    }
  }
  const std::uint64_t done = world.step_count() - copy_.world().step_count();
  if (kinds_seen_.size() > seen || std::has_single_bit(done)) sample_colors(world, tracker.leaks());
}

void Film::sample_colors(const World& world, std::span<const inspect::Leak> leaks, double speed) {
  const Shot shot(view_, size_, gif_side);
  compose(list_, world, shot, {.leaks = leaks}, speed);
  required(painter_.paint(list_.frame(), shot.resolution, picture_));
  census_.add(picture_);
}

void Film::write(Output& out, const World& last, std::span<const inspect::Leak> last_leaks) {
  World& world = copy_.world();
  const std::uint64_t steps = last.step_count() - world.step_count();
  const auto seconds_in = [&, first = world.step_count()](std::uint64_t done) {
    return copy_.seconds_at(first + done) - copy_.seconds_at(first);
  };
  const double speed = std::max(std::ceil(seconds_in(steps) / longest_seconds - 1e-3), 1.0);
  const auto time_at = [&](std::uint64_t done) { return seconds_in(done) / speed; };
  const double mean_step = steps > 0 ? time_at(steps) / static_cast<double>(steps) : time_at(1);
  const auto least_stride =
      static_cast<std::uint64_t>(std::ceil(1 / (most_frames_a_second * mean_step)));
  const std::uint64_t stride = std::max(least_stride, (steps + most_frames - 1) / most_frames);

  sample_colors(last, last_leaks, speed);
  const Shot shot(view_, size_, gif_side);
  GifWriter gif(out, shot.resolution, census_.palette());
  inspect::LeakTracker tracker(world);
  std::vector<kit::DrawItem> shown;
  std::vector<Vec2> shown_points;
  ProgressBar progress(steps);
  for (std::uint64_t done = 0; done <= steps; ++done) {
    if (done > 0) {
      copy_.apply_due_actions().value();  // The run itself has applied them all.
      world.step();
      tracker.observe(world);
    }
    if (done % stride != 0 && done != steps) continue;
    if (done > 0) progress.update(done, ProgressBar::Clock::now());
    compose(list_, world, shot, {.leaks = tracker.leaks()}, speed);
    const kit::DrawFrame frame = list_.frame();
    const std::span items = frame.items();
    const std::span points(frame.point_data, frame.point_count);
    if (done > 0 && std::ranges::equal(items, shown) && std::ranges::equal(points, shown_points)) {
      continue;
    }
    shown.assign(items.begin(), items.end());
    shown_points.assign(points.begin(), points.end());
    required(painter_.paint(frame, shot.resolution, picture_));
    gif.add(picture_, time_at(done));
  }
  gif.finish(time_at(steps) + closing_seconds);
}

}  // namespace cairn::app
