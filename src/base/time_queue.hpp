// A priority queue of moments.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "slots.hpp"

namespace cairn {

/// Gives out first the item with the most time remaining, and among equals the one that came first.
template <class Item>
class TimeQueue {
 public:
  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] const Item& next() const { return items_[~static_cast<std::uint32_t>(heap_[0])]; }

  void reserve(std::size_t count) {
    heap_.reserve(count);
    items_.reserve(count);
  }

  /// `remaining` must not be negative: only then do a float's bits sort as it does.
  void push(float remaining, const Item& item) {
    heap_.emplace_back();
    rise(heap_.size() - 1,
         std::uint64_t{std::bit_cast<std::uint32_t>(remaining)} << 32U | ~size32(items_));
    items_.push_back(item);
  }

  Item pop() {
    const Item item = next();
    const std::uint64_t last = heap_.back();
    // The hole sinks to the bottom with no branch to mispredict, and the last key rises from there.
    std::size_t hole = 0;
    for (std::size_t child = 1; child + 1 < heap_.size(); child = 2 * hole + 1) {
      child += static_cast<std::size_t>(heap_[child + 1] > heap_[child]);
      heap_[hole] = heap_[child];
      hole = child;
    }
    rise(hole, last);
    heap_.pop_back();
    if (empty()) items_.clear();
    return item;
  }

 private:
  void rise(std::size_t hole, std::uint64_t key) {
    for (; hole > 0 && heap_[(hole - 1) / 2] < key; hole = (hole - 1) / 2) {
      heap_[hole] = heap_[(hole - 1) / 2];
    }
    heap_[hole] = key;
  }

  std::vector<std::uint64_t> heap_;
  std::vector<Item> items_;
};

}  // namespace cairn
