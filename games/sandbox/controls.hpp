// What can be done in the sandbox, and the keys and buttons that do it.
#pragma once

#include <cstdint>
#include <vector>

#include "cairn/kit/game.hpp"
#include "sandbox/stock.hpp"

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
  stock,
  erasing,
  contacts,
  velocities,
  sleep,
  grab,  ///< Takes or erases what is under the pointer. If there is nothing, it pans or adds.
  pinch,
  pan,
  add,
  erase,  ///< Removes what is held, or else what is under the pointer.
  left,
  right,
  down,
  up,
  zoom_out,
  zoom_in,
};

/// All that the buttons set.
struct Switches {
  bool paused = false;
  bool adding = false;
  Stock stock = Stock::circle;  ///< What is added.
  bool erasing = false;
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
