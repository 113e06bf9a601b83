// The scale that the games share. It is pentatonic, so any of its notes sound well together.
#pragma once

#include <initializer_list>

#include "cairn/kit/sound.hpp"

namespace cairn::games {

/// The frequency of a degree of the scale, in hertz. Middle C is 0, and five make an octave. The
/// scale stops rising after three octaves.
float pitch_of(int degree);

/// Appends a note for each degree, one `beat` of seconds after another.
void add_tune(std::initializer_list<int> degrees, float beat, kit::Sounds& sounds);

}  // namespace cairn::games
