// A stable sort of numbered keys, in time proportional to the bits that the keys use.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

namespace cairn {

struct Keyed {
  std::uint64_t key = 0;
  std::uint32_t index = 0;
};

/// Sorts by keys that have no more than so many `bits`. `spare` is working space.
inline void radix_sort(std::vector<Keyed>& items, unsigned bits, std::vector<Keyed>& spare) {
  if (constexpr std::size_t few = 24; items.size() <= few) {
    // Counting digits would cost more than inserting each.
    for (std::size_t next = 1; next < items.size(); ++next) {
      const Keyed item = items[next];
      std::size_t at = next;
      for (; at > 0 && items[at - 1].key > item.key; --at) items[at] = items[at - 1];
      items[at] = item;
    }
    return;
  }
  constexpr unsigned widest_digit = 11;  // The counts of a wider one overflow the first cache.
  const unsigned affordable =
      std::clamp(static_cast<unsigned>(std::bit_width(items.size())), 4U, widest_digit);
  const unsigned passes = (bits + affordable - 1) / affordable;
  std::array<std::uint32_t, 1U << widest_digit> starts;  // NOLINT(*-member-init): filled as needed
  spare.resize(items.size());
  for (unsigned pass = 0; pass < passes; ++pass) {
    const unsigned width = (bits + passes - 1) / passes;
    const std::uint32_t digits = 1U << width;
    const auto digit = [=](const Keyed& item) {
      return static_cast<std::uint32_t>(item.key >> (pass * width)) & (digits - 1);
    };
    std::fill_n(starts.begin(), digits, 0);
    for (const Keyed& item : items) ++starts[digit(item)];
    std::exclusive_scan(starts.begin(), starts.begin() + digits, starts.begin(), 0U);
    for (const Keyed& item : items) spare[starts[digit(item)]++] = item;
    items.swap(spare);
  }
}

}  // namespace cairn
