// Recorded frames, sorted into what each circle did.
#pragma once

#include <span>
#include <vector>

#include "cairn/inspect/rest.hpp"
#include "track.hpp"

namespace cairn::inspect {

/// What one circle did in an unbroken run of frames that ends with the last.
struct History {
  struct Entry {
    double time = 0;
    const Sample* sample = nullptr;
  };
  CircleId id{};
  std::vector<Entry> entries{};

  [[nodiscard]] const Sample& last() const { return *entries.back().sample; }
};

bool is_finite(const Sample& sample);

/// One for each circle that the last frame shows awake or gone, in order of their handles.
std::vector<History> histories_in(std::span<const Frame> frames);

/// The motion of a circle since it last woke.
struct Motion {
  std::vector<Point> center{};
  std::vector<Point> rim{};  ///< Along x: a radian is a radius.
  float still = 0;           ///< The spread, in radii, within which it has not moved.
};

Motion motion_of(const History& history);

}  // namespace cairn::inspect
