// The vector half of the pair finder: testing one disc against a run of others.
#include <algorithm>
#include <bit>
#include <cstdint>

#include "extent.hpp"
#include "row_grid.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "row_scan.cpp"
#include <hwy/foreach_target.h>  // IWYU pragma: keep

#include "lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {
namespace {

/// Discs are tested this many at a time on every target, so the cap cuts at the same place.
constexpr std::uint32_t stride = RowGrid::overhang;

/// Centres nearer than this share of the summed radii mean a heap. A territory is at most three
/// times as wide as its circle, so circles that only touch are never this near.
constexpr float deep = 0.3F;

/// Collects the partners of one disc after another.
class Scanner {
 public:
  Scanner(const RowGrid& grid, PairList& pairs) : grid_(grid), pairs_(pairs) {}

  HWY_INLINE void start(std::uint32_t disc, std::uint32_t cap) {
    centre_ = splat(Vec2{grid_.x[disc], grid_.y[disc]});
    radius_ = splat(grid_.radius[disc]);
    disc_ = disc;
    checked_ = size_;
    full_ = size_ + cap;
    deep_count_ = 0;
  }

  /// Tests the discs from `begin`, until `end` or a disc beyond `last_column`. False once capped.
  HWY_INLINE bool scan(std::uint32_t begin, std::uint32_t end, std::uint32_t last_column) {
    for (;; begin += stride) {
      if (HWY_UNLIKELY(size_ >= full_) && in_a_heap()) return false;
      if (HWY_UNLIKELY(size_ + stride > pairs_.partners.size())) {
        pairs_.partners.resize(2 * pairs_.partners.size() + stride);
      }
      for (std::uint32_t lane = 0; lane < stride; lane += lane_count) test(begin + lane, end);
      if (begin + stride >= end || grid_.column[begin + stride] > last_column) return true;
    }
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }

 private:
  HWY_INLINE void test(std::uint32_t first, std::uint32_t end) {
    const Vec2s offset = Vec2s{load(&grid_.x[first]), load(&grid_.y[first])} - centre_;
    const Floats reach = load(&grid_.radius[first]) + radius_;
    const auto discs = hn::Iota(index_tag, 0) + hn::Set(index_tag, first);
    const auto overlapping = hn::RebindMask(index_tag, dot(offset, offset) <= reach * reach);
    const auto found = hn::And(overlapping, discs < hn::Set(index_tag, end));
    size_ += static_cast<std::uint32_t>(
        hn::CompressStore(discs, found, index_tag, &pairs_.partners[size_]));
  }

  HWY_NOINLINE bool in_a_heap() {
    for (; checked_ < size_; ++checked_) {
      const std::uint32_t other = pairs_.partners[checked_];
      const Vec2 offset{grid_.x[other] - grid_.x[disc_], grid_.y[other] - grid_.y[disc_]};
      const float reach = deep * (grid_.radius[other] + grid_.radius[disc_]);
      deep_count_ += cairn::dot(offset, offset) < reach * reach ? 1U : 0U;
    }
    pairs_.capped = pairs_.capped || deep_count_ >= 2;
    return deep_count_ >= 2;
  }

  Vec2s centre_{};
  Floats radius_{};
  const RowGrid& grid_;
  PairList& pairs_;
  std::uint32_t size_ = 0;
  std::uint32_t disc_ = 0;
  std::uint32_t checked_ = 0;
  std::uint32_t full_ = 0;
  std::uint32_t deep_count_ = 0;
};

void scan_later_levels(const RowGrid& grid, std::uint32_t disc, std::uint32_t level,
                       Scanner& scanner) {
  const Bounds box = around({grid.x[disc], grid.y[disc]}, grid.radius[disc]);
  while (++level < grid.levels.size()) {
    grid.for_each_run(grid.levels[level], box,
                      [&](std::uint32_t begin, std::uint32_t end, std::uint32_t last_column)
                          HWY_ATTR { return scanner.scan(begin, end, last_column); });
  }
}

}  // namespace

void scan_rows(const RowGrid& grid, std::uint32_t first_row, std::uint32_t end_row,
               PairList& pairs) {
  constexpr std::uint32_t window = RowGrid::columns_per_row_height;
  Scanner scanner(grid, pairs);
  const std::uint32_t first_disc = grid.rows[first_row].begin;
  pairs.starts.resize(grid.rows[end_row - 1].end - first_disc + 1);
  pairs.capped = false;
  for (std::uint32_t index = first_row; index < end_row; ++index) {
    const RowGrid::Row row = grid.rows[index];
    const RowGrid::Level& level = grid.levels[row.level];
    const std::uint32_t cap = RowGrid::pair_cap(level);
    const bool row_above =
        index + 1 < level.end_row && grid.rows[index + 1].number == row.number + 1;
    const std::uint32_t above_end = row_above ? grid.rows[index + 1].end : row.end;
    std::uint32_t above = row.end;
    for (std::uint32_t disc = row.begin; disc < row.end; ++disc) {
      const std::uint32_t column = grid.column[disc];
      pairs.starts[disc - first_disc] = scanner.size();
      scanner.start(disc, cap);
      while (above < above_end && grid.column[above] < column - window) ++above;
      scanner.scan(disc + 1, row.end, column + window);
      scanner.scan(above, above_end, column + window);
      if (row.level + 1 < grid.levels.size()) scan_later_levels(grid, disc, row.level, scanner);
    }
  }
  pairs.starts.back() = scanner.size();
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cairn {

void RowGrid::find_pairs(InstructionSet set, std::uint32_t first_row, std::uint32_t end_row,
                         PairList& pairs) const {
  CAIRN_EACH_TARGET(scan_rows)[set.index](*this, first_row, end_row, pairs);
}

}  // namespace cairn
#endif
