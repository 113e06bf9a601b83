// Taking all batches through their substeps, side by side in time.
#pragma once

#include "agenda.hpp"
#include "impacts.hpp"
#include "launch.hpp"
#include "layout.hpp"
#include "machine.hpp"

namespace cairn {

/// What it takes to wake a set within the step.
struct Summons {
  Layout& layout;
  LaunchSpace& launch;
};

/// Moves the agenda's batches to the end of the step, and with them any sleeping set that is hit.
void take_substeps(Model& model, Agenda& agenda, Referee& referee, ImpactSpace& space,
                   Summons summons, Machine& machine, EventLog& events);

}  // namespace cairn
