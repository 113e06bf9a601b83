// Taking the strain out of a pile whose load has gone.
//
// A contact is a spring, and one that bore a heavy load would throw a light body once that load was
// removed, moved or switched off. Between rigid things the force goes at once, all the way down.
#pragma once

#include <cstdint>

#include "batch.hpp"
#include "model.hpp"

namespace cairn {

/// Takes all impulse off a body's contacts with others, and lists those for `unload`.
void let_go(Batch& batch, std::uint32_t body);

/// Where its contacts would throw a listed body that is at rest, takes the excess off them, and
/// goes on with the bodies beyond.
void unload(const Model& model, Batch& batch);

}  // namespace cairn
