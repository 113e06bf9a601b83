// `--png` and `--gif`.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cairn/desktop/picture.hpp"
#include "cairn/inspect/draw.hpp"
#include "cairn/kit/draw_list.hpp"
#include "io/output.hpp"
#include "pictures/gif.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

/// A picture's size in pixels. Without one, it takes the shape of the scene.
using PictureSize = std::optional<desktop::Resolution>;

/// Why a scene that was to come to rest has not.
struct Unrest {
  std::optional<inspect::Overlap> overlap{};  ///< The worst, if it is too deep.
};

/// The world as it is, with its names and leaks. A picture of unrest also shows what sleeps and
/// what moves.
void write_png(Output& out, const scene::Playback& playback, const inspect::LeakTracker& tracker,
               PictureSize size, const std::optional<Unrest>& unrest);

/// An animation of a run. Its view, colours and pace depend on the whole run, so it first looks on,
/// and then plays a copy of the scene again, which keeps no frame in memory.
class Film {
 public:
  Film(const scene::Playback& start, PictureSize size);

  /// Call this at the start and after each step.
  void observe(const World& world, const inspect::LeakTracker& tracker);
  /// Films every step up to that of `last`.
  void write(Output& out, const World& last, std::span<const inspect::Leak> last_leaks);

 private:
  void sample_colors(const World& world, std::span<const inspect::Leak> leaks, double speed = 1);

  scene::Playback copy_;
  PictureSize size_;
  Bounds view_;
  ColorCensus census_;
  std::vector<kit::Color> kinds_seen_;
  desktop::Painter painter_;
  kit::DrawList list_;
  desktop::Picture picture_;
};

}  // namespace cairn::app
