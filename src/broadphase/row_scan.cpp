// The vector half of the pair finder: testing one disc against a run of others.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <tuple>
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

/// The partners that a disc may have, however many are in its heap.
constexpr std::uint32_t least_cap = 12;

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

/// Keeps a list of pairs from overflowing, and a disc in a heap from taking too many.
class Warden {
 public:
  Warden(const RowGrid& grid, Discs discs, PairList& pairs)
      : grid_(grid), discs_(discs), pairs_(pairs) {}

  /// Whether a disc, whose partners begin at `first`, may look for more. If so there is room.
  HWY_NOINLINE bool allows(std::uint32_t disc, std::uint32_t first, std::uint32_t size) {
    if (size - first >= cap && is_in_a_heap(disc, first, size)) return false;
    if (size + stride > pairs_.partners.size()) {
      pairs_.partners.resize(size + size / 4 + 2 * stride);
      pairs_.owners.resize(pairs_.partners.size());
    }
    return true;
  }

  std::uint32_t cap = 0;  ///< The partners that any disc may have.

 private:
  [[nodiscard]] bool is_deep_in(std::uint32_t disc, std::uint32_t other) const {
    float own = grid_.radius[disc];
    float theirs = grid_.radius[other];
    if (!discs_.cores.empty()) {
      // Other bodies may lie anywhere in the disc of a shaped one, but for its very centre.
      const auto [least, most] =
          std::minmax(discs_.cores[grid_.order[disc]], discs_.cores[grid_.order[other]]);
      if (most > 0) own = theirs = std::min({own, theirs, least > 0 ? least : most});
    }
    return overlap({grid_.x[disc], grid_.y[disc]}, deep * own, {grid_.x[other], grid_.y[other]},
                   deep * theirs);
  }

  bool is_in_a_heap(std::uint32_t disc, std::uint32_t first, std::uint32_t size) {
    if (std::exchange(disc_, disc) != disc) std::tie(checked_, deep_count_) = std::pair(first, 0U);
    for (; checked_ < size; ++checked_) {
      const std::uint32_t other = pairs_.partners[checked_];
      if (is_deep_in(disc, other) &&
          meets(discs_.filter(grid_.order[disc]), discs_.filter(grid_.order[other]))) {
        ++deep_count_;
      }
    }
    pairs_.capped = pairs_.capped || deep_count_ >= 2;
    return deep_count_ >= 2;
  }

  const RowGrid& grid_;
  Discs discs_;
  PairList& pairs_;
  std::uint32_t disc_ = no_index;  ///< The latest to reach the cap.
  std::uint32_t checked_ = 0;
  std::uint32_t deep_count_ = 0;
};

/// Collects the partners of one disc after another.
class Scanner {
 public:
  Scanner(const RowGrid& grid, Warden& warden, PairList& pairs)
      : grid_(grid), warden_(warden), pairs_(pairs) {}

  HWY_INLINE void start(std::size_t disc) {
    center_x_ = hn::Set(run_tag, x_[disc]);
    center_y_ = hn::Set(run_tag, y_[disc]);
    radius_ = hn::Set(run_tag, radii_[disc]);
    owner_ = hn::Set(run_index_tag, static_cast<std::uint32_t>(disc));
    first_ = size_;
    limit_ = std::min(size_ + least_cap, roomy_);
  }

  /// Tests the discs from `begin`, until `end` or a disc beyond `last_column`. False once capped.
  HWY_INLINE bool scan(std::size_t begin, std::size_t end, std::uint32_t last_column) {
    for (;; begin += stride) {
      if (HWY_UNLIKELY(size_ >= limit_) && !may_go_on()) return false;
      if (HWY_UNLIKELY(begin + stride >= end)) {
        take(begin, overlapping(begin) & ((1U << (end - begin)) - 1));
        return true;
      }
      take(begin, overlapping(begin));
      if (HWY_LIKELY(columns_[begin + stride] > last_column)) return true;
    }
  }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(size_); }

 private:
  /// A bit for each of the next discs.
  [[nodiscard]] HWY_INLINE std::uint32_t overlapping(std::size_t first) const {
    std::uint32_t bits = 0;
    for (std::uint32_t lane = 0; lane < stride; lane += run_width) {
      const Run x = center_x_ - hn::LoadU(run_tag, x_ + first + lane);
      const Run y = center_y_ - hn::LoadU(run_tag, y_ + first + lane);
      const Run reach = radius_ + hn::LoadU(run_tag, radii_ + first + lane);
      bits |= bits_of(x * x + y * y <= reach * reach, run_tag) << lane;
    }
    return bits;
  }

  HWY_INLINE void take(std::size_t first, std::uint32_t bits) {
    const auto offset = hn::Set(run_index_tag, static_cast<std::uint32_t>(first));
    for (std::uint32_t lane = 0; lane < stride; lane += run_width) {
      const auto places = hn::LoadU(run_index_tag, &places_of_set_bits[bits][lane]);
      hn::StoreU(places + offset, run_index_tag, partners_ + size_ + lane);
      hn::StoreU(owner_, run_index_tag, owners_ + size_ + lane);
    }
    size_ += static_cast<std::size_t>(std::popcount(bits));
  }

  HWY_INLINE bool may_go_on() {
    if (!warden_.allows(hn::GetLane(owner_), static_cast<std::uint32_t>(first_), size())) {
      return false;
    }
    partners_ = pairs_.partners.data();
    owners_ = pairs_.owners.data();
    roomy_ = pairs_.partners.size() + 1 - stride;
    limit_ = std::min(first_ + warden_.cap, roomy_);
    return true;
  }

  Run center_x_{};
  Run center_y_{};
  Run radius_{};
  hn::Vec<decltype(run_index_tag)> owner_{};
  const RowGrid& grid_;
  Warden& warden_;
  PairList& pairs_;
  // Copies, which stay in registers: a vector store might change any vector in memory.
  std::uint32_t* partners_ = nullptr;
  std::uint32_t* owners_ = nullptr;
  const std::uint32_t* columns_ = grid_.column.data();
  const float* x_ = grid_.x.data();
  const float* y_ = grid_.y.data();
  const float* radii_ = grid_.radius.data();
  std::size_t size_ = 0;
  std::size_t first_ = 0;  ///< Of the present disc's partners.
  std::size_t roomy_ = 0;  ///< Below this size, there is room for another stride.
  std::size_t limit_ = 0;  ///< From this size, the warden must be asked.
};

/// The first disc from `begin` that is not left of `column`, or `end`.
HWY_INLINE std::size_t skip_left_of(std::uint32_t column, const std::uint32_t* columns,
                                    std::size_t begin, std::size_t end) {
  constexpr hn::RebindToSigned<decltype(run_index_tag)> signed_tag;
  for (;; begin += run_width) {
    const auto left = hn::BitCast(signed_tag, hn::LoadU(run_index_tag, columns + begin)) <
                      hn::Set(signed_tag, static_cast<std::int32_t>(column));
    const auto count = static_cast<std::size_t>(std::countr_one(bits_of(left, signed_tag)));
    if (HWY_LIKELY(count < run_width) || begin + count >= end) return std::min(begin + count, end);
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
  Warden warden(grid, discs, pairs);
  Scanner scanner(grid, warden, pairs);
  const std::uint32_t* const columns = grid.column.data();
  pairs.capped = false;

  for (std::uint32_t index = rows.begin; index < rows.end; ++index) {
    const RowGrid::Row row = grid.rows[index];
    const RowGrid::Level& level = grid.levels[row.level];
    warden.cap = std::max(least_cap, tuning::pairs_in_a_heap / level.size);
    const bool row_above =
        index + 1 < level.rows.end && grid.rows[index + 1].number == row.number + 1;
    const std::size_t end = row.discs.end;
    const std::size_t above_end = row_above ? grid.rows[index + 1].discs.end : end;
    // Each search of the row above starts from the one before last, so that two can run at once.
    std::size_t above = end;
    std::size_t earlier = above;
    const auto scan_own_level = [&](std::size_t disc) HWY_ATTR {
      const std::uint32_t column = columns[disc];
      above = skip_left_of(column - window, columns, std::exchange(earlier, above), above_end);
      scanner.scan(disc + 1, end, column + window);
      scanner.scan(above, above_end, column + window);
    };

    const bool meets_itself = meets(level.filter, level.filter);
    if (row.level + 1 < grid.levels.size()) {
      for (const std::uint32_t disc : row.discs.indices()) {
        scanner.start(disc);
        if (meets_itself) scan_own_level(disc);
        scan_later_levels(grid, disc, row.level, scanner);
      }
    } else if (meets_itself) {
      for (std::size_t disc = row.discs.begin; disc < end; ++disc) {
        scanner.start(disc);
        scan_own_level(disc);
      }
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
