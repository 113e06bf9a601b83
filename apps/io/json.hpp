// Writing JSON values.
#pragma once

#include <string_view>

#include "cairn/math.hpp"
#include "io/output.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

/// The shortest text that reads back as the same float.
void write_json(Output& out, float number);
void write_json(Output& out, int number);
void write_json(Output& out, bool flag);
void write_json(Output& out, Vec2 vector);
void write_json(Output& out, std::string_view text);

/// Writes `lead`, which is a key with its punctuation, and then a value.
void write_member(Output& out, std::string_view lead, auto value) {
  out.write(lead);
  write_json(out, value);
}

/// A comma, and the name of what a circle met as the member "other", "obstacle" or "wall".
void write_party(Output& out, const scene::Playback& playback, const Party& party);

}  // namespace cairn::app
