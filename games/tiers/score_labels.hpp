// The points that float up from merges.
#pragma once

#include <vector>

#include "cairn/kit/game.hpp"
#include "cairn/kit/timers.hpp"

namespace cairn::games::tiers {

/// A new label takes over the points of any that it could meet, so a cascade shows one rising sum.
class ScoreLabels {
 public:
  /// Shows the points for merging two of a tier.
  void add(int tier, Vec2 start);

  /// Lets a step pass.
  void step();

  void draw(const kit::Canvas& canvas) const;

 private:
  struct Label {
    int points = 0;
    float size = 0;
    Vec2 start{};
    kit::Stopwatch age{};

    /// All that it will yet cover.
    [[nodiscard]] Bounds path() const;
    void draw(const kit::Canvas& canvas) const;
  };

  std::vector<Label> labels_;
};

}  // namespace cairn::games::tiers
