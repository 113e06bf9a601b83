#include "sandbox/workshop.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cairn/inspect/measure.hpp"
#include "sandbox/region.hpp"

namespace cairn::games::sandbox {
namespace {

/// How long Step or Rewind is held before it repeats. Any shorter, and a tap takes two steps.
constexpr int repeat_delay = kit::steps_in(0.3F, ticks_a_second);
/// A held Step repeats after this many ticks, which is slow motion.
constexpr int repeat_interval = 4;
/// How far from a thing the pointer still takes it, as a share of the camera's extent.
constexpr float pointer_reach = 0.012F;
// What a key does to the camera in a tick: a share of its extent, and doublings.
constexpr float key_pan = 1 / ticks_a_second;
constexpr float key_zoom = 2 / ticks_a_second;

double seconds_spent(const World& world) {
  double seconds = 0;
  for (const StageTime& stage : world.profile().stages) seconds += stage.seconds;
  return seconds;
}

/// The y of a step up the screen.
float up_in(const World& world) { return world.y_down() ? -1 : 1; }

/// The rectangle around what the player adds, if that were at the origin.
Bounds extent_of(const CircleOptions& newcomer, Stock stock, float up) {
  return inspect::extent({.parts = {{.shape = shape_of(stock, newcomer.radius, up)}}});
}

void count_while(bool held, kit::Stopwatch& stopwatch) {
  if (held) {
    stopwatch.tick();
  } else {
    stopwatch.reset();
  }
}

}  // namespace

Workshop::Workshop(std::shared_ptr<const Setup> setup, Switches switches)
    : setup_(std::move(setup)),
      timeline_(setup_->start),
      camera_(setup_->home),
      pace_(world().options().hz),
      switches_(switches) {}

void Workshop::tick(const kit::Input& input) {
  flip_switches(input);
  take_hold(input);
  erase(input);
  turn_to_pinch(input);
  drag(input);
  move_camera(input);
  move_time(input);
}

void Workshop::flip_switches(const kit::Input& input) {
  const auto flip = [&](Action action, bool& on) {
    if (input.pressed(action)) on = !on;
  };
  flip(Action::pause, switches_.paused);
  flip(Action::adding, switches_.adding);
  flip(Action::erasing, switches_.erasing);
  flip(Action::contacts, switches_.contacts);
  flip(Action::velocities, switches_.velocities);
  flip(Action::sleep, switches_.sleep);
  if (input.pressed(Action::stock)) switches_.stock = after(switches_.stock);
  if (input.pressed(Action::adding)) switches_.erasing = false;
  if (input.pressed(Action::erasing)) switches_.adding = false;
}

// ---- The pointer

void Workshop::take_hold(const kit::Input& input) {
  const Vec2 pointer = input.pointer();
  const bool grabs = input.pressed(Action::grab);
  std::optional<BodyId> taken;
  if (grabs) taken = under(pointer);
  std::optional<Vec2> place;
  if (input.pressed(Action::add) || (grabs && !taken && switches_.adding)) {
    place = place_to_add(world(), pointer,
                         extent_of(setup_->newcomer, switches_.stock, up_in(world())));
  }
  if (!taken && !place) {
    if (grabs || input.pressed(Action::pan)) anchor_ = pointer;
    return;
  }

  if (hold_) note(hold_->hand.release(timeline_.edit()));
  Timeline::Present before = timeline_.present();
  if (place) {
    const Result<BodyId> added = add_newcomer(*place);
    if (!added) return note(added.error());
    taken = added.value();
  }
  hold_ = Hold{Hand(world().body(*taken).value(), pointer, camera_.extent()), std::move(before)};
  // The hold outlasts what it erases, so that a pinch can bring that back.
  if (!place && switches_.erasing) note(timeline_.edit().remove(*taken));
}

std::optional<BodyId> Workshop::under(Vec2 pointer) const {
  return body_near(world(), pointer, pointer_reach * camera_.extent());
}

Result<BodyId> Workshop::add_newcomer(Vec2 place) {
  CircleOptions circle = setup_->newcomer;
  circle.position = place;
  if (switches_.stock == Stock::circle) return timeline_.edit().add(circle);
  return timeline_.edit().add_body(body_like(circle, switches_.stock, up_in(world())));
}

void Workshop::erase(const kit::Input& input) {
  if (!input.pressed(Action::erase)) return;
  const BodyId doomed = hold_ ? held() : under(input.pointer()).value_or(BodyId{});
  if (world().contains(doomed)) note(timeline_.edit().remove(doomed));
}

/// A pinch starts as one finger, so the second takes back whatever the first has done.
void Workshop::turn_to_pinch(const kit::Input& input) {
  if (!hold_ || !input.down(Action::pinch)) return;
  timeline_.return_to(std::move(hold_->before));
  hold_.reset();
  anchor_ = input.pointer();
}

void Workshop::drag(const kit::Input& input) {
  if (!hold_) return;
  Hand& hand = hold_->hand;
  hand.follow(world(), input.pointer());
  if (switches_.paused) note(hand.carry(timeline_.edit()));
  if (input.down(Action::grab) || input.down(Action::add)) return;
  note(hand.release(timeline_.edit()));
  hold_.reset();
}

void Workshop::move_camera(const kit::Input& input) {
  if (anchor_) camera_.pan(*anchor_ - input.pointer());
  camera_.zoom(input.zoom(), anchor_.value_or(input.pointer()));
  if (!input.down(Action::grab) && !input.down(Action::pan)) anchor_.reset();

  const Vec2 way{input.axis(Action::left, Action::right),
                 input.axis(Action::down, Action::up) * up_in(world())};
  camera_.pan(way * (key_pan * camera_.extent()));
  camera_.zoom(input.axis(Action::zoom_out, Action::zoom_in) * key_zoom, camera_.center());
  if (input.pressed(Action::fit)) camera_ = Camera(region_for(world(), setup_->home));
  if (input.pressed(Action::restart)) {
    camera_ = Camera(setup_->home);
    anchor_.reset();
  }
}

// ---- Time

void Workshop::move_time(const kit::Input& input) {
  count_while(input.down(Action::step), stepping_);
  count_while(input.down(Action::rewind), rewinding_);
  if (input.down(Action::step) || input.down(Action::rewind)) switches_.paused = true;
  if (input.pressed(Action::pause) || input.pressed(Action::step)) message_.clear();
  if (input.pressed(Action::restart) || input.down(Action::rewind)) {
    hold_.reset();
    message_.clear();
    last_failure_.clear();
  }

  const int held = stepping_.steps();
  if (input.pressed(Action::restart)) {
    timeline_.restart();
  } else if (input.down(Action::rewind)) {
    rewind();
  } else if (held == 1 || (held > repeat_delay && held % repeat_interval == 0)) {
    take_steps(1);
    pace_.publish();
  } else if (!switches_.paused) {
    pace_.set_hz(world().options().hz);
    take_steps(pace_.tick());
  }
}

/// A tap goes back a step. A hold goes back in real time, and twice as fast with each second.
void Workshop::rewind() {
  const int held = rewinding_.steps();
  if (held == 1) {
    rewind_mark_ = static_cast<double>(world().step_count()) - 1;
  } else if (held > repeat_delay) {
    const float doublings = static_cast<float>(held - repeat_delay) / ticks_a_second;
    rewind_mark_ -= double{world().options().hz / ticks_a_second * std::exp2(doublings)};
  }
  rewind_mark_ = std::max(rewind_mark_, 0.0);
  note(timeline_.rewind_to(static_cast<std::uint64_t>(std::ceil(rewind_mark_))));
}

void Workshop::take_steps(int steps) {
  const double before = seconds_spent(world());
  int taken = 0;
  while (taken < steps) {
    if (hold_) note(hold_->hand.pull(timeline_.edit()));
    const Status acted = timeline_.step();
    ++taken;
    if (acted || acted.error().message == last_failure_) continue;
    last_failure_ = acted.error().message;
    note(acted);
    switches_.paused = true;
    break;
  }
  pace_.spend(taken, seconds_spent(world()) - before);
}

void Workshop::note(const Status& status) {
  if (!status) message_ = status.error().message;
}

}  // namespace cairn::games::sandbox
