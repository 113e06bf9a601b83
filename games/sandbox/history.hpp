// The past states of a world, in bounded memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "cairn/world.hpp"

namespace cairn::games::sandbox {

/// It keeps every step of a small world, and fewer of a large one. Once it is full, it forgets
/// every other state of its older half, so the past grows coarse and is never cut off.
class History {
 public:
  struct Moment {
    std::uint64_t step = 0;
    std::vector<std::byte> state{};  ///< From `World::serialize`.
  };

  explicit History(std::size_t most_bytes = std::size_t{64} << 20U) : most_bytes_(most_bytes) {}

  /// Keeps the world's state, if one is due. Its step must be later than any that is kept.
  void record(const World& world);
  /// Forgets all that came after a step, and returns the latest moment that is left, if any.
  const Moment* cut(std::uint64_t step);

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  void thin();

  std::size_t most_bytes_;
  std::size_t bytes_ = 0;
  std::vector<Moment> moments_;  ///< In the order of their steps.
  std::uint64_t next_due_ = 0;
};

}  // namespace cairn::games::sandbox
