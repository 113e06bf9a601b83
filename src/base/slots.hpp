// Generational handles over densely packed arrays.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "lists.hpp"

namespace cairn {

/// Maps handles to rows 0 to size - 1. The owner keeps its arrays in step: it appends on `add` and
/// calls `swap_remove` on `remove`.
template <class Id>
class Slots {
 public:
  Slots() = default;

  /// As they were saved. Each live or free index must be listed once.
  Slots(std::span<const std::uint32_t> generations, std::span<const std::uint32_t> live,
        std::span<const std::uint32_t> free)
      : free_(free.begin(), free.end()) {
    for (const std::uint32_t generation : generations) slots_.push_back({generation});
    for (const std::uint32_t index : live) {
      slots_[index].row = size32(ids_);
      ids_.push_back({index, generations[index]});
    }
  }

  /// Makes a handle for a new last row.
  Id add() {
    if (free_.empty()) {
      free_.push_back(size32(slots_));
      slots_.emplace_back();
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();
    slots_[index].row = size32(ids_);
    return ids_.emplace_back(Id{index, slots_[index].generation});
  }

  void remove(Id id) {
    Slot& slot = slots_[id.index];
    slots_[ids_.back().index].row = slot.row;
    swap_remove(ids_, slot.row);
    slot.row = no_index;
    // A slot whose generations have run out is retired, so a stale handle never comes back to life.
    if (++slot.generation != 0) free_.push_back(id.index);
  }

  void swap_rows(std::uint32_t one, std::uint32_t other) {
    std::swap(ids_[one], ids_[other]);
    slots_[ids_[one].index].row = one;
    slots_[ids_[other].index].row = other;
  }

  [[nodiscard]] bool contains(Id id) const {
    return id.index < slots_.size() && slots_[id.index].row != no_index &&
           slots_[id.index].generation == id.generation;
  }

  /// The row of the live handle with this index.
  [[nodiscard]] std::uint32_t row(std::uint32_t index) const { return slots_[index].row; }
  [[nodiscard]] std::span<const Id> ids() const { return ids_; }

  [[nodiscard]] std::uint32_t generation(std::uint32_t index) const {
    return slots_[index].generation;
  }
  template <class Visit>
  void for_each_by_index(Visit visit) const {
    for (const Slot& slot : slots_) {
      if (slot.row != no_index) visit(ids_[slot.row]);
    }
  }
  [[nodiscard]] const std::vector<std::uint32_t>& free_indices() const { return free_; }

  /// One more than the highest index that a handle has had.
  [[nodiscard]] std::uint32_t index_count() const { return size32(slots_); }

 private:
  struct Slot {
    std::uint32_t generation = 1;
    std::uint32_t row = no_index;
  };

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> free_;
  std::vector<Id> ids_;
};

}  // namespace cairn
