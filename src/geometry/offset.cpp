// The boundary is the path of the centre of a disc that rolls round the polygon and its holes. So
// the disc is rolled along each side and over each convex corner, and the stretches where it would
// overlap another side are cut out.
//
// Overlap is judged from the disc's foot, and not from its centre. What is level with the foot then
// has a height of exactly zero, so sides that are in line or all but so need no tolerance.
#include "offset.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "angles.hpp"
#include "strip_tree.hpp"

namespace cairn {
namespace {

/// A share of a length that is far more than doubles lose, and far less than floats can tell.
constexpr double offset_noise = 1e-12;

/// Whether a segment enters the disc that stands on the origin: x² + (y - r)² < r².
bool enters_disc(Precise2 from, Precise2 to, double radius) {
  if (from.y <= 0 && to.y <= 0) return false;
  const Precise2 side = to - from;
  const double along = dot(Precise2{0, radius} - from, side);
  Precise2 nearest = along <= 0 ? from : to;
  if (along > 0 && along < dot(side, side)) nearest = from + side * (along / dot(side, side));
  return dot(nearest, nearest) < 2 * radius * nearest.y;
}

/// A side that may be in the disc's way.
struct Hurdle {
  Precise2 from;
  Precise2 to;
  bool is_earlier = false;  ///< Where the ring passes twice, the earlier pass has the boundary.
  bool starts_convex = false;
};

/// The disc rolls along a side. Its place is the distance from the side's start.
class SideRoll {
 public:
  SideRoll(Precise2 from, Precise2 to, double radius)
      : start_(from), side_(to - from), length_(length(side_)), radius_(radius) {}

  [[nodiscard]] double first() const { return 0; }
  [[nodiscard]] double last() const { return length_; }
  [[nodiscard]] OffsetPoint point(double place) const {
    return {start_ + side_ * (place / length_), outward_of(side_)};
  }

  /// Calls `note(place)` wherever the disc touches a hurdle's end or its line.
  void find_touches(const Hurdle& hurdle, const auto& note) const {
    const Precise2 from = local(hurdle.from);
    const Precise2 to = local(hurdle.to);
    for (const Precise2 end : {from, to}) {
      if (end.y < 0 || end.y > 2 * radius_) continue;
      const double half_chord = std::sqrt(end.y * (2 * radius_ - end.y));
      note(end.x - half_chord);
      note(end.x + half_chord);
    }
    if (from.y == to.y) return;
    // A line that rises from the side at an angle a stops the disc r tan(a / 2) short of there.
    const Precise2 slope = from.x < to.x ? to - from : from - to;
    const double crossing = from.x - from.y * slope.x / slope.y;
    const double half_tangent = slope.y / (length(slope) + slope.x);
    note(crossing - radius_ * half_tangent);
    note(crossing + radius_ / half_tangent);
  }

  [[nodiscard]] bool is_blocked(double place, const Hurdle& hurdle) const {
    const Precise2 from = local(hurdle.from) - Precise2{place, 0};
    const Precise2 to = local(hurdle.to) - Precise2{place, 0};
    if (from.y == 0 && to.y == 0) return hurdle.is_earlier && from.x < 0 && to.x > 0;
    return enters_disc(from, to, radius_);
  }

 private:
  /// Along the side, and outward.
  [[nodiscard]] Precise2 local(Precise2 point) const {
    return {dot(point - start_, side_) / length_, cross(point - start_, side_) / length_};
  }

  Precise2 start_;
  Precise2 side_;
  double length_;
  double radius_;
};

/// The disc rolls over a convex corner. Its place is the tangent of half its angle from the middle.
class CornerRoll {
 public:
  CornerRoll(Precise2 corner, Precise2 before, Precise2 after, double radius)
      : corner_(corner), radius_(radius) {
    const Precise2 half_turn = direction(angle_of(unrotated(after, before)) / 2);
    middle_ = rotated(outward_of(before), half_turn);
    last_ = half_turn.y / (1 + half_turn.x);
  }

  [[nodiscard]] double first() const { return -last_; }
  [[nodiscard]] double last() const { return last_; }
  [[nodiscard]] OffsetPoint point(double place) const {
    const Precise2 turn = Precise2{1 - place * place, 2 * place} * (1 / (1 + place * place));
    return {corner_, rotated(middle_, turn)};
  }

  void find_touches(const Hurdle& hurdle, const auto& note) const {
    const auto note_either_side = [&](Precise2 axis, double cosine) {
      if (std::abs(cosine) > 1) return;
      const double sine = std::sqrt((1 - cosine) * (1 + cosine));
      for (const double either : {-sine, sine}) {
        const Precise2 turn = rotated(unrotated(axis, middle_), {cosine, either});
        if (turn.x > 0) note(turn.y / (1 + turn.x));
      }
    };
    for (const Precise2 end : {hurdle.from - corner_, hurdle.to - corner_}) {
      const double distance = length(end);
      if (distance > 0) note_either_side(end * (1 / distance), distance / (2 * radius_));
    }
    const Precise2 side = hurdle.to - hurdle.from;
    const double height = cross(hurdle.from - corner_, side) / length(side);
    note_either_side(outward_of(side), height / radius_ - 1);
    note_either_side(outward_of(side), height / radius_ + 1);
  }

  [[nodiscard]] bool is_blocked(double place, const Hurdle& hurdle) const {
    if (hurdle.from == corner_ && hurdle.is_earlier && hurdle.starts_convex) return true;
    const Precise2 normal = point(place).normal;
    const auto local = [&](Precise2 end) {
      return perpendicular(unrotated(end - corner_, normal));
    };
    return enters_disc(local(hurdle.from), local(hurdle.to), radius_);
  }

 private:
  Precise2 corner_;
  double radius_;
  Precise2 middle_;
  double last_ = 0;
};

class Offsetter {
 public:
  Offsetter(std::span<const Precise2> ring, double radius)
      : ring_(ring), radius_(radius), tree_(ring, least_offset(ring) + offset_noise * radius) {}

  std::vector<OffsetPiece> run() && {
    for (std::uint32_t side = 0; side < ring_.size(); ++side) {
      if (starts_convex(side)) {
        roll(CornerRoll(ring_[side], side_before(side), side_at(side), radius_), side);
      }
      roll(SideRoll(ring_[side], tree_.start(side + 1), radius_), side);
    }
    return std::move(pieces_);
  }

 private:
  /// The places of a roll from one to another.
  struct Stretch {
    double first = 0;
    double last = 0;
  };

  [[nodiscard]] Precise2 side_at(std::uint32_t side) const {
    return tree_.start(side + 1) - ring_[side];
  }
  [[nodiscard]] Precise2 side_before(std::uint32_t side) const {
    return side_at((side == 0 ? size32(ring_) : side) - 1);
  }
  [[nodiscard]] bool starts_convex(std::uint32_t side) const {
    return cross(side_before(side), side_at(side)) > 0;
  }

  /// Holds all that the disc sweeps in a stretch.
  [[nodiscard]] Strip swept(const auto& path, Stretch stretch) const {
    const OffsetPoint from = path.point(stretch.first);
    const OffsetPoint to = path.point(stretch.last);
    const double sagitta = radius_ * (1 - length(from.normal + to.normal) / 2);
    return {from.at(radius_), to.at(radius_), radius_ + sagitta};
  }

  /// Adds to `open_` what a hurdle leaves of a stretch.
  void cut(const auto& path, Stretch stretch, const Hurdle& hurdle) {
    touches_.assign({stretch.last});
    path.find_touches(hurdle, [&](double place) {
      if (place > stretch.first && place < stretch.last) touches_.push_back(place);
    });
    sort_distinct(touches_);
    bool was_free = false;
    double first = stretch.first;
    for (const double last : touches_) {
      const bool is_free = !path.is_blocked((first + last) / 2, hurdle);
      if (is_free && !was_free) open_.push_back({first, last});
      if (is_free) open_.back().last = last;
      was_free = is_free;
      first = last;
    }
  }

  /// Narrows a stretch until no side is in its way, and returns whether any of it is left. Other
  /// parts that are split from it go to `open_`.
  bool narrow(const auto& path, std::uint32_t own, Stretch& stretch) {
    Strip wanted = swept(path, stretch);
    return tree_.search(wanted, [&](std::uint32_t side) {
      const std::size_t count = open_.size();
      cut(path, stretch, {ring_[side], tree_.start(side + 1), side < own, starts_convex(side)});
      if (open_.size() == count) return false;
      stretch = open_.back();
      open_.pop_back();
      wanted = swept(path, stretch);
      return true;
    });
  }

  void roll(const auto& path, std::uint32_t own) {
    open_.push_back({path.first(), path.last()});
    while (!open_.empty()) {
      Stretch stretch = open_.back();
      open_.pop_back();
      if (!narrow(path, own, stretch)) continue;
      // Beside a slit, the disc overlaps no side and yet is inside the polygon.
      if (tree_.encloses(path.point((stretch.first + stretch.last) / 2).at(radius_))) continue;
      pieces_.push_back({path.point(stretch.first), path.point(stretch.last)});
    }
  }

  std::span<const Precise2> ring_;
  double radius_;
  StripTree tree_;
  std::vector<Stretch> open_;  ///< The stretches of the present roll that are still to be tried.
  std::vector<double> touches_;
  std::vector<OffsetPiece> pieces_;
};

}  // namespace

double least_offset(std::span<const Precise2> ring) {
  double farthest = 0;
  for (const auto [x, y] : ring) farthest = std::max({farthest, std::abs(x), std::abs(y)});
  return offset_noise * farthest;
}

std::vector<OffsetPiece> offset_of(std::span<const Precise2> ring, double radius) {
  // Both banks of a gap that is exactly as wide as the disc must agree that it is closed.
  return Offsetter(ring, radius * (1 + offset_noise)).run();
}

}  // namespace cairn
