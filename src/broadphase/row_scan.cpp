// The vector half of the pair finder: testing one disc against a run of others.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "dispatch.hpp"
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

/// For each byte, the places of its set bits, lowest first.
constexpr auto places_of_set_bits = [] {
  std::array<std::array<std::uint32_t, stride>, 1U << stride> table{};
  for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
    for (std::uint32_t bits = byte, count = 0; bits != 0; bits &= bits - 1) {
      table[byte][count++] = static_cast<std::uint32_t>(std::countr_zero(bits));
    }
  }
  return table;
}();

/// Collects the partners of one disc after another.
class Scanner {
 public:
  Scanner(const RowGrid& grid, PairList& pairs) : grid_(grid), pairs_(pairs) {}

  HWY_INLINE void start(std::uint32_t disc, std::uint32_t cap) {
    center_ = splat(Vec2{grid_.x[disc], grid_.y[disc]});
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
        pairs_.partners.resize(size_ + size_ / 4 + 2 * stride);
        pairs_.owners.resize(pairs_.partners.size());
      }
      take(begin, overlapping(begin) & ((1U << std::min(end - begin, stride)) - 1));
      if (begin + stride >= end || grid_.column[begin + stride] > last_column) return true;
    }
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }

 private:
  /// A bit for each of the next discs.
  [[nodiscard]] HWY_INLINE std::uint32_t overlapping(std::uint32_t first) const {
    std::uint32_t bits = 0;
    for (std::uint32_t lane = 0; lane < stride; lane += lane_count) {
      const Vec2s offset = Vec2s{load(x_ + first + lane), load(y_ + first + lane)} - center_;
      const Floats reach = load(radii_ + first + lane) + radius_;
      bits |= bits_of(dot(offset, offset) <= reach * reach) << lane;
    }
    return bits;
  }

  HWY_INLINE void take(std::uint32_t first, std::uint32_t bits) {
    std::uint32_t* const partners = &pairs_.partners[size_];
    std::uint32_t* const owners = &pairs_.owners[size_];
    for (std::uint32_t lane = 0; lane < stride; lane += lane_count) {
      const auto places = hn::LoadU(index_tag, &places_of_set_bits[bits][lane]);
      hn::StoreU(places + hn::Set(index_tag, first), index_tag, partners + lane);
      hn::StoreU(hn::Set(index_tag, disc_), index_tag, owners + lane);
    }
    size_ += static_cast<std::uint32_t>(std::popcount(bits));
  }

  HWY_INLINE bool in_a_heap() {
    for (; checked_ < size_; ++checked_) {
      const std::uint32_t other = pairs_.partners[checked_];
      const Vec2 offset{grid_.x[other] - grid_.x[disc_], grid_.y[other] - grid_.y[disc_]};
      const float reach = deep * (grid_.radius[other] + grid_.radius[disc_]);
      deep_count_ += cairn::dot(offset, offset) < reach * reach ? 1U : 0U;
    }
    pairs_.capped = pairs_.capped || deep_count_ >= 2;
    return deep_count_ >= 2;
  }

  Vec2s center_{};
  Floats radius_{};
  const RowGrid& grid_;
  PairList& pairs_;
  const float* x_ = grid_.x.data();
  const float* y_ = grid_.y.data();
  const float* radii_ = grid_.radius.data();
  std::uint32_t size_ = 0;
  std::uint32_t disc_ = 0;
  std::uint32_t checked_ = 0;
  std::uint32_t full_ = 0;
  std::uint32_t deep_count_ = 0;
};

/// The first disc from `begin` that is not left of `column`, or `end`.
HWY_INLINE std::uint32_t skip_left_of(std::uint32_t column, const std::uint32_t* columns,
                                      std::uint32_t begin, std::uint32_t end) {
  for (;; begin += lane_count) {
    const auto left = hn::LoadU(index_tag, columns + begin) < hn::Set(index_tag, column);
    const auto count =
        static_cast<std::uint32_t>(std::countr_one(bits_of(hn::RebindMask(float_tag, left))));
    if (count < lane_count || begin + count >= end) return std::min(begin + count, end);
  }
}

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

HWY_FLATTEN void scan_rows(const RowGrid& grid, std::uint32_t first_row, std::uint32_t end_row,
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
      above = skip_left_of(column - window, grid.column.data(), above, above_end);
      scanner.scan(disc + 1, row.end, column + window);
      scanner.scan(above, above_end, column + window);
      if (row.level + 1 < grid.levels.size()) scan_later_levels(grid, disc, row.level, scanner);
    }
  }
  pairs.starts.back() = scanner.size();
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace cairn {
namespace {

auto scan_rows_of(Target<HWY_TARGET> /*target*/) { return HWY_NAMESPACE::scan_rows; }

}  // namespace

#if HWY_ONCE
void RowGrid::find_pairs(InstructionSet set, std::uint32_t first_row, std::uint32_t end_row,
                         PairList& pairs) const {
  dispatch(set, [](auto target) { return scan_rows_of(target); })(*this, first_row, end_row, pairs);
}
#endif

}  // namespace cairn
