// Finding the times of impact along the bodies' paths, and putting them on the agenda.
//
// A body within its margin need only look at its own contacts, and at the strays that cross its fat
// disc. A stray searches the whole world.
#pragma once

#include <cstdint>
#include <vector>

#include "agenda.hpp"
#include "model.hpp"
#include "referee.hpp"

namespace cairn {

/// What foresight reads, and the agenda that it adds to.
struct Outlook {
  const Model& model;
  const Referee& referee;
  Agenda& agenda;
  std::vector<Hit>& candidates;  ///< Working space, as is the next.
  std::array<std::vector<Surface>, 2>& surfaces;
};

/// For a substep that the kernels have just taken: the contacts that they found struck, the bodies
/// that they found restless, and those that strays or sleepers are about.
void foresee_substep(const Outlook& outlook, Batch& batch);

/// All that a body will run into on its present path.
void foresee(const Outlook& outlook, Batch& batch, std::uint32_t body);

/// The walls and obstacles alone. `struck` is the lane of a contact that has left its hit to this.
void foresee_scenery(const Outlook& outlook, Batch& batch, std::uint32_t body,
                     std::uint32_t struck = no_index);

/// Whether a hit is worth answering, which also decides whether it is optional. One that must be
/// answered, since no contact will take it up, matters however soft it is.
bool matters(const Outlook& outlook, Hit& hit, float radius, bool must);

/// Whether a party has had so many hits in this substep that it loses its restitution.
inline bool is_worn_out(const Batches& batches, const Hit& hit) {
  return std::max(batches[hit.a].tracks[hit.a.index].hits,
                  batches[hit.b].tracks[hit.b.index].hits) >= tuning::most_hits / 2;
}

float restitution_of(const Scenery& scenery, const Batches& batches, const Hit& hit);

}  // namespace cairn
