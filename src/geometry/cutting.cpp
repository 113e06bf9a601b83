#include "cutting.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <queue>
#include <utility>

#include "box_tree.hpp"

namespace cairn {
namespace {

/// A convex piece, by the numbers of its points in the ring.
struct Piece {
  std::uint32_t parent = 0;  ///< The piece that it has become part of, or itself.
  std::uint32_t count = 0;
  std::array<std::uint32_t, most_hull_points> points{};
};

/// A side that two pieces share. It runs from `from` to `to` in the first.
struct Diagonal {
  std::uint32_t first = 0;
  std::uint32_t second = 0;
  std::uint32_t from = 0;
  std::uint32_t to = 0;
};

class Cutter {
 public:
  explicit Cutter(std::span<const Precise2> ring)
      : ring_(ring),
        tree_(size32(ring), [&](std::uint32_t i) { return around(rounded(ring[i]), 0); }) {
    for (std::uint32_t i = 0; i < left_; ++i) {
      corners_.push_back({.before = (i + left_ - 1) % left_, .after = (i + 1) % left_});
    }
  }

  /// Returns a point that is left, if it gets stuck.
  std::optional<std::uint32_t> clip_ears() {
    for (std::uint32_t at_last_round = 0; left_ > 2;) {
      if (queue_.empty()) {
        const auto stuck =
            std::ranges::find_if(corners_, [&](const Corner& corner) { return !corner.clipped; });
        if (std::exchange(at_last_round, left_) == left_) {
          return static_cast<std::uint32_t>(stuck - corners_.begin());
        }
        for (std::uint32_t at = 0; at < corners_.size(); ++at) queue_.push(key_of(at));
      }
      const std::uint64_t key = queue_.top();
      const auto at = static_cast<std::uint32_t>(key);
      queue_.pop();
      if (!corners_[at].clipped && key == key_of(at) && is_ear(at)) clip(at);
    }
    return std::nullopt;
  }

  /// The longest diagonals were made last, and go first.
  void join_pieces() {
    for (std::size_t at = diagonals_.size(); at-- > 0;) {
      const auto [first, second, from, to] = diagonals_[at];
      join(pieces_[find_root(pieces_, first)], pieces_[find_root(pieces_, second)], from, to);
    }
  }

  void add_hulls(double radius, std::vector<Hull>& hulls) const {
    for (std::uint32_t index = 0; index < pieces_.size(); ++index) {
      const Piece& piece = pieces_[index];
      if (piece.parent != index) continue;
      std::array<Precise2, most_hull_points> points;
      for (std::uint32_t i = 0; i < piece.count; ++i) points[i] = ring_[piece.points[i]];
      Hull& hull = hulls.emplace_back(hull_around(std::span(points).first(piece.count), radius));
      for (std::uint32_t i = 0; i < piece.count; ++i) {
        if (piece.points[hull.after(i)] != (piece.points[i] + 1) % ring_.size()) {
          hull.seams |= static_cast<std::uint16_t>(1U << i);
        }
      }
    }
  }

 private:
  struct Corner {
    std::uint32_t before = 0;
    std::uint32_t after = 0;
    std::uint32_t beyond = no_index;  ///< The piece that was cut off along the side after it.
    bool clipped = false;
  };

  [[nodiscard]] double turn(std::uint32_t before, std::uint32_t at, std::uint32_t after) const {
    return cross(ring_[at] - ring_[before], ring_[after] - ring_[at]);
  }

  /// Sorts by the length of the cut, since the bits of a positive float sort as it does.
  [[nodiscard]] std::uint64_t key_of(std::uint32_t at) const {
    const auto cut =
        static_cast<float>(length(ring_[corners_[at].after] - ring_[corners_[at].before]));
    return std::uint64_t{std::bit_cast<std::uint32_t>(cut)} << 32U | at;
  }

  [[nodiscard]] bool is_ear(std::uint32_t b) const {
    const std::uint32_t a = corners_[b].before;
    const std::uint32_t c = corners_[b].after;
    // Where the outline touches itself, what is left can be a spike with no area.
    if (turn(a, b, c) == 0) return dot(ring_[b] - ring_[a], ring_[c] - ring_[b]) <= 0;
    if (turn(a, b, c) < 0) return false;
    const auto is_inside = [&](std::uint32_t other) {
      const Precise2 point = ring_[other];
      return !corners_[other].clipped && point != ring_[a] && point != ring_[b] &&
             point != ring_[c] && turn(a, b, other) >= 0 && turn(b, c, other) >= 0 &&
             turn(c, a, other) >= 0;
    };
    const auto box_of = [&](std::uint32_t at) { return around(rounded(ring_[at]), 0); };
    const Bounds own = joined(box_of(a), joined(box_of(b), box_of(c)));
    bool is_clear = true;
    tree_.search([&](Bounds box) { return is_clear && intersect(box, own); },
                 [&](Range leaf) {
                   is_clear = is_clear && std::ranges::none_of(leaf.indices(), is_inside);
                 });
    return is_clear;
  }

  void clip(std::uint32_t b) {
    const std::uint32_t a = corners_[b].before;
    const std::uint32_t c = corners_[b].after;
    const std::uint32_t piece = turn(a, b, c) > 0 ? size32(pieces_) : no_index;
    if (piece != no_index) {
      pieces_.push_back({piece, 3, {a, b, c}});
      for (const std::uint32_t from : {a, b, c}) {
        const Corner& corner = corners_[from];
        if (corner.beyond != no_index && (from != c || left_ == 3)) {
          diagonals_.push_back({piece, corner.beyond, from, corner.after});
        }
      }
    }
    corners_[b].clipped = true;
    corners_[a].after = c;
    corners_[a].beyond = piece;
    corners_[c].before = a;
    --left_;
    queue_.push(key_of(a));
    queue_.push(key_of(c));
  }

  /// Does nothing unless the two make one hull, with no two faces in line.
  void join(Piece& first, Piece& second, std::uint32_t from, std::uint32_t to) const {
    if (first.count + second.count - 2 > most_hull_points) return;
    Piece both{.parent = first.parent};
    const auto go_round = [&](const Piece& piece, std::uint32_t start) {
      const auto at =
          static_cast<std::uint32_t>(std::ranges::find(piece.points, start) - piece.points.begin());
      for (std::uint32_t i = 0; i + 1 < piece.count; ++i) {
        both.points[both.count++] = piece.points[(at + i) % piece.count];
      }
    };
    go_round(first, to);
    go_round(second, from);
    const std::uint32_t middle = first.count - 1;
    if (turn(both.points[both.count - 1], to, both.points[1]) <= 0 ||
        turn(both.points[middle - 1], from, both.points[middle + 1]) <= 0) {
      return;
    }
    first = both;
    second.parent = first.parent;
  }

  std::span<const Precise2> ring_;
  BoxTree tree_;
  std::uint32_t left_ = size32(ring_);
  std::vector<Corner> corners_;
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> queue_;
  std::vector<Piece> pieces_;
  std::vector<Diagonal> diagonals_;
};

}  // namespace

std::optional<std::uint32_t> cut_into_hulls(std::span<const Precise2> ring, double radius,
                                            std::vector<Hull>& hulls) {
  if (ring.size() < 3) return 0;
  Cutter cutter(ring);
  if (const auto stuck = cutter.clip_ears()) return stuck;
  cutter.join_pieces();
  cutter.add_hulls(radius, hulls);
  return std::nullopt;
}

}  // namespace cairn
