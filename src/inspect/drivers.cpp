#include "drivers.hpp"

#include <algorithm>
#include <cstddef>
#include <variant>

#include "outline.hpp"

namespace cairn::inspect {
namespace {

/// Reading an obstacle copies its shape, so a chain is read one step less often for each so many
/// points. With more, a long chain costs more than a step; with fewer, its start is noticed later.
constexpr std::size_t points_per_step = 4096;

/// Whatever touches a circle is within this many radii of its centre.
constexpr float touching_radii = 1.1F;

}  // namespace

bool Drivers::is_moving(const World& world, const Party& party) {
  const ObstacleId* id = std::get_if<ObstacleId>(&party);
  if (id == nullptr || !world.contains(*id)) return false;
  if (id->index >= readings_.size()) readings_.resize(id->index + std::size_t{1});
  Reading& reading = readings_[id->index];
  if (reading.id != *id || reading.last_step < world.step_count()) {
    const Obstacle obstacle = world.obstacle(*id).value();
    const Chain* chain = std::get_if<Chain>(&obstacle.shape);
    const std::size_t points = chain != nullptr ? chain->points.size() : 0;
    reading = {*id, is_driven(obstacle), world.step_count() + points / points_per_step};
  }
  return reading.moving;
}

std::optional<ObstacleId> Drivers::touching(const World& world, const Circle& circle) {
  const auto moves = [&](const Party& party) { return is_moving(world, party); };
  // A circle's contacts cost more to list, so they are asked for only beside something that moves.
  if (world.is_circle(circle.id)) {
    const auto near =
        world.find(Disc{circle.position, touching_radii * circle.radius}, {.circles = false});
    if (!near || std::ranges::none_of(near.value(), moves)) return std::nullopt;
  }

  const std::vector<Contact> contacts = world.contacts(circle.id).value();
  const auto driver = std::ranges::find_if(contacts, moves, &Contact::other);
  if (driver == contacts.end()) return std::nullopt;
  return std::get<ObstacleId>(driver->other);
}

}  // namespace cairn::inspect
