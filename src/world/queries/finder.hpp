// Finding the circles in a place, between steps.
#pragma once

#include "contents/contents.hpp"

namespace cairn {

class Finder {
 public:
  explicit Finder(const Contents& contents) : contents_(contents) {}

  /// For when any circle may have moved: after a step, or when the contents have been replaced.
  void forget() {}
  /// For a circle that has been added, moved or resized by hand.
  void note_placed(CircleId /*id*/) {}

 private:
  const Contents& contents_;
};

}  // namespace cairn
