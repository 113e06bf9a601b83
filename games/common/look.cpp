#include "common/look.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace cairn::games {

kit::Color mix(kit::Color from, kit::Color to, float share) {
  const float held = std::clamp(share, 0.0F, 1.0F);
  const auto channel = [held](float a, float b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * held));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

std::vector<std::string_view> lines_of(std::string_view words, float size, float room) {
  const auto most = static_cast<std::size_t>(std::max(room / (letter_width * size), 1.0F));
  std::vector<std::string_view> lines;
  while (words.size() > most) {
    const std::size_t space = std::min(words.rfind(' ', most), words.find(' ', most));
    if (space == std::string_view::npos) break;
    lines.push_back(words.substr(0, space));
    words.remove_prefix(space + 1);
  }
  lines.push_back(words);
  return lines;
}

void draw_figure(const kit::Canvas& canvas, float left, std::string_view caption,
                 std::string_view figure, kit::Color color) {
  const float top = canvas.screen.size.y;
  canvas.list.text({.text = caption,
                    .position = {left, top - 17},
                    .size = least_text_size,
                    .align = kit::Align::left,
                    .bold = true,
                    .color = theme.quiet_text});
  canvas.list.text({.text = figure,
                    .position = {left, top - 37},
                    .size = 23,
                    .align = kit::Align::left,
                    .bold = true,
                    .color = color});
}

void draw_scores(const kit::Canvas& canvas, std::int64_t score, float width) {
  draw_figure(canvas, margin, "SCORE", std::to_string(score), theme.accent);
  draw_figure(canvas, (margin + width) / 2, "BEST", std::to_string(canvas.best));
}

}  // namespace cairn::games
