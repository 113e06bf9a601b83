#include "colouring.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace cairn {
namespace {

/// The bodies that an edge keeps to itself in its colour.
std::pair<std::uint32_t, std::uint32_t> ends_of(std::uint32_t edge, std::span<const Edge> pairs,
                                                std::span<const Edge> slots) {
  if (edge < pairs.size()) return {pairs[edge].a, pairs[edge].b};
  return {slots[edge - pairs.size()].a, slots[edge - pairs.size()].a};
}

}  // namespace

void Colouring::assign(std::span<const Edge> pairs, std::span<const Edge> slots, Fit fit,
                       std::span<std::uint64_t> colours_taken, std::vector<Range>& colours) {
  const std::uint32_t count = size32(pairs) + size32(slots);
  if (seats_.size() < count) resize_for_overwriting(seats_, count);
  first_lanes_.clear();
  first_lanes_.reserve(64);

  // Greedy colouring. A boulder in sand has more contacts than a word has bits, so those that find
  // no colour wait for another round of colours.
  const auto colour_round = [&](const auto& edges) {
    const std::uint32_t first_colour = size32(first_lanes_);
    Sizes sizes{};
    Seat* const seats = seats_.data();
    Range touched{no_index, 0};
    for (const std::uint32_t edge : edges) {
      const auto [a, b] = ends_of(edge, pairs, slots);
      const std::uint64_t of_a = colours_taken[a];
      const std::uint64_t of_b = colours_taken[b];
      const std::uint64_t free = ~(of_a | of_b);
      if (free == 0) [[unlikely]] {
        waiting_.push_back(std::uint32_t{edge});
        continue;
      }
      const std::uint64_t lowest = free & (~free + 1);
      colours_taken[a] = of_a | lowest;
      colours_taken[b] = of_b | lowest;
      const auto colour = static_cast<std::uint32_t>(std::countr_zero(free));
      seats[edge] = {first_colour + colour, sizes[colour]++};
      touched = {std::min(touched.begin, a), std::max(touched.end, b + 1)};
    }
    if (fit == Fit::packed && first_colour == 0 && waiting_.empty()) {
      pack(pairs, slots, colours_taken, sizes);
    }
    std::ranges::fill(part_of(colours_taken, touched), 0);
    // No colour is taken while a lower one is unused.
    first_lanes_.insert(first_lanes_.end(), sizes.begin(), std::ranges::find(sizes, 0U));
  };
  if (count != 0) colour_round(Range{0, count}.indices());
  while (!waiting_.empty()) {
    retrying_.clear();
    retrying_.swap(waiting_);
    colour_round(retrying_);
  }

  colours.clear();
  std::uint32_t first = 0;
  for (std::uint32_t& size : first_lanes_) {
    colours.push_back({first, first + size});
    size = std::exchange(first, whole_bundles(first + size));
  }
}

/// Each colour ends in a bundle that is partly empty, and a jar has only about three to a colour.
/// So the first colours give up their last bundles, whose edges fill those of the sparser ones.
void Colouring::pack(std::span<const Edge> pairs, std::span<const Edge> slots,
                     std::span<std::uint64_t> colours_taken, Sizes& sizes) {
  const std::span used(sizes.begin(), std::ranges::find(sizes, 0U));
  std::uint32_t spare_lanes = 0;
  for (const std::uint32_t size : used) spare_lanes += whole_bundles(size) - size;

  Sizes quotas{};  // Of edges to give or to take.
  std::uint64_t givers = 0;
  std::uint64_t takers = 0;
  for (std::size_t colour = 0; colour < used.size(); ++colour) {
    const std::uint32_t odd = sizes[colour] % bundle_width;
    if (odd == 0) continue;
    const bool gives = spare_lanes >= bundle_width && sizes[colour] > bundle_width;
    if (gives) spare_lanes -= bundle_width;
    (gives ? givers : takers) |= std::uint64_t{1} << colour;
    quotas[colour] = gives ? odd : bundle_width - odd;
  }

  // Working from the end leaves only the last few edges to be ranked again.
  const std::uint32_t count = size32(pairs) + size32(slots);
  std::uint32_t edge = count;
  while (givers != 0 && edge != 0) {
    std::uint32_t& colour = seats_[--edge].colour;
    --sizes[colour];
    const auto [a, b] = ends_of(edge, pairs, slots);
    const std::uint64_t own = std::uint64_t{1} << colour;
    const std::uint64_t free = takers & ~(colours_taken[a] | colours_taken[b]);
    if ((givers & own) == 0 || free == 0) continue;
    if (--quotas[colour] == 0) givers ^= own;
    colour = static_cast<std::uint32_t>(std::countr_zero(free));
    const std::uint64_t taken = std::uint64_t{1} << colour;
    if (--quotas[colour] == 0) takers ^= taken;
    colours_taken[a] |= taken;
    colours_taken[b] |= taken;
  }
  for (; edge < count; ++edge) seats_[edge].rank = sizes[seats_[edge].colour]++;
}

}  // namespace cairn
