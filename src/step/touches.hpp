// Telling when contacts begin and end.
#pragma once

#include <cstdint>
#include <vector>

#include "batch.hpp"
#include "event_log.hpp"
#include "model.hpp"
#include "nearness.hpp"
#include "sightings.hpp"

namespace cairn {

struct TouchSpace {
  struct Tally {
    std::uint64_t name = 0;  ///< A hash of the member's birth and of whether it reports.
    std::uint64_t digest = 0;

    bool reports = false;
  };

  Sightings<Touch> sightings;
  std::vector<Tally> tallies;            ///< For the members of one set.
  std::vector<std::uint32_t> changed;    ///< Rows.
  std::vector<std::uint8_t> is_changed;  ///< By the index of a handle.
  std::vector<Nearness> near;
  std::vector<Surface> surfaces;
};

/// After publishing. Most of a pile's contacts stay as they are, so each body keeps a digest of
/// what it is near, and only those whose digests change are looked into.
void report_touches(Model& model, const Batches& batches, TouchSpace& space, EventLog& events);

}  // namespace cairn
