#include "pen.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>

#include "outline.hpp"

namespace cairn::inspect {
namespace {

// In points.
constexpr float dash_pitch = 11;
constexpr float coil_half_width = 14;  ///< At most.
constexpr float arrow_head = 5;
constexpr float caption_size = 11;

constexpr int coil_strokes = 12;
constexpr int longest_caption = 32;  ///< In characters.

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

/// Words on one line, cut short if they would hide the picture.
std::string shortened(std::string_view words) {
  std::string line;
  int characters = 0;
  for (const char byte : words) {
    if (starts_character(byte) && ++characters > longest_caption) return line + "...";
    line += static_cast<unsigned char>(byte) < 0x20U ? ' ' : byte;
  }
  return line;
}

}  // namespace

kit::Color mix(kit::Color from, kit::Color to, float share) {
  const auto channel = [share](float a, float b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

Pen::Pen(kit::DrawList& target, const DrawOptions& options) : list(target), theme(options.theme) {
  const Bounds seen = options.view.value_or(list.view());
  point = std::max(size_of(seen).x / std::max(options.screen.x, 1.0F),
                   size_of(seen).y / std::max(options.screen.y, 1.0F));
  view = grown(seen, overscan * point);
}

std::optional<Segment> Pen::clipped(Vec2 from, Vec2 to) const {
  if (!sees(joined(around(from), around(to)))) return std::nullopt;
  // Each end slides along the line until it is between each pair of the view's sides.
  const auto slide = [](Vec2& end, Vec2 other, float Vec2::* axis, float Vec2::* across,
                        Bounds box) {
    const float held = std::clamp(end.*axis, box.min.*axis, box.max.*axis);
    if (held == end.*axis) return;
    const double slope = (double{other.*across} - end.*across) / (double{other.*axis} - end.*axis);
    end.*across = static_cast<float>(end.*across + slope * (double{held} - end.*axis));
    end.*axis = held;
  };
  slide(from, to, &Vec2::x, &Vec2::y, view);
  slide(to, from, &Vec2::x, &Vec2::y, view);
  if (!sees(joined(around(from), around(to)))) return std::nullopt;
  slide(from, to, &Vec2::y, &Vec2::x, view);
  slide(to, from, &Vec2::y, &Vec2::x, view);
  return Segment{from, to};
}

void Pen::line(Vec2 from, Vec2 to, Stroke stroke) const {
  if (const std::optional<Segment> part = clipped(from, to)) {
    list.capsule({part->from, part->to, stroke.width * point / 2}, {.fill = stroke.color});
  }
}

void Pen::dashes(Vec2 from, Vec2 to, Stroke stroke) const {
  const std::optional<Segment> part = clipped(from, to);
  if (!part) return;
  const float pitch = dash_pitch * point;
  const float span = length(part->to - part->from);
  const Vec2 along = direction_of(part->to - part->from);
  // Counting from the true start keeps the dashes still while the view pans.
  const float phase = std::fmod(length(part->from - from), pitch);
  for (float dash = 0; dash * pitch - phase < span; ++dash) {
    const float start = dash * pitch - phase;
    line(part->from + along * start, part->from + along * std::min(start + pitch / 2, span),
         stroke);
  }
}

void Pen::coil(Vec2 from, Vec2 to, Stroke stroke) const {
  const float half_width = std::min(coil_half_width * point, length(to - from) / 14);
  Vec2 aside = perpendicular(direction_of(to - from)) * half_width;
  Vec2 last = from;
  for (int turn = 0; turn < coil_strokes; ++turn, aside = -aside) {
    const Vec2 next =
        from + (to - from) * ((static_cast<float>(turn) + 0.5F) / coil_strokes) + aside;
    line(last, next, stroke);
    last = next;
  }
  line(last, to, stroke);
}

void Pen::chevron(Vec2 tip, Vec2 direction, float size, Stroke stroke) const {
  const Vec2 back = direction * (-size * point);
  line(tip, tip + back + perpendicular(back) * 0.8F, stroke);
  line(tip, tip + back - perpendicular(back) * 0.8F, stroke);
}

void Pen::arrow(Vec2 from, Vec2 to, Stroke stroke) const {
  const float points = length(to - from) / point;
  if (points < 1) return;
  line(from, to, stroke);
  chevron(to, direction_of(to - from), std::min(arrow_head, points / 2), stroke);
}

void Pen::spot(Vec2 place, Stroke stroke) const {
  if (sees(around(place))) list.circle({place, stroke.width * point / 2}, {.fill = stroke.color});
}

void Pen::caption(Vec2 place, std::string_view words) {
  if (words.empty() || !sees(around(place))) return;
  const std::string text = shortened(words);
  const auto characters = static_cast<float>(std::ranges::count_if(text, starts_character));
  const float size = caption_size * point;
  const Vec2 half{(0.28F * characters + 0.45F) * size, 0.72F * size};
  const Bounds plate{place - half, place + half};
  if (std::ranges::any_of(captions_, [&](Bounds other) { return intersect(plate, other); })) return;
  captions_.push_back(plate);
  list.box({plate.min, plate.max, half.y}, {.fill = theme.background, .opacity = 0.75F});
  list.text({.text = text, .position = place, .size = size, .bold = true, .color = theme.text});
}

}  // namespace cairn::inspect
