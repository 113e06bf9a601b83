// A hierarchy of strips around the sides of a ring, after Ballard (1981).
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "lists.hpp"
#include "precise.hpp"

namespace cairn {

/// Every point within `reach` of a segment.
struct Strip {
  Precise2 from;
  Precise2 to;
  double reach = 0;
};

/// How far apart two strips are, which is negative if they overlap.
double gap_between(const Strip& one, const Strip& other);

/// Each node is a run of sides, in the strip around its chord. That hugs a curve far more closely
/// than the rectangles of a `BoxTree`, which matters to a question that comes from far away.
class StripTree {
 public:
  /// The ring must outlive the tree. Each strip is wider by `slack`, to allow for rounding.
  StripTree(std::span<const Precise2> ring, double slack);

  /// Where a side starts. The side after the last is the first again.
  [[nodiscard]] Precise2 start(std::uint32_t side) const {
    return ring_[side == ring_.size() ? 0 : side];
  }

  /// Whether the ring encloses a point that is not within the slack of it.
  [[nodiscard]] bool encloses(Precise2 point) const { return winding(all(), point) != 0; }

  /// Calls `visit(side)` for each side that overlaps `wanted`, roughly the nearest first, until it
  /// returns false, as this then does. It may shrink `wanted` meanwhile.
  template <class Visit>
  [[nodiscard]] bool search(const Strip& wanted, const Visit& visit) const {
    return descend(all(), wanted, visit);
  }

 private:
  static std::uint32_t middle(Range run) { return (run.begin + run.end) / 2; }
  static std::pair<Range, Range> halves(Range run) {
    return {{run.begin, middle(run)}, {middle(run), run.end}};
  }

  [[nodiscard]] Range all() const { return {0, size32(ring_)}; }
  [[nodiscard]] Strip strip(Range run) const {
    return {start(run.begin), start(run.end), slack_ + (run.size() > 1 ? bulges_[middle(run)] : 0)};
  }

  void measure(Range run);
  [[nodiscard]] int winding(Range run, Precise2 point) const;

  template <class Visit>
  [[nodiscard]] bool descend(Range run, const Strip& wanted, const Visit& visit) const {
    if (run.size() == 1) return visit(run.begin);
    auto [first, second] = halves(run);
    double first_gap = gap_between(strip(first), wanted);
    double second_gap = gap_between(strip(second), wanted);
    if (second_gap < first_gap) {
      std::swap(first, second);
      std::swap(first_gap, second_gap);
    }
    if (first_gap < 0 && !descend(first, wanted, visit)) return false;
    const bool is_wanted = second_gap < 0 && gap_between(strip(second), wanted) < 0;
    return !is_wanted || descend(second, wanted, visit);
  }

  std::span<const Precise2> ring_;
  double slack_;
  std::vector<double> bulges_;  ///< How far each run strays from its chord, by its middle.
};

}  // namespace cairn
