// What few circles have: the options that most leave at their defaults, and forces.
#pragma once

#include <cstdint>
#include <vector>

#include "cairn/circle.hpp"
#include "slots.hpp"

namespace cairn {

struct Traits {
  Filter filter{};
  std::uint64_t user = 0;
  float gravity_scale = 1;
  float drag = 0;
  Vec2 force{};  ///< For the next step.
  float torque = 0;
  bool lock_rotation = false;
  bool report_contacts = false;

  friend bool operator==(const Traits&, const Traits&) = default;

  /// Whether anything but plain gravity and contacts has a say in its motion.
  [[nodiscard]] bool influenced() const {
    return gravity_scale != 1 || drag != 0 || force != Vec2{} || torque != 0 || lock_rotation;
  }
};

/// The traits of each row of `Circles`. It takes no memory until a circle has some, and it counts
/// them, so that a stage can see at once that it has nothing to do.
class TraitTable {
 public:
  [[nodiscard]] const Traits& operator[](std::uint32_t row) const {
    return row < rows_.size() ? rows_[row] : plain;
  }

  void set(std::uint32_t row, const Traits& traits) {
    if (row >= rows_.size()) {
      if (traits == plain) return;
      rows_.resize(row + std::size_t{1});
    }
    count(rows_[row], -1);
    count(traits, 1);
    rows_[row] = traits;
  }

  /// Runs `change` on a row's traits.
  template <class Change>
  void change(std::uint32_t row, Change change) {
    Traits traits = (*this)[row];
    change(traits);
    set(row, traits);
  }

  /// Moves the last row into the place of another.
  void swap_remove(std::uint32_t row, std::uint32_t last) {
    set(row, Traits((*this)[last]));
    set(last, plain);
  }

  [[nodiscard]] bool any_filtered() const { return filtered_ != 0; }
  [[nodiscard]] bool any_influenced() const { return influenced_ != 0; }
  [[nodiscard]] bool any_reporting() const { return reporting_ != 0; }

 private:
  static constexpr Traits plain{};

  void count(const Traits& traits, int sign) {
    filtered_ += traits.filter != Filter{} ? sign : 0;
    influenced_ += traits.influenced() ? sign : 0;
    reporting_ += traits.report_contacts ? sign : 0;
  }

  std::vector<Traits> rows_;
  int filtered_ = 0;
  int influenced_ = 0;
  int reporting_ = 0;
};

}  // namespace cairn
