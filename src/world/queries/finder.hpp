// Answering queries, between steps.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cairn/query.hpp"
#include "contents/contents.hpp"
#include "queries/awake_circles.hpp"

namespace cairn {

/// An answer depends on the contents alone, and never on what was asked before.
class Finder {
 public:
  explicit Finder(const Contents& contents) : contents_(contents), awake_(contents) {}

  /// For when any circle may have moved: after a step, or when the contents have been replaced.
  void forget() { awake_.forget(); }
  /// For a circle that has been added, moved or resized by hand.
  void note_placed(CircleId id) { awake_.note_placed(id); }

  // These take input that has been validated.

  std::vector<Party> find(const Region& region, const QueryFilter& filter);
  std::optional<CastHit> cast(const Cast& cast, const QueryFilter& filter);

 private:
  const Contents& contents_;
  AwakeCircles awake_;
  std::vector<std::uint32_t> found_;
  std::vector<std::uint32_t> chosen_;
};

}  // namespace cairn
