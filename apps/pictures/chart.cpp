#include "pictures/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "cairn/kit/game.hpp"

namespace cairn::app {
namespace {

// The layout, in pixels.
constexpr int page_width = 860;
constexpr int plot_left = 92;
constexpr int plot_right = page_width - 32;
constexpr int heading_height = 72;
constexpr int panel_title_height = 34;
constexpr int plot_height = 112;
constexpr int panel_height = panel_title_height + plot_height + 8;
constexpr int footing_height = 56;

constexpr std::size_t longest_note = 90;  ///< In bytes. A longer one is set smaller, to fit.

constexpr kit::Theme colors{};

std::string hex(kit::Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

/// Printable text, with everything escaped that means something in XML.
std::string xml_text(std::string_view text) {
  constexpr std::string_view marks = "<>&\"";
  constexpr std::array entities{"&lt;", "&gt;", "&amp;", "&quot;"};
  std::string escaped;
  for (const char byte : text) {
    if (const std::size_t mark = marks.find(byte); mark != std::string_view::npos) {
      escaped += entities[mark];
    } else {
      escaped += byte;
    }
  }
  return escaped;
}

/// A range of values with round ticks.
struct Axis {
  double low = 0;
  double high = 1;
  double step = 1;

  /// The step is 1, 2 or 5 times a power of ten. A range with no length is given one of 1.
  static Axis over(double low, double high, double most_steps, double least_step = 0) {
    if (!(high > low)) high = low + 1;
    const double rough = std::max((high - low) / most_steps, least_step);
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    const double digit = rough / power;
    return {low, high, power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10)};
  }

  [[nodiscard]] Axis widened_to_ticks() const {
    return {std::floor(low / step) * step, std::ceil(high / step) * step, step};
  }

  [[nodiscard]] std::vector<double> ticks() const {
    constexpr double slack = 1e-3;
    std::vector<double> values;
    for (double k = std::ceil(low / step - slack); k <= high / step + slack; ++k) {
      values.push_back(k * step + 0.0);  // The sum is never -0.
    }
    return values;
  }

  [[nodiscard]] double share(double value) const { return (value - low) / (high - low); }
};

/// With as many decimals as the step between ticks needs.
std::string tick_label(double value, double step) {
  return fmt::format("{:.{}f}", value,
                     std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9))));
}

/// The power of a thousand to take out of an axis's labels, so that they stay short.
int exponent_of(const Axis& axis) {
  const double largest = std::max(-axis.low, axis.high);
  return largest >= 0.01 && largest < 1e5
             ? 0
             : 3 * static_cast<int>(std::floor(std::log10(largest) / 3));
}

double x_of(const Axis& time, double seconds) {
  return plot_left + (plot_right - plot_left) * time.share(seconds);
}

void write_text(Output& out, std::string_view style, double x, double y, std::string_view text) {
  fmt::format_to(out.appender(), "<text class=\"{}\" x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", style,
                 x, y, xml_text(text));
}

void write_grid_line(Output& out, double x1, double y1, double x2, double y2) {
  fmt::format_to(out.appender(), "<path class=\"grid\" d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\"/>\n", x1,
                 y1, x2, y2);
}

void write_unit(Output& out, std::string_view unit, int exponent, double y) {
  fmt::format_to(out.appender(),
                 R"svg(<text class="middle" transform="translate(26 {:.1f}) rotate(-90)">)svg", y);
  if (exponent != 0) {
    fmt::format_to(out.appender(),
                   R"(10<tspan dy="-5" font-size="9">{}</tspan><tspan dy="5"> </tspan>)", exponent);
  }
  fmt::format_to(out.appender(), "{}</text>\n", xml_text(unit));
}

/// The line, over a wash of its colour that reaches to zero.
void write_curve(Output& out, const Panel& panel, const Axis& time, const auto& y_of) {
  const std::vector<Series::Point>& points = panel.points;
  if (points.empty()) return;
  const auto row = [&](std::size_t i) { return std::round(10 * y_of(points[i].value)); };
  std::string corners;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const bool level =
        i > 0 && i + 1 < points.size() && row(i - 1) == row(i) && row(i) == row(i + 1);
    if (!level) corners += fmt::format("{:.1f},{:.1f} ", x_of(time, points[i].time), row(i) / 10);
  }
  if (points.size() == 1) corners += corners;  // With round ends, that is a dot.
  fmt::format_to(
      out.appender(),
      "<polygon fill=\"{0}\" opacity=\"0.14\" points=\"{2:.1f},{4:.1f} {1}{3:.1f},{4:.1f}\"/>\n"
      "<polyline stroke=\"{0}\" stroke-width=\"{5}\" points=\"{1}\"/>\n",
      hex(panel.color), corners, x_of(time, points.front().time), x_of(time, points.back().time),
      y_of(0), points.size() == 1 ? 6 : 1.5);
}

void write_panel(Output& out, const Panel& panel, const Axis& time, double top) {
  double low = 0;
  double high = 0;
  for (const Series::Point point : panel.points) {
    low = std::min(low, point.value);
    high = std::max(high, point.value);
  }
  const Axis axis = Axis::over(low, high, 4, panel.whole_numbers ? 1 : 0).widened_to_ticks();
  const int exponent = exponent_of(axis);
  const double factor = std::pow(10.0, exponent);
  const double bottom = top + plot_height;
  const auto y_of = [&](double value) { return bottom - plot_height * axis.share(value); };

  write_text(out, "name", plot_left, top - 10, panel.title);
  write_text(out, panel.note.size() > longest_note ? "end small" : "end", plot_right, top - 10,
             panel.note);
  write_unit(out, panel.unit, exponent, top + plot_height / 2.0);
  for (const double tick : axis.ticks()) {
    write_grid_line(out, plot_left, y_of(tick), plot_right, y_of(tick));
    write_text(out, "end", plot_left - 8, y_of(tick) + 4,
               tick_label(tick / factor, axis.step / factor));
  }
  for (const double tick : time.ticks()) {
    write_grid_line(out, x_of(time, tick), top, x_of(time, tick), bottom);
  }
  write_curve(out, panel, time, y_of);
}

void write_head(Output& out, std::string_view title, int height) {
  fmt::format_to(
      out.appender(),
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">
<title>{2}</title>
<style>
text {{ font: 500 12px Quicksand, system-ui, sans-serif; fill: {3} }}
.heading, .name {{ font-size: 14px; font-weight: 700; fill: {4} }}
.heading {{ font-size: 20px }}
.small {{ font-size: 8px }}
.middle {{ text-anchor: middle }}
.end {{ text-anchor: end }}
.grid {{ stroke: {5}; opacity: 0.6 }}
polyline {{ fill: none; stroke-linejoin: round; stroke-linecap: round }}
</style>
<rect width="{0}" height="{1}" fill="{6}"/>
)",
      page_width, height, xml_text(title), hex(colors.quiet_text), hex(colors.text),
      hex(colors.line), hex(colors.background));
}

}  // namespace

void write_charts(Output& out, std::string_view title, std::string_view subtitle,
                  std::span<const Panel> panels) {
  std::vector<double> ends;
  for (const Panel& panel : panels) {
    if (!panel.points.empty()) {
      ends.insert(ends.end(), {panel.points.front().time, panel.points.back().time});
    }
  }
  const Axis time =
      ends.empty() ? Axis{} : Axis::over(std::ranges::min(ends), std::ranges::max(ends), 12);

  const int bottom = heading_height + static_cast<int>(panels.size()) * panel_height;
  write_head(out, title, bottom + footing_height);
  write_text(out, "heading", plot_left, 38, title);
  write_text(out, "start", plot_left, 58, subtitle);
  double top = heading_height + panel_title_height;
  for (const Panel& panel : panels) {
    write_panel(out, panel, time, top);
    top += panel_height;
  }
  for (const double tick : time.ticks()) {
    write_text(out, "middle", x_of(time, tick), bottom + 12, tick_label(tick, time.step));
  }
  write_text(out, "middle", (plot_left + plot_right) / 2.0, bottom + 36, "Time (s)");
  out.write("</svg>\n");
}

}  // namespace cairn::app
