// A stable sort of numbered keys, in time proportional to the bits that the keys use.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "lists.hpp"
#include "prefetch.hpp"

namespace cairn {

struct Keyed {
  std::uint64_t key = 0;
  std::uint32_t index = 0;
};

/// Sorts by keys that have no more than so many `bits`. `spare` is working space. Returns the items
/// in order, which may be there.
inline std::span<Keyed> radix_sort(std::span<Keyed> items, unsigned bits,
                                   std::vector<Keyed>& spare) {
  if (constexpr std::size_t few = 24; items.size() <= few) {
    // Counting digits would cost more than inserting each.
    for (std::size_t next = 1; next < items.size(); ++next) {
      const Keyed item = items[next];
      std::size_t at = next;
      for (; at > 0 && items[at - 1].key > item.key; --at) items[at] = items[at - 1];
      items[at] = item;
    }
    return items;
  }
  if (std::ranges::is_sorted(items, {}, &Keyed::key)) return items;

  constexpr unsigned widest_digit = 11;  // The counts of a wider one overflow the first cache.
  const unsigned affordable =
      std::clamp(static_cast<unsigned>(std::bit_width(items.size())), 4U, widest_digit);
  const unsigned passes = (bits + affordable - 1) / affordable;
  const unsigned width = (bits + passes - 1) / passes;
  const std::size_t digits = std::size_t{1} << width;
  std::array<std::uint32_t, 1U << widest_digit> starts;  // NOLINT(*-member-init): filled as needed
  if (spare.size() < items.size()) spare.resize(items.size());
  std::span moved(spare.data(), items.size());
  for (unsigned shift = 0; shift < bits; shift += width) {
    const auto digit = [=](const Keyed& item) { return item.key >> shift & (digits - 1); };
    std::fill_n(starts.begin(), digits, 0);
    for (std::size_t at = 0; at < items.size(); ++at) {
      ++starts[digit(items[at])];
      prefetch_all(&moved[at]);
    }
    std::exclusive_scan(starts.begin(), starts.begin() + digits, starts.begin(), 0U);
    for (const Keyed& item : items) moved[starts[digit(item)]++] = item;
    std::swap(items, moved);
  }
  return items;
}

/// Sorts each run of items that have the same key by another.
template <class Key, class Less = std::ranges::less>
void break_ties(std::span<Keyed> items, Key key, Less less = {}) {
  const auto same = [](const Keyed& a, const Keyed& b) { return a.key == b.key; };
  for (auto first = items.begin();
       (first = std::adjacent_find(first, items.end(), same)) != items.end();) {
    const auto end =
        std::find_if(first, items.end(), [&](const Keyed& other) { return !same(*first, other); });
    heap_sort(std::span(std::exchange(first, end), end), key, less);
  }
}

}  // namespace cairn
