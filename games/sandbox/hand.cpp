#include "sandbox/hand.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>
#include <vector>

#include "cairn/inspect/measure.hpp"
#include "sandbox/assembly.hpp"
#include "sandbox/controls.hpp"

namespace cairn::games::sandbox {
namespace {

/// The hand can speed up what it holds by this many views a second squared. With less it lags and
/// overshoots; with more it crushes things against obstacles.
constexpr float views_of_strength = 60;
/// On top of that, it can lift this many times the weight of what it holds.
constexpr float weights_of_strength = 10;
/// What is held loses its spin in about this many seconds. With less it cannot turn aside from what
/// it meets; with more it whirls out from under the pointer.
constexpr float steadying_time = 0.1F;

/// The nearest place where a rectangle about that place is not past a closed wall.
Vec2 inside_walls(const World& world, Vec2 place, Bounds extent) {
  const Bounds room = inspect::inside_walls(world);
  const Vec2 low = room.min - extent.min;
  const Vec2 high = room.max - extent.max;
  return {std::max(std::min(place.x, high.x), low.x), std::max(std::min(place.y, high.y), low.y)};
}

/// What can be moved as one with a circle or body, itself included, and leave every joint shut.
std::vector<BodyId> free_with(const World& world, BodyId id) {
  Assembly assembly = assembly_of(world, id);
  if (assembly.anchored) return {};
  return std::move(assembly.members);
}

}  // namespace

std::optional<Vec2> place_to_add(const World& world, Vec2 point, Bounds extent) {
  if (inside_walls(world, point, {}) != point) return std::nullopt;
  return inside_walls(world, point, extent);
}

std::optional<BodyId> body_near(const World& world, Vec2 point, float reach) {
  const auto gap = [&](const Party& party) {
    const Circle circle = world.circle(std::get<BodyId>(party)).value();
    return length(circle.position - point) - circle.radius;
  };
  // The gap is only rough for a body, so it chooses only among those that are truly there.
  for (const float radius : {0.0F, reach}) {
    const Result<std::vector<Party>> found = world.find(Disc{point, radius}, {.obstacles = false});
    if (!found || found.value().empty()) continue;
    return std::get<BodyId>(std::ranges::min(found.value(), {}, gap));
  }
  return std::nullopt;
}

Hand::Hand(const Body& body, Vec2 pointer, float scale)
    : held_(body.id),
      start_(pointer),
      grip_(where(Body{.angle = -body.angle}, pointer - body.position)),
      scale_(scale) {
  trail_.fill(pointer);
}

void Hand::follow(const World& world, Vec2 pointer) {
  if (!world.contains(held_)) return;
  Body body = world.body(held_).value();
  body.position -= where(body, grip_);
  moved_ = moved_ || pointer != start_;
  std::shift_right(trail_.begin(), trail_.end(), 1);
  trail_.front() = inside_walls(world, pointer, inspect::extent(body));
}

Status Hand::add_grab(World& world, const Body& body) {
  const float acceleration =
      views_of_strength * scale_ + weights_of_strength * length(world.gravity());
  const Result<JointId> grab =
      world.add_joint({.type = JointType::grab,
                       .a = held_,
                       .point = where(body, grip_),
                       .motor = Motor{.strength = assembly_of(world, held_).mass * acceleration}});
  if (!grab) return grab.error();
  grab_ = grab.value();
  return {};
}

Status Hand::pull(World& world) {
  if (!world.contains(held_)) return {};
  const Body body = world.body(held_).value();
  if (!world.contains(grab_)) {
    if (Status added = add_grab(world, body); !added) return added;
  }
  const float kept = std::exp(-world.step_duration() / steadying_time);
  if (Status steadied = world.set_spin(held_, body.spin * kept); !steadied) return steadied;
  return world.move_to(grab_, trail_.front());
}

Status Hand::carry(World& world) const {
  if (!moved_ || !world.contains(held_)) return {};
  const Vec2 shift = trail_.front() - where(world.body(held_).value(), grip_);
  Status status = world.contains(grab_) ? world.move_to(grab_, trail_.front()) : Status{};
  for (const BodyId id : free_with(world, held_)) {
    if (status) status = world.set_position(id, world.body(id).value().position + shift);
  }
  return status;
}

Status Hand::release(World& world) const {
  Status status = world.contains(grab_) ? world.remove(grab_) : Status{};
  if (!moved_ || !world.contains(held_)) return status;
  const float time = static_cast<float>(trail_.size() - 1) / ticks_a_second;
  const Vec2 gain = (trail_.front() - trail_.back()) / time - world.circle(held_).value().velocity;
  for (const BodyId id : free_with(world, held_)) {
    if (status) status = world.set_velocity(id, world.circle(id).value().velocity + gain);
  }
  return status;
}

}  // namespace cairn::games::sandbox
