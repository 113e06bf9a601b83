// A figure over a run of any length.
#pragma once

#include <cstdint>
#include <vector>

namespace cairn::app {

/// Values over time, in bounded memory. It keeps the lowest and the highest of each stretch, so no
/// spike is lost however long the run.
class Series {
 public:
  struct Point {
    double time = 0;
    double value = 0;
  };

  /// Times must rise. A value that is not finite is left out.
  void add(double time, double value);
  /// In order of time, from the first to the latest.
  [[nodiscard]] std::vector<Point> points() const;

 private:
  struct Stretch {
    Point lowest{};
    Point highest{};

    [[nodiscard]] Stretch joined(const Stretch& later) const;
  };

  std::vector<Stretch> stretches_;
  std::uint64_t count_ = 0;
  std::uint64_t stretch_length_ = 1;  ///< In values.
  Point first_;
  Point latest_;
};

}  // namespace cairn::app
