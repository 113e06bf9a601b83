// Small things that the engine does with its lists and their indices.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <ranges>
#include <span>
#include <type_traits>
#include <vector>

namespace cairn {

/// The index that refers to nothing.
inline constexpr std::uint32_t no_index = std::numeric_limits<std::uint32_t>::max();

/// A container's size, as the 32-bit index that the engine uses throughout.
template <class Container>
std::uint32_t size32(const Container& container) {
  return static_cast<std::uint32_t>(container.size());
}

/// Indices from `begin` up to but not including `end`.
struct Range {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::uint32_t size() const { return end - begin; }
  [[nodiscard]] bool empty() const { return begin == end; }
  [[nodiscard]] bool contains(std::uint32_t index) const { return index - begin < size(); }

  /// For a range-based `for`.
  [[nodiscard]] auto indices() const { return std::views::iota(begin, end); }
};

template <class List>
auto part_of(List& list, Range range) {
  return std::span(list).subspan(range.begin, range.size());
}

/// Removes an element by moving the last one into its place.
template <class Vector>
void swap_remove(Vector& elements, std::size_t row) {
  elements[row] = elements.back();
  elements.pop_back();
}

/// Resizes a list whose contents are of no more use, without ever holding the old and the new. If
/// it must grow, it makes room for the `likely` size at once, so as to leave no trail of freed
/// blocks.
template <class Vector>
void resize_for_overwriting(Vector& elements, std::size_t size, std::size_t likely = 0) {
  if (elements.capacity() < size) {
    elements = Vector();
    elements.reserve(std::max(2 * size, likely));
  }
  elements.resize(size);
}

/// For lists that are short or seldom sorted. Each use of `std::sort` adds four kilobytes to the
/// WebAssembly module, and this a tenth of that. Libraries order equal keys differently, so none
/// may tie.
template <class List, class Key = std::identity, class Less = std::ranges::less>
// NOLINTNEXTLINE(*-missing-std-forward): it may be a view
void heap_sort(List&& list, Key key = {}, Less less = {}) {
  std::ranges::make_heap(list, less, key);
  std::ranges::sort_heap(list, less, key);
}

/// Puts a list in ascending order, with each element once.
template <class T>
void sort_distinct(std::vector<T>& elements) {
  if constexpr (std::is_same_v<T, std::uint32_t>) {  // Only these are sorted in every step.
    std::ranges::sort(elements);
  } else {
    heap_sort(elements);
  }
  elements.erase(std::unique(elements.begin(), elements.end()), elements.end());
}

/// Follows each node's `parent` to the node that is its own, and halves that way for next time.
template <class Node>
std::uint32_t find_root(std::vector<Node>& nodes, std::uint32_t at) {
  while (nodes[at].parent != at) at = nodes[at].parent = nodes[nodes[at].parent].parent;
  return at;
}

}  // namespace cairn
