// A fixed surface is never crossed.
#pragma once

#include <cstdint>

#include "batch.hpp"
#include "model.hpp"

namespace cairn {

/// Whether a body that is held back also loses its speed into the surface.
enum class Braking : bool { none, inward };

/// Takes a body that has been moved from `from` back out of any fixed obstacle that it has gone
/// into by more than a contact yields, and lets it slide along that instead.
///
/// Contacts are springs, which a crusher or an eased neighbour can overpower. This cannot be.
void hold_back(const Model& model, const Batch& batch, std::uint32_t body, Precise2 from,
               double time, Braking braking);

/// Does so for a batch's guarded bodies, and guards them from where they are then.
void hold_back_guarded(const Model& model, Batch& batch);

/// For a shaped body that has been eased, which goes by its manifolds however far it turns. It gets
/// as far from `from` as takes no corner deeper into a fixed surface than a contact yields.
/// One that is buried in such a surface already is let go.
void hold_back_outline(const Model& model, Batch& batch, std::uint32_t body, const Shift& from);

}  // namespace cairn
