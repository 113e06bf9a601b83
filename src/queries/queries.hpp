// What is where, between steps. Queries only read the model, so threads may ask at once.
#pragma once

#include <optional>
#include <vector>

#include "cairn/query.hpp"
#include "model.hpp"

namespace cairn {

// These take input that has been validated.
std::vector<Party> find(const Model& model, const Region& region, const QueryFilter& filter);
std::optional<CastHit> cast(const Model& model, const Cast& cast, const QueryFilter& filter);

/// Visits the pieces of a shaped body that are beside a probe, where callers see them.
template <class Visit>
void for_each_piece(const BodyTable& bodies, std::uint32_t row, const Probe& probe, Visit visit) {
  const Frame frame = bodies.frame(row);
  bodies.solid(row).hulls.follow(frame.to_local(probe), [&](const Hull& hull) {
    visit(ConvexHull(placed(hull, frame)).convex());
  });
}

inline bool admits(const QueryFilter& query, Filter thing) {
  return (thing.layers & query.mask) != 0 && (!query.layers || (thing.mask & *query.layers) != 0);
}

inline bool admits(const QueryFilter& query, const BodyTable& bodies, std::uint32_t row) {
  return bodies.id(row) != query.ignore && admits(query, bodies[row].traits.filter);
}

}  // namespace cairn
