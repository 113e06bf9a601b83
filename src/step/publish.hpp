// Writing where the bodies are into the arrays that callers read.
#pragma once

#include "batch.hpp"
#include "machine.hpp"
#include "model.hpp"
#include "referee.hpp"

namespace cairn {

/// A wall holds a circle slightly inside itself, as every contact does. Moving the circle out would
/// feed the pile energy in every step, so only the position that callers see is moved.
///
/// Bodies that the pair rule has consumed are marked as `placed`, since they touch nothing any
/// more.
void publish(Model& model, Batches& batches, const Referee& referee, Machine& machine);

}  // namespace cairn
