// Saved states, for rollback and look-ahead.
#pragma once

#include <cstdint>
#include <memory>

namespace cairn {

/// Names the rules of the simulation. Builds that return the same number give the same bits for the
/// same calls, and a release that changes any result returns a higher one.
std::uint32_t rules_version();

/// Room for one state of a world: see `World::save` and `World::restore`. Saving into the same
/// snapshot again reuses its memory.
class Snapshot {
 public:
  /// Makes an empty snapshot.
  Snapshot();
  /// A copy holds the same state.
  Snapshot(const Snapshot& other);
  Snapshot& operator=(const Snapshot& other);
  /// These leave `other` empty.
  Snapshot(Snapshot&& other) noexcept;
  Snapshot& operator=(Snapshot&& other) noexcept;
  ~Snapshot();

  /// Whether it holds no state.
  [[nodiscard]] bool empty() const { return saved_ == nullptr; }

 private:
  friend class World;
  struct Saved;
  std::unique_ptr<Saved> saved_;
};

}  // namespace cairn
