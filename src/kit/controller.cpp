#include "controller.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "viewport.hpp"

namespace cairn::kit {
namespace {

constexpr float dead_zone = 0.2F;        // Worn sticks rest up to about this far off centre.
constexpr float stick_levels = 32;       // Finer ones would fill a replay with a thumb's tremor.
constexpr float stick_press = 0.4F;      // Past the dead zone, how far a stick goes to be a button.
constexpr std::size_t most_unseen = 16;  // More would be played out noticeably late.

std::string_view control_of(PointerEvent::Button button) {
  switch (button) {
    case PointerEvent::Button::middle:
      return "PointerMiddle";
    case PointerEvent::Button::secondary:
      return "PointerRight";
    case PointerEvent::Button::primary:
      break;
  }
  return "Pointer";
}

const Pad* pad_at(std::span<const Pad> pads, Vec2 position) {
  const auto found =
      std::ranges::find_if(pads, [&](const Pad& pad) { return contains(pad.area, position); });
  return found == pads.end() ? nullptr : &*found;
}

float distance_to(Bounds area, Vec2 point) {
  return length({std::max({area.min.x - point.x, point.x - area.max.x, 0.0F}),
                 std::max({area.min.y - point.y, point.y - area.max.y, 0.0F})});
}

}  // namespace

const Pad* pad_for(std::span<const Pad> pads, const PointerEvent& press) {
  if (!press.finger || pads.empty()) return pad_at(pads, press.position);
  const auto distance = [&](const Pad& pad) { return distance_to(pad.area, press.position); };
  const Pad& nearest = *std::ranges::min_element(pads, {}, distance);
  return distance(nearest) <= nearest.reach ? &nearest : nullptr;
}

std::uint32_t Controller::actions_of(std::string_view control) const {
  std::uint32_t actions = 0;
  for (const Binding& binding : bindings_) {
    if (std::ranges::count(binding.controls, control) > 0) actions |= binding.action.bit();
  }
  return actions;
}

bool Controller::press(std::string_view control, std::uint32_t actions) {
  if (std::ranges::count(keys_, control, &Key::control) > 0) return false;
  keys_.push_back({std::string(control), actions});
  note_change();
  return true;
}

void Controller::release(std::string_view control) {
  std::erase_if(keys_, [&](const Key& key) { return key.control == control; });
  note_change();
}

void Controller::point(const PointerEvent& event, std::span<const Pad> pads) {
  if (event.type != PointerEvent::Type::cancel) drag(event, pads);
  if (event.type != PointerEvent::Type::move) {
    const bool all_buttons = event.finger || event.type == PointerEvent::Type::cancel;
    std::erase_if(grips_, [&](const Grip& grip) {
      return grip.finger == event.finger && (all_buttons || grip.button == event.button);
    });
  }
  if (event.type == PointerEvent::Type::down) grip(event, pads);
  note_change(event.type == PointerEvent::Type::cancel);
}

void Controller::grip(const PointerEvent& event, std::span<const Pad> pads) {
  Grip grip{.finger = event.finger, .button = event.button, .position = event.position};
  if (const Pad* pad = pad_for(pads, event)) {
    grip.on_pad = true;
    if (event.button == PointerEvent::Button::primary) grip.actions = pad->action.bit();
  } else if (!event.finger || leading_grip() == nullptr) {
    grip.actions = actions_of(control_of(event.button));
    now_.pointer = event.position;
  } else {
    grip.actions = actions_of("Pinch");
  }
  grips_.push_back(grip);
}

void Controller::drag(const PointerEvent& event, std::span<const Pad> pads) {
  const float spread_before = spread();
  for (Grip& grip : grips_) {
    if (grip.finger != event.finger) continue;
    grip.position = event.position;
    // A thumb rocks from one direction to another without lifting. Off the pads, it keeps its hold.
    const Pad* pad = grip.on_pad && grip.finger ? pad_at(pads, event.position) : nullptr;
    if (pad != nullptr && pad->icon >= Icon::left && pad->icon <= Icon::down) {
      grip.actions = pad->action.bit();
    }
  }
  if (const float spread_now = spread(); spread_before > 0 && spread_now > 0) {
    zoom_ += std::log2(spread_now / spread_before);
  }

  const Grip* leader = leading_grip();
  if (!event.finger || (leader != nullptr && leader->finger == event.finger)) {
    now_.pointer = event.position;
  }
}

const Controller::Grip* Controller::leading_grip() const {
  const auto found = std::ranges::find(grips_, false, &Grip::on_pad);
  return found == grips_.end() ? nullptr : &*found;
}

float Controller::spread() const {
  const Grip* leader = leading_grip();
  for (const Grip& grip : grips_) {
    if (!grip.on_pad && &grip != leader) return length(grip.position - leader->position);
  }
  return 0;
}

void Controller::tilt(Vec2 stick) {
  const float reach = length(stick);
  const float live = std::clamp((reach - dead_zone) / (1 - dead_zone), 0.0F, 1.0F);
  const auto level = [&](float part) {
    return live > 0 ? std::round(part / reach * live * stick_levels) / stick_levels + 0.0F : 0;
  };
  stick_ = {level(stick.x), level(stick.y)};

  const std::array<std::pair<std::string_view, float>, 4> directions{
      {{"GamepadLeftStickLeft", -stick_.x},
       {"GamepadLeftStickRight", stick_.x},
       {"GamepadLeftStickDown", -stick_.y},
       {"GamepadLeftStickUp", stick_.y}}};
  for (const auto& [control, amount] : directions) {
    if (amount > stick_press) {
      press(control, actions_of(control));
    } else {
      release(control);
    }
  }
}

void Controller::release_all() {
  keys_.clear();
  grips_.clear();
  stick_ = {};
  note_change(true);
}

void Controller::skip_ahead() {
  unseen_ = {{.held = now_.held, .cancelled = seen_ & ~now_.held, .pointer = now_.pointer}};
  zoom_ = 0;
}

void Controller::note_change(bool cancelled) {
  std::uint32_t held = 0;
  for (const Key& key : keys_) held |= key.actions;
  for (const Grip& grip : grips_) held |= grip.actions;
  if (held == now_.held) return;
  const std::uint32_t ended = std::exchange(now_.held, held) & ~held;
  if (unseen_.size() == most_unseen) unseen_.erase(unseen_.begin());
  unseen_.push_back({.held = held, .cancelled = cancelled ? ended : 0, .pointer = now_.pointer});
}

Controller::Sample Controller::sample() {
  // A step takes as many changes as it can show, which is one for each action.
  Moment moment = now_;
  std::uint32_t changed = 0;
  std::uint32_t cancelled = 0;
  auto next = unseen_.begin();
  for (; next != unseen_.end() && ((next->held ^ seen_) & changed) == 0; ++next) {
    changed |= next->held ^ seen_;
    cancelled |= next->cancelled;
    seen_ = next->held;
    moment = *next;
  }
  unseen_.erase(unseen_.begin(), next);
  seen_ = moment.held;
  return {.controls = {.held = moment.held,
                       .stick = stick_,
                       .zoom = std::exchange(zoom_, 0.0F),
                       .cancelled = cancelled},
          .pointer = moment.pointer};
}

}  // namespace cairn::kit
