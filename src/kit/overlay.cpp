#include "overlay.hpp"

#include <string>
#include <string_view>
#include <utility>

#include "viewport.hpp"

namespace cairn::kit {
namespace {

constexpr float button_side = 48;  // Points: about a fingertip.

/// Empty where the way back needs the room: the controls are not a watcher's.
auto controls_table(const Flow& flow, const Screen& screen) {
  decltype(Menu::table) table;
  if (flow.has_way_back()) return table;
  for (const Hint& hint : flow.info().hints) {
    const std::string& how = screen.touch ? hint.touch : hint.keys;
    if (!how.empty()) table.emplace_back(hint.what, how);
  }
  if (!screen.touch) table.emplace_back("Pause, restart, mute", "P, R, M");
  return table;
}

std::string best_score(const Flow& flow) {
  if (flow.new_best()) return "Your best score yet";
  const std::int64_t best = flow.scorecard().best;
  return best > 0 ? "Your best is " + std::to_string(best) : "";
}

std::string ending(const Flow& flow) {
  switch (flow.round().game().standing()) {
    case Standing::won:
      return flow.player() == Player::person ? "You win" : "Won";
    case Standing::lost:
      return "Game over";
    case Standing::playing:
      break;
  }
  return "End of replay";
}

Menu menu_of(const Flow& flow, const Screen& screen) {
  const GameInfo& info = flow.info();
  if (flow.phase() == Phase::title) {
    return {.emblem = true,
            .heading = info.title.empty() ? info.name : info.title,
            .summary = info.summary,
            .table = controls_table(flow, screen),
            .choices = {{Command::proceed, "Play"}},
            .footnote = best_score(flow)};
  }
  if (flow.phase() == Phase::paused) {
    return {.heading = "Paused",
            .table = controls_table(flow, screen),
            .choices = {{Command::proceed, "Resume"}, {Command::restart, "Restart"}}};
  }
  const char* const watch = flow.player() == Player::bot ? "Watch another" : "Watch again";
  return {.heading = ending(flow),
          .figure = std::to_string(flow.round().score()),
          .summary = best_score(flow),
          .choices = {{Command::proceed, flow.player() == Player::person ? "Play again" : watch}}};
}

/// The square of the top bar that is so many places from its right end.
Bounds corner_area(const Screen& screen, float place) {
  const Vec2 inset{top_bar_buttons_width - (1.5F - place) * button_side, top_bar_height / 2};
  return around(screen.size - inset, {button_side, button_side});
}

/// The middle of a row that is so far below the top bar, under its buttons.
Vec2 under_corner(const Screen& screen, float depth) {
  return screen.size - Vec2{top_bar_buttons_width / 2 + 4, top_bar_height + depth};
}

/// Tells a watcher that the controls are not theirs.
void draw_badge(const Canvas& canvas, const Theme& theme, std::string_view word) {
  const Vec2 middle = under_corner(canvas.screen, 10);
  const Bounds area = around(middle, {72, 20});
  canvas.list.box({.min = area.min, .max = area.max, .corner_radius = 10}, {.fill = theme.panel});
  canvas.list.text(
      {.text = word, .position = middle, .size = 12, .bold = true, .color = theme.quiet_text});
}

}  // namespace

Overlay::Overlay(const Flow& flow, const Screen& screen) : flow_(&flow) {
  using Face = Button::Face;
  const Phase phase = flow.phase();
  if (phase == Phase::playing) pads_ = flow.round().game().pads(screen);
  if (!flow.info().menus) return;

  if (flow.menu_opacity() > 0) {
    Menu menu = menu_of(flow, screen);
    if (flow.has_way_back()) menu.choices.emplace_back(Command::leave, "Back");
    card_.emplace(std::move(menu), screen.size);
    buttons_ = card_->buttons();
    for (Button& button : buttons_) button.live = flow.menu_ready();
  } else if (flow.has_way_back()) {
    buttons_.push_back(
        {.command = Command::leave,
         .face = Face::back,
         .area = around(under_corner(screen, 20 + button_side / 2), {2 * button_side, button_side}),
         .label = "Back"});
  }
  buttons_.push_back({.command = Command::mute,
                      .face = flow.scorecard().muted ? Face::silence : Face::sound,
                      .area = corner_area(screen, 0)});
  if (phase == Phase::playing || phase == Phase::paused) {
    buttons_.push_back({.command = Command::pause,
                        .face = phase == Phase::playing ? Face::pause : Face::play,
                        .area = corner_area(screen, 1)});
  }
}

std::optional<Command> Overlay::command_at(Vec2 point) const {
  for (const Button& button : buttons_) {
    if (button.live && contains(button.area, point)) return button.command;
  }
  if (flow_->phase() == Phase::title) return Command::proceed;
  return std::nullopt;
}

void Overlay::draw(const Canvas& canvas, std::optional<Vec2> mouse) const {
  const Theme& theme = flow_->info().theme;
  const float opacity = flow_->menu_opacity();
  const auto hovered = [&](Bounds area) { return mouse && contains(area, *mouse); };

  canvas.list.set_transform(canvas.points);
  for (const Pad& pad : pads_) {
    const bool held = (flow_->round().controls().held & pad.action.bit()) != 0;
    draw_pad(canvas.list, theme, pad, held, hovered(pad.area));
  }
  if (flow_->player() == Player::replay) draw_badge(canvas, theme, "REPLAY");
  if (card_) card_->draw(canvas, theme, opacity);
  for (const Button& button : buttons_) {
    draw_button(canvas.list, theme, button, button.live && hovered(button.area), opacity);
  }
}

}  // namespace cairn::kit
