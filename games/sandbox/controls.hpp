// What can be done in the sandbox, and the keys and buttons that do it.
#pragma once

#include <cstdint>
#include <vector>

#include "cairn/kit/game.hpp"

namespace cairn::games::sandbox {

/// The sandbox reads its input this often, whatever the scene's own rate.
inline constexpr float ticks_a_second = 60;

enum class Action : std::uint8_t {
  restart,
  rewind,
  pause,
  step,
  fit,
  adding,
  contacts,
  velocities,
  sleep,
  grab,  ///< Takes the circle under the pointer. If there is none, it pans or adds.
  pinch,
  pan,
  add,
  left,
  right,
  down,
  up,
  zoom_out,
  zoom_in,
};

/// All that is either on or off.
struct Switches {
  bool paused = false;
  bool adding = false;
  bool contacts = false;
  bool velocities = false;
  bool sleep = true;
};

std::vector<kit::Binding> bindings();

/// The buttons along the bottom of the screen, in as many rows as they need.
struct Toolbar {
  Toolbar(const kit::Screen& screen, const Switches& switches);

  std::vector<kit::Pad> pads;
  float height = 0;  ///< In points.
};

}  // namespace cairn::games::sandbox
