// Keeping the stand-ins where their surfaces are.
#pragma once

#include <cstdint>

#include "batch.hpp"
#include "features.hpp"
#include "model.hpp"

namespace cairn {

enum class Placing : std::uint8_t { first, later, last };

/// Puts each of a band's stand-ins against its circle at the start of the substep, at the gap and
/// with the motion of its surface, and lists the bodies to be swept and guarded. It changes the
/// model only in the band's own slots, marks and entries.
void place_stand_ins(Model& model, Batch& batch, std::uint32_t band, Placing placing);

/// Slides them along the tangents that they were last put on.
void slide_stand_ins(const Batch& batch, std::uint32_t band);

/// A body as it sees the scenery from somewhere.
inline Viewer viewer_of(const Model& model, const Batch& batch, std::uint32_t body, Precise2 center,
                        double time) {
  const Marks marks = batch.set->members[body].marks;
  Viewer viewer{.center = center,
                .radius = batch.bodies.form[body].radius,
                .time = time,
                .outside = marks.has(Marks::outside),
                .slots = batch.set->slots_of(body)};
  if (marks.has(Marks::filtered | Marks::entering)) {
    viewer.filter = model.bodies[batch.row(body)].traits.filter;
    viewer.entry = model.bodies[batch.row(body)].entry;
  }
  return viewer;
}

}  // namespace cairn
