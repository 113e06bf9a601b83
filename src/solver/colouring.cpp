#include "colouring.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace cairn {

void Colouring::assign(std::span<const Edge> pairs, std::span<const Edge> slots,
                       std::span<std::uint64_t> colours_taken, std::vector<Range>& colours) {
  const std::uint32_t count = size32(pairs) + size32(slots);
  if (seats_.size() < count) resize_for_overwriting(seats_, count);
  first_lanes_.clear();
  first_lanes_.reserve(64);

  // Greedy colouring. A boulder in sand has more contacts than a word has bits, so those that find
  // no colour wait for another round of colours.
  const auto colour_round = [&](const auto& edges) {
    const std::uint32_t first_colour = size32(first_lanes_);
    std::array<std::uint32_t, 64> sizes{};
    Seat* const seats = seats_.data();
    Range touched{no_index, 0};
    for (const std::uint32_t edge : edges) {
      const bool is_pair = edge < pairs.size();
      const std::uint32_t a = is_pair ? pairs[edge].a : slots[edge - pairs.size()].a;
      const std::uint32_t b = is_pair ? pairs[edge].b : a;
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

}  // namespace cairn
