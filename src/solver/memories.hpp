// What a contact carries from one list of contacts to the next.
#pragma once

#include <cstdint>
#include <vector>

#include "cairn/math.hpp"
#include "lists.hpp"

namespace cairn {

/// The slack of a contact whose overlap is to be taken as it is found.
inline constexpr float slack_as_found = 1e30F;

struct ContactMemory {
  Vec2 impulse;
  float friction_impulse = 0;
  float rolling_impulse = 0;
  float slack = slack_as_found;
  float pressing_speed = 0;

  /// The same forces over a substep `ratio` times as long.
  [[nodiscard]] ContactMemory scaled(float ratio) const {
    return {impulse * ratio, friction_impulse * ratio, rolling_impulse * ratio, slack,
            pressing_speed};
  }
};

/// Numbered memories, after a blank one whose number is `no_index`.
class Memories {
 public:
  /// Makes room for memories 0 to `count` - 1, and drops any others.
  void reset(std::uint32_t count, std::size_t likely = 0) {
    resize_for_overwriting(records_, count + std::size_t{1}, likely);
  }

  std::uint32_t add(const ContactMemory& memory) {
    records_.push_back(memory);
    return size32(records_) - 2;
  }
  void forget_slack(std::uint32_t number) { records_[number + 1].slack = slack_as_found; }

  /// The blank one first.
  [[nodiscard]] ContactMemory* data() { return records_.data(); }
  [[nodiscard]] const ContactMemory* data() const { return records_.data(); }

 private:
  std::vector<ContactMemory> records_;
};

/// A float's sign bit, so that one exclusive or turns an impulse round.
inline constexpr std::uint32_t reversed_mark = 1U << 31U;

/// Names a memory by its place in `Memories::data`, marked if a and b have since changed places.
constexpr std::uint32_t heritage(std::uint32_t number, bool reversed) {
  return (number + 1) | static_cast<std::uint32_t>(reversed) * reversed_mark;
}

}  // namespace cairn
