#include "cairn/kit/cabinet.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "cairn/kit/clock.hpp"
#include "checks.hpp"
#include "clicks.hpp"
#include "controller.hpp"
#include "flow.hpp"
#include "overlay.hpp"
#include "viewport.hpp"

namespace cairn::kit {
namespace {

constexpr float doublings_a_notch = 0.25F;
constexpr std::size_t most_cues = 64;  // In a frame. More are a roar, or nobody is listening.
constexpr float farthest = 1e6F;       // Points or notches. Nothing real goes beyond.

bool is_sane(Vec2 v) { return std::abs(v.x) <= farthest && std::abs(v.y) <= farthest; }

/// Rounds to a power of two that is finer than half a point, so that a replay has few bytes to
/// keep.
Vec2 coarsened(Vec2 position, float point) {
  const float grain = std::ldexp(1.0F, std::ilogb(point) - 1);
  return Vec2{std::round(position.x / grain), std::round(position.y / grain)} * grain;
}

}  // namespace

std::string_view name(Phase phase) {
  switch (phase) {
    case Phase::title:
      return "title";
    case Phase::playing:
      return "playing";
    case Phase::paused:
      return "paused";
    case Phase::over:
      return "over";
  }
  return "unknown";
}

struct Cabinet::State {
  State(GameInfo info, CabinetOptions options, Round first)
      : controller(info.bindings),
        clicks(info.hz),
        clock(info.hz),
        flow(std::move(info), std::move(options), std::move(first)) {}

  void obey(Command command) {
    flow.obey(command);
    if (command != Command::mute) controller.skip_ahead();
  }

  /// Whether the game is to hear of an event. It hears of every release.
  [[nodiscard]] bool is_for_game(const PointerEvent& event, const Overlay& overlay) const {
    if (event.type == PointerEvent::Type::move) return !clicks.begun_by(event);
    if (event.type != PointerEvent::Type::down) return true;
    if (flow.phase() != Phase::playing || overlay.command_at(event.position)) return false;
    return !clicks.is_echo(event.position) || pad_for(overlay.pads(), event) != nullptr;
  }

  [[nodiscard]] Viewport viewport(float share) const {
    const Game& game = flow.shown().game();
    return {game.view(screen, share), screen.size, game.y_down()};
  }

  Controls sample() {
    auto [controls, position] = controller.sample();
    if (!flow.info().pointer) {
      controls.zoom = 0;
    } else if (const Viewport port = viewport(1); position && port.has_area()) {
      pointer = port.points.apply(*position);
      if (flow.info().menus) pointer = coarsened(pointer, port.points.scale);
    }
    controls.pointer = pointer;
    // A stick at rest must not read -0, which a replay would have to keep.
    if (flow.shown().game().y_down()) controls.stick.y = 0 - controls.stick.y;
    return controls;
  }

  Controller controller;
  Clicks clicks;
  FixedClock clock;
  Flow flow;
  Screen screen;
  Vec2 pointer;  ///< In the view, as the latest step had it.
  std::optional<Vec2> mouse;
  float blend = 1;
  DrawList list;
  Sounds sounds;
};

Result<Cabinet> Cabinet::create(GameInfo game, CabinetOptions options) {
  if (options.replay) {
    if (const Status status = check_replay(*options.replay); !status) return status.error();
    if (const Status status = check_rules(*options.replay, game); !status) return status.error();
  }
  Result<Round> first = Round::start(game, options.replay ? options.replay->seed : options.seed);
  if (!first) return first.error();
  if (options.bot && !first.value().game().bot()) return missing_bot(game);
  return Cabinet(
      std::make_unique<State>(std::move(game), std::move(options), std::move(first).value()));
}

Cabinet::Cabinet(std::unique_ptr<State> state) : state_(std::move(state)) {}
Cabinet::Cabinet(Cabinet&& other) noexcept = default;
Cabinet& Cabinet::operator=(Cabinet&& other) noexcept = default;
Cabinet::~Cabinet() = default;

void Cabinet::set_screen(const Screen& screen) {
  if (!is_sane(screen.size)) return;
  // The view shifts under a mouse that lies still, and the game must not take that for a move.
  if (screen.size != state_->screen.size) state_->controller.lose_pointer();
  state_->screen = {.size = {std::max(screen.size.x, 1.0F), std::max(screen.size.y, 1.0F)},
                    .touch = screen.touch};
}

bool Cabinet::press(std::string_view control) {
  std::optional<Command> command;
  if (info().menus) command = shortcut(control);
  const bool in_menu = phase() != Phase::playing;
  // Where there is nothing to pause, a gamepad's Start is true to its name.
  if (in_menu && (confirms(control) || control == "GamepadStart")) command = Command::proceed;
  if (state_->flow.has_way_back() && leaves(control)) command = Command::leave;
  const std::uint32_t actions = command ? 0 : state_->controller.actions_of(control);
  if (!command && actions == 0) return false;

  state_->screen.touch = false;
  if (!state_->controller.press(control, actions)) return true;
  state_->flow.note_press();
  if (command) state_->obey(*command);
  return true;
}

void Cabinet::release(std::string_view control) { state_->controller.release(control); }

void Cabinet::point(const PointerEvent& event) {
  if (!is_sane(event.position)) return;
  State& state = *state_;
  PointerEvent upright = event;
  upright.position.y = state.screen.size.y - event.position.y;
  state.mouse = event.finger ? std::nullopt : std::optional(upright.position);

  const Overlay overlay(state.flow, state.screen);
  if (event.type == PointerEvent::Type::down) state.flow.note_press();
  if (const auto command = state.clicks.follow(upright, overlay.command_at(upright.position))) {
    state.obey(*command);
  }
  if (state.is_for_game(upright, overlay)) state.controller.point(upright, overlay.pads());
  // The change of layout waits for the release, or a button could move from under its press.
  if (!state.clicks.begun() && event.type != PointerEvent::Type::move) {
    state.screen.touch = event.finger.has_value();
  }
}

void Cabinet::tilt(Vec2 stick) {
  if (is_sane(stick)) state_->controller.tilt(stick);
}

void Cabinet::scroll(float notches) {
  if (is_sane({notches, 0})) state_->controller.zoom(notches * doublings_a_notch);
}

void Cabinet::lose_focus() {
  state_->controller.release_all();
  state_->clicks.cancel();
  state_->mouse.reset();
  if (info().menus && phase() == Phase::playing && state_->flow.player() == Player::person) {
    state_->obey(Command::pause);
  }
}

void Cabinet::merge_scorecard(Scorecard stored) { state_->flow.merge_scorecard(stored); }

void Cabinet::advance(double seconds) {
  State& state = *state_;
  for (int due = state.clock.advance(seconds); due > 0; --due) {
    state.clicks.tick();
    if (state.flow.running()) {
      state.flow.step(state.sample(), state.sounds);
    } else {
      state.flow.wait();
    }
  }
  if (state.flow.running()) state.blend = state.clock.blend();
  state.sounds.resize(scorecard().muted ? 0 : std::min(state.sounds.size(), most_cues));
}

DrawFrame Cabinet::draw() {
  State& state = *state_;
  const Viewport port = state.viewport(state.blend);
  state.list.begin(port.view, info().theme.background, state.flow.shown().game().y_down());
  const Canvas canvas{.list = state.list,
                      .view = port.view,
                      .screen = state.screen,
                      .points = port.points,
                      .blend = state.blend,
                      .best = scorecard().best};
  state.flow.shown().game().draw(canvas);
  Overlay(state.flow, state.screen).draw(canvas, state.mouse);
  return state.list.frame();
}

Sounds Cabinet::take_sounds() { return std::exchange(state_->sounds, {}); }
Scorecard Cabinet::scorecard() const { return state_->flow.scorecard(); }
std::optional<Replay> Cabinet::replay() const { return state_->flow.replay(); }
std::optional<Replay> Cabinet::finished_replay() const { return state_->flow.finished_replay(); }
Phase Cabinet::phase() const { return state_->flow.phase(); }
bool Cabinet::menu_ready() const { return state_->flow.menu_ready(); }
bool Cabinet::dismissed() const { return state_->flow.dismissed(); }
Outcome Cabinet::outcome() const { return state_->flow.round().outcome(); }
const GameInfo& Cabinet::info() const { return state_->flow.info(); }

}  // namespace cairn::kit
