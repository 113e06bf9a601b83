// Line charts over time, as SVG.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cairn/kit/color.hpp"
#include "io/output.hpp"
#include "pictures/series.hpp"

namespace cairn::app {

/// One chart. Its texts must be printable, and are escaped as they are written.
struct Panel {
  std::string_view title{};
  std::string_view unit{};
  std::string note{};
  kit::Color color{};
  bool whole_numbers = false;
  std::vector<Series::Point> points{};
};

/// A file of panels, one below the other, that share an axis of time.
void write_charts(Output& out, std::string_view title, std::string_view subtitle,
                  std::span<const Panel> panels);

}  // namespace cairn::app
