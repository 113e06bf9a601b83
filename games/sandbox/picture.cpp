#include "sandbox/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include "cairn/inspect/draw.hpp"
#include "common/look.hpp"

namespace cairn::games::sandbox {
namespace {

/// A number that is not negative, to two places. The browser's build of fmt formats no floats.
std::string two_places(double number) {
  const long long hundredths = std::llround(100 * number);
  return fmt::format("{}.{}{}", hundredths / 100, hundredths / 10 % 10, hundredths % 10);
}

/// Writes a line, in smaller letters if it would be wider than `room`.
void write(kit::DrawList& list, kit::Text line, float room) {
  const float width = text_width(line.text, 1);
  if (width * line.size > room) line.size = std::max(room, 1.0F) / width;
  list.text(line);
}

/// The time of a step is left out where it would make the rest too small to read.
std::string figures_of(const Workshop& workshop, float room) {
  const World& world = workshop.world();
  const double seconds = workshop.setup().start.seconds_at(world.step_count());
  const std::string figures =
      fmt::format("Step {} · {} s · {} of {} awake", world.step_count(), two_places(seconds),
                  world.awake_count(), world.circle_count() + world.body_count());
  const std::optional<double> time = workshop.pace().step_time();
  const std::string all =
      time ? fmt::format("{} · {} ms a step", figures, two_places(1000 * *time)) : figures;
  return text_width(all, least_text_size) <= room ? all : figures;
}

void draw_header(const kit::Canvas& canvas, const Workshop& workshop) {
  const Vec2 size = canvas.screen.size;
  const float room = size.x - 2 * margin;
  const std::string_view state = workshop.switches().paused   ? "PAUSED"
                                 : workshop.world().at_rest() ? "AT REST"
                                                              : "";
  canvas.list.box({{0, size.y - header_height}, size}, {.fill = theme.background, .opacity = 0.9F});
  write(canvas.list,
        {.text = workshop.setup().title,
         .position = {margin, size.y - 19},
         .size = 17,
         .align = kit::Align::left,
         .bold = true,
         .color = theme.text},
        room - 70);
  canvas.list.text({.text = state,
                    .position = {size.x - margin, size.y - 19},
                    .size = 12,
                    .align = kit::Align::right,
                    .bold = true,
                    .color = theme.accent});
  write(canvas.list,
        {.text = figures_of(workshop, room),
         .position = {margin, size.y - 41},
         .size = 14,
         .align = kit::Align::left,
         .color = theme.quiet_text},
        room);
}

std::string help_for(const kit::Screen& screen, const Switches& switches) {
  const auto fitting = [&](const std::string& full, const std::string& brief) {
    return text_width(full, least_text_size) <= screen.size.x - margin ? full : brief;
  };
  const std::string noun(noun_of(switches.stock));
  if (switches.erasing) return "Press on a circle or a body to erase it";
  if (switches.adding) {
    const std::string brief = "Press on empty space to add a " + noun;
    return fitting(brief + ", and drag to throw it", brief);
  }
  if (screen.touch) {
    return fitting("Drag a thing to throw it · Drag to pan · Pinch to zoom",
                   "Drag to throw or pan · Pinch to zoom");
  }
  return fitting("Drag a thing to throw it · Right click to add a " + noun +
                     " · Drag or arrows to pan · "
                     "Wheel, + or - to zoom",
                 fitting("Drag to throw or pan · Right click adds · Wheel zooms",
                         "Drag to throw or pan · Right click adds"));
}

/// A ring around a circle, or a bright edge on a body.
void draw_hold(const kit::Canvas& canvas, const World& world, BodyId held) {
  const float point = canvas.points.scale;
  const kit::Paint paint{.outline = theme.text, .outline_width = 2 * point};
  if (world.is_circle(held)) {
    const Circle circle = world.circle(held).value();
    canvas.list.circle({circle.position, circle.radius + 4 * point}, paint);
  } else if (world.contains(held)) {
    canvas.list.body(world.body(held).value(), paint);
  }
}

void draw_footer(const kit::Canvas& canvas, const Switches& switches) {
  const float width = canvas.screen.size.x;
  const float height = Toolbar(canvas.screen, switches).height;
  canvas.list.box({{0, 0}, {width, height + help_height}},
                  {.fill = theme.background, .opacity = 0.9F});
  write(canvas.list,
        {.text = help_for(canvas.screen, switches),
         .position = {width / 2, height + help_height / 3},
         .size = 13,
         .color = theme.quiet_text},
        width - margin);
}

void draw_message(const kit::Canvas& canvas, std::string_view message) {
  constexpr float size = 15;
  constexpr float pitch = size * kit::line_spacing;
  const float room = std::clamp(canvas.screen.size.x - 4 * margin, size, 640.0F);
  const auto lines = lines_of(message, size, room);
  const Vec2 top{canvas.screen.size.x / 2, canvas.screen.size.y - header_height - margin / 2};
  const float height = pitch * static_cast<float>(lines.size()) + margin;
  canvas.list.box({top - Vec2{room / 2 + margin, height}, top + Vec2{room / 2 + margin, 0}, 10},
                  {.fill = theme.panel, .outline = hue::coral, .outline_width = 2});
  Vec2 place = top - Vec2{0, (margin + pitch) / 2};
  for (const std::string_view line : lines) {
    write(canvas.list, {.text = line, .position = place, .size = size, .color = theme.text}, room);
    place.y -= pitch;
  }
}

}  // namespace

void draw_picture(const kit::Canvas& canvas, const Workshop& workshop) {
  const Switches& switches = workshop.switches();
  inspect::draw(canvas.list, workshop.world(),
                {.view = canvas.view,
                 .screen = canvas.screen.size,
                 .sleep = switches.sleep,
                 .contacts = switches.contacts,
                 .velocities = switches.velocities,
                 .theme = theme});
  draw_hold(canvas, workshop.world(), workshop.held());

  canvas.list.set_transform(canvas.points);
  draw_header(canvas, workshop);
  draw_footer(canvas, switches);
  if (!workshop.message().empty()) draw_message(canvas, workshop.message());
}

}  // namespace cairn::games::sandbox
