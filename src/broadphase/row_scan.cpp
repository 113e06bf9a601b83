// The vector half of the pair finder: testing one disc against a run of others.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "dispatch.hpp"
#include "extent.hpp"
#include "row_grid.hpp"
#include "tuning.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "row_scan.cpp"
#include <hwy/foreach_target.h>  // IWYU pragma: keep

#include "lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {
namespace {

/// Discs are tested this many at a time on every target, so the cap cuts at the same place.
constexpr std::uint32_t stride = RowGrid::overhang;

constexpr hn::CappedTag<float, stride> run_tag;
constexpr hn::CappedTag<std::uint32_t, stride> run_index_tag;
constexpr std::uint32_t run_width = hn::MaxLanes(run_tag);
using Run = hn::Vec<decltype(run_tag)>;

/// Centres nearer than this share of the summed radii mean a heap. A fat disc is at most three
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
  Scanner(const RowGrid& grid, Discs discs, PairList& pairs)
      : grid_(grid), discs_(discs), pairs_(pairs) {}

  HWY_INLINE void start(std::uint32_t disc, std::uint32_t cap) {
    center_x_ = hn::Set(run_tag, x_[disc]);
    center_y_ = hn::Set(run_tag, y_[disc]);
    radius_ = hn::Set(run_tag, radii_[disc]);
    disc_ = disc;
    checked_ = size_;
    full_ = size_ + cap;
    deep_count_ = 0;
  }

  /// Tests the discs from `begin`, until `end` or a disc beyond `last_column`. False once capped.
  HWY_INLINE bool scan(std::uint32_t begin, std::uint32_t end, std::uint32_t last_column) {
    for (;; begin += stride) {
      if (HWY_UNLIKELY(size_ >= full_) && in_a_heap()) return false;
      if (HWY_UNLIKELY(size_ + stride > room_)) make_room();
      take(begin, overlapping(begin) & ((1U << std::min(end - begin, stride)) - 1));
      if (begin + stride >= end || columns_[begin + stride] > last_column) return true;
    }
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }

 private:
  /// A bit for each of the next discs.
  [[nodiscard]] HWY_INLINE std::uint32_t overlapping(std::uint32_t first) const {
    std::uint32_t bits = 0;
    for (std::uint32_t lane = 0; lane < stride; lane += run_width) {
      const Run x = hn::LoadU(run_tag, x_ + first + lane) - center_x_;
      const Run y = hn::LoadU(run_tag, y_ + first + lane) - center_y_;
      const Run reach = hn::LoadU(run_tag, radii_ + first + lane) + radius_;
      bits |= bits_of(x * x + y * y <= reach * reach, run_tag) << lane;
    }
    return bits;
  }

  HWY_INLINE void take(std::uint32_t first, std::uint32_t bits) {
    for (std::uint32_t lane = 0; lane < stride; lane += run_width) {
      const auto places = hn::LoadU(run_index_tag, &places_of_set_bits[bits][lane]);
      hn::StoreU(places + hn::Set(run_index_tag, first), run_index_tag, partners_ + size_ + lane);
      hn::StoreU(hn::Set(run_index_tag, disc_), run_index_tag, owners_ + size_ + lane);
    }
    size_ += static_cast<std::uint32_t>(std::popcount(bits));
  }

  HWY_INLINE void make_room() {
    room_ = size_ + size_ / 4 + 2 * stride;
    pairs_.partners.resize(room_);
    pairs_.owners.resize(room_);
    partners_ = pairs_.partners.data();
    owners_ = pairs_.owners.data();
  }

  [[nodiscard]] HWY_INLINE bool is_deep_in(std::uint32_t other) const {
    float own = radii_[disc_];
    float theirs = radii_[other];
    if (!discs_.cores.empty()) {
      // Other bodies may lie anywhere in the disc of a shaped one, but for its very centre.
      const auto [least, most] =
          std::minmax(discs_.cores[grid_.order[disc_]], discs_.cores[grid_.order[other]]);
      if (most > 0) own = theirs = std::min({own, theirs, least > 0 ? least : most});
    }
    return overlap({x_[disc_], y_[disc_]}, deep * own, {x_[other], y_[other]}, deep * theirs);
  }

  HWY_INLINE bool in_a_heap() {
    for (; checked_ < size_; ++checked_) {
      const std::uint32_t other = partners_[checked_];
      if (is_deep_in(other) &&
          meets(discs_.filter(grid_.order[disc_]), discs_.filter(grid_.order[other]))) {
        ++deep_count_;
      }
    }
    pairs_.capped = pairs_.capped || deep_count_ >= 2;
    return deep_count_ >= 2;
  }

  Run center_x_{};
  Run center_y_{};
  Run radius_{};
  const RowGrid& grid_;
  Discs discs_;
  PairList& pairs_;
  // Copies, which stay in registers: a vector store might change any vector in memory.
  std::uint32_t* partners_ = pairs_.partners.data();
  std::uint32_t* owners_ = pairs_.owners.data();
  std::uint32_t room_ = size32(pairs_.partners);
  const std::uint32_t* columns_ = grid_.column.data();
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
  for (;; begin += run_width) {
    const auto left = hn::LoadU(run_index_tag, columns + begin) < hn::Set(run_index_tag, column);
    const auto count = static_cast<std::uint32_t>(std::countr_one(bits_of(left, run_index_tag)));
    if (count < run_width || begin + count >= end) return std::min(begin + count, end);
  }
}

void scan_later_levels(const RowGrid& grid, std::uint32_t disc, std::uint32_t level,
                       Scanner& scanner) {
  const Bounds box = around({grid.x[disc], grid.y[disc]}, grid.radius[disc]);
  const Filter filter = grid.levels[level].filter;
  while (++level < grid.levels.size()) {
    if (!meets(filter, grid.levels[level].filter)) continue;
    grid.for_each_run(grid.levels[level], box,
                      [&](std::uint32_t begin, std::uint32_t end, std::uint32_t last_column)
                          HWY_ATTR { return scanner.scan(begin, end, last_column); });
  }
}

}  // namespace

HWY_FLATTEN void scan_rows(const RowGrid& grid, Discs discs, Range rows, PairList& pairs) {
  constexpr std::uint32_t window = RowGrid::columns_per_row_height;
  Scanner scanner(grid, discs, pairs);
  const std::uint32_t* const columns = grid.column.data();
  pairs.capped = false;

  for (std::uint32_t index = rows.begin; index < rows.end; ++index) {
    const RowGrid::Row row = grid.rows[index];
    const RowGrid::Level& level = grid.levels[row.level];
    const std::uint32_t cap = std::max(12U, tuning::pairs_in_a_heap / level.size);
    const bool has_later_levels = row.level + 1 < grid.levels.size();
    const bool meets_itself = meets(level.filter, level.filter);
    const bool row_above =
        index + 1 < level.rows.end && grid.rows[index + 1].number == row.number + 1;
    const std::uint32_t above_end = row_above ? grid.rows[index + 1].discs.end : row.discs.end;
    // Each search of the row above starts from the one before last, so that two can run at once.
    std::uint32_t above = row.discs.end;
    std::uint32_t earlier = above;

    for (std::uint32_t disc = row.discs.begin; disc < row.discs.end; ++disc) {
      const std::uint32_t column = columns[disc];
      scanner.start(disc, cap);
      if (meets_itself) {
        above = skip_left_of(column - window, columns, std::exchange(earlier, above), above_end);
        scanner.scan(disc + 1, row.discs.end, column + window);
        scanner.scan(above, above_end, column + window);
      }
      if (has_later_levels) scan_later_levels(grid, disc, row.level, scanner);
    }
  }
  pairs.size = scanner.size();
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace cairn {
namespace {

auto scan_rows_of(Target<HWY_TARGET> /*target*/) { return HWY_NAMESPACE::scan_rows; }

}  // namespace

#if HWY_ONCE
void RowGrid::find_pairs(InstructionSet set, Discs input, Range some_rows, PairList& pairs) const {
  dispatch(set, [](auto target) { return scan_rows_of(target); })(*this, input, some_rows, pairs);
}
#endif

}  // namespace cairn
