// How many substeps motion asks for. `Pace` adds what the load on the contacts asks for.
#pragma once

#include "contents/contents.hpp"

namespace cairn {

/// What a survey finds beside the strain of the contacts.
struct Needs {
  float acceleration = 0;  ///< The greatest that any circle has in free flight.
  float link_rate = 0;     ///< Substeps a second.
};

/// Enough that nothing sags, travels or turns too far in one substep. It is not rounded.
float substeps_for_motion(const Contents& contents, Needs needs);

}  // namespace cairn
