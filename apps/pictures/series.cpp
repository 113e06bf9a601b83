#include "pictures/series.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace cairn::app {
namespace {

constexpr std::size_t most_stretches = 720;  ///< About one for each pixel of a chart.

}  // namespace

Series::Stretch Series::Stretch::joined(const Stretch& later) const {
  return {later.lowest.value < lowest.value ? later.lowest : lowest,
          later.highest.value > highest.value ? later.highest : highest};
}

void Series::add(double time, double value) {
  if (!std::isfinite(value)) return;
  latest_ = {time, value};
  if (count_ == 0) first_ = latest_;
  if (count_ == most_stretches * stretch_length_) {
    for (std::size_t i = 0; i < most_stretches / 2; ++i) {
      stretches_[i] = stretches_[2 * i].joined(stretches_[2 * i + 1]);
    }
    stretches_.resize(most_stretches / 2);
    stretch_length_ *= 2;
  }
  if (count_++ % stretch_length_ == 0) {
    stretches_.push_back({latest_, latest_});
  } else {
    stretches_.back() = stretches_.back().joined({latest_, latest_});
  }
}

std::vector<Series::Point> Series::points() const {
  if (count_ == 0) return {};
  std::vector<Point> points{first_, latest_};
  for (const Stretch& stretch : stretches_) {
    points.insert(points.end(), {stretch.lowest, stretch.highest});
  }
  std::ranges::sort(points, {}, &Point::time);
  points.erase(std::ranges::unique(points, {}, &Point::time).begin(), points.end());
  return points;
}

}  // namespace cairn::app
