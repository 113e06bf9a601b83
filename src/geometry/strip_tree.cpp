#include "strip_tree.hpp"

#include <algorithm>
#include <cmath>

namespace cairn {
namespace {

double squared_distance_to_axis(const Strip& strip, Precise2 point) {
  const Precise2 axis = strip.to - strip.from;
  const Precise2 offset = point - strip.from;
  const double along = dot(offset, axis);
  if (along <= 0) return dot(offset, offset);
  if (along >= dot(axis, axis)) return dot(point - strip.to, point - strip.to);
  return cross(axis, offset) * cross(axis, offset) / dot(axis, axis);
}

bool is_left_of_axis(const Strip& strip, Precise2 point) {
  return cross(strip.to - strip.from, point - strip.from) > 0;
}

}  // namespace

double gap_between(const Strip& one, const Strip& other) {
  const bool do_cross = is_left_of_axis(one, other.from) != is_left_of_axis(one, other.to) &&
                        is_left_of_axis(other, one.from) != is_left_of_axis(other, one.to);
  if (do_cross) return -one.reach - other.reach;
  const double square = std::min(
      {squared_distance_to_axis(one, other.from), squared_distance_to_axis(one, other.to),
       squared_distance_to_axis(other, one.from), squared_distance_to_axis(other, one.to)});
  return std::sqrt(square) - one.reach - other.reach;
}

StripTree::StripTree(std::span<const Precise2> ring, double slack)
    : ring_(ring), slack_(slack), bulges_(ring.size()) {
  measure(all());
}

void StripTree::measure(Range run) {
  if (run.size() == 1) return;
  const Strip chord{start(run.begin), start(run.end)};
  double square = 0;
  for (const Precise2 point : part_of(ring_, run)) {
    square = std::max(square, squared_distance_to_axis(chord, point));
  }
  bulges_[middle(run)] = std::sqrt(square);
  measure(halves(run).first);
  measure(halves(run).second);
}

/// How many more times a run crosses the ray from a point along +x upward than downward. From
/// outside its strip, it looks like its chord.
int StripTree::winding(Range run, Precise2 point) const {
  const Strip chord = strip(run);
  if (run.size() > 1 && squared_distance_to_axis(chord, point) <= chord.reach * chord.reach) {
    return winding(halves(run).first, point) + winding(halves(run).second, point);
  }
  const bool ends_above = chord.to.y > point.y;
  if ((chord.from.y > point.y) == ends_above || is_left_of_axis(chord, point) != ends_above) {
    return 0;
  }
  return ends_above ? 1 : -1;
}

}  // namespace cairn
