#include "sandbox/controls.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

namespace cairn::games::sandbox {
namespace {

// In points.
constexpr float row_height = 44;
constexpr float padding = 6;

struct Tool {
  Action action;
  std::string_view name;
  std::string_view key;
  bool Switches::* lit = nullptr;
};

constexpr std::array tools{
    Tool{Action::restart, "Restart", "R"},
    Tool{Action::rewind, "Rewind", "B"},
    Tool{Action::pause, "Pause", "Space", &Switches::paused},
    Tool{Action::step, "Step", "S"},
    Tool{Action::fit, "Fit", "F"},
    Tool{Action::adding, "Add", "A", &Switches::adding},
    // Its label is the shape that is chosen. The longest sets its width, so that no button moves.
    Tool{Action::stock, "Capsule", "N"},
    Tool{Action::erasing, "Erase", "E", &Switches::erasing},
    Tool{Action::contacts, "Contacts", "C", &Switches::contacts},
    Tool{Action::velocities, "Velocities", "V", &Switches::velocities},
    Tool{Action::sleep, "Sleep", "Z", &Switches::sleep},
};

using Row = std::span<const Tool>;

std::string label_of(const Tool& tool, const kit::Screen& screen) {
  std::string label(tool.name);
  if (!screen.touch) label.append(" (").append(tool.key).append(")");
  return label;
}

float width_of(const Tool& tool, const kit::Screen& screen) {
  return 26 + 7 * static_cast<float>(label_of(tool, screen).size());
}

float width_of(Row row, const kit::Screen& screen) {
  float width = 0;
  for (const Tool& tool : row) width += width_of(tool, screen);
  return width;
}

/// The tools in as few rows of about equal length as fit the screen.
std::vector<Row> wrap(const kit::Screen& screen) {
  const auto fits = [&](Row row) { return width_of(row, screen) <= screen.size.x - 2 * padding; };
  std::vector<Row> rows;
  for (std::size_t count = 1; count <= tools.size(); ++count) {
    const std::size_t most = (tools.size() + count - 1) / count;
    rows.clear();
    for (Row rest = tools; !rest.empty(); rest = rest.subspan(rows.back().size())) {
      rows.push_back(rest.first(std::min(most, rest.size())));
    }
    if (std::ranges::all_of(rows, fits)) break;
  }
  return rows;
}

}  // namespace

std::vector<kit::Binding> bindings() {
  return {{Action::restart, {"KeyR"}},
          {Action::rewind, {"KeyB", "Comma"}},
          {Action::pause, {"Space", "KeyP"}},
          {Action::step, {"KeyS", "Period"}},
          {Action::fit, {"KeyF"}},
          {Action::adding, {"KeyA"}},
          {Action::stock, {"KeyN"}},
          {Action::erasing, {"KeyE"}},
          {Action::contacts, {"KeyC"}},
          {Action::velocities, {"KeyV"}},
          {Action::sleep, {"KeyZ"}},
          {Action::grab, {"Pointer"}},
          {Action::pinch, {"Pinch"}},
          {Action::pan, {"PointerMiddle"}},
          {Action::add, {"PointerRight"}},
          {Action::erase, {"Delete", "Backspace"}},
          {Action::left, {"ArrowLeft"}},
          {Action::right, {"ArrowRight"}},
          {Action::down, {"ArrowDown"}},
          {Action::up, {"ArrowUp"}},
          {Action::zoom_out, {"Minus", "NumpadSubtract"}},
          {Action::zoom_in, {"Equal", "NumpadAdd"}}};
}

Toolbar::Toolbar(const kit::Screen& screen, const Switches& switches) {
  const std::vector<Row> rows = wrap(screen);
  height = row_height * static_cast<float>(rows.size()) + 2 * padding;
  float top = height - padding;
  for (const Row row : rows) {
    // Rows that wrap are stretched to one width.
    const float natural = width_of(row, screen);
    const float stretch = rows.size() > 1 ? (screen.size.x - 2 * padding) / natural : 1;
    float left = (screen.size.x - natural * stretch) / 2;
    for (Tool tool : row) {
      const float right = left + width_of(tool, screen) * stretch;
      if (tool.action == Action::stock) tool.name = title_of(switches.stock);
      pads.push_back({.action = tool.action,
                      .area = {{left, top - row_height}, {right, top}},
                      .label = label_of(tool, screen),
                      .lit = tool.lit != nullptr && switches.*tool.lit});
      left = right;
    }
    top -= row_height;
  }
}

}  // namespace cairn::games::sandbox
