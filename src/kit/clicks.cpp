#include "clicks.hpp"

namespace cairn::kit {
namespace {

// The most that lies between the halves of a double click or tap, in seconds and in points.
constexpr float double_click_time = 0.5F;
constexpr float double_click_reach = 48;

}  // namespace

Clicks::Clicks(float hz) : echo_(steps_in(double_click_time, hz)) {}

std::optional<Command> Clicks::follow(const PointerEvent& event, std::optional<Command> command) {
  if (event.type == PointerEvent::Type::down) {
    if (command && event.button == PointerEvent::Button::primary) begun_ = {event.finger, *command};
    return std::nullopt;
  }
  if (!begun_ || !begun_by(event) || event.type == PointerEvent::Type::move) return std::nullopt;

  const bool complete = event.type == PointerEvent::Type::up && command == begun_->command;
  begun_.reset();
  if (!complete) return std::nullopt;
  if (command == Command::proceed || command == Command::restart) {
    echo_.start();
    echo_place_ = event.position;
  }
  return command;
}

bool Clicks::is_echo(Vec2 position) const {
  return !echo_.ready() && length(position - echo_place_) <= double_click_reach;
}

}  // namespace cairn::kit
