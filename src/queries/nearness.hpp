// What one body touches. Places say what is near. The contacts add the force, and tell what a body
// is only passing through.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cairn/events.hpp"
#include "model.hpp"
#include "tuning.hpp"

namespace cairn {

/// It takes more to begin touching than to go on, so a pair on the border does not flicker.
enum class Closeness : std::uint8_t { apart, near, touching };

struct Nearness {
  Contact contact;
  Closeness closeness = Closeness::apart;
};

/// The gap is in radii, and so is its widening in a step at the present velocities. What has just
/// bounced off is gone already, even if it has not got far.
Closeness judge(double gap, double widening, bool loaded, bool closed);

/// These add what is not apart from a body, in no order. An obstacle comes once for each of its
/// features, and `surfaces` is working space.
void add_near_bodies(const Model& model, std::uint32_t row, std::vector<Nearness>& found);
void add_near_scenery(const Model& model, std::uint32_t row, std::vector<Surface>& surfaces,
                      std::vector<Nearness>& found);

/// One for each party that touches it, in ascending order.
std::vector<Contact> contacts_of(const Model& model, std::uint32_t row);

/// For two bodies that may collide. `state` is their contact's, if they have one.
Closeness closeness_of(const Model& model, std::uint32_t row, std::uint32_t other,
                       const std::optional<ContactState>& state);

/// The same for a wall.
Closeness closeness_of(const Model& model, std::uint32_t row, Side side, bool loaded);

/// Whether a body is partway through a one-way obstacle.
bool is_passing_through(const Model& model, std::uint32_t row);

/// Whether the pair rule has let two bodies pass through each other.
bool is_let_through(const Model& model, std::uint32_t row, std::uint32_t other);

/// Whether a surface stops a body whose outline has this clearance from it.
bool is_stopped_by(const Model& model, std::uint32_t row, Surface surface, Clearance clearance);

/// Whether the one-way obstacles that a body is on are to go on bearing it if it grows or turns.
inline bool is_borne(const Model& model, std::uint32_t row) {
  return model.bodies[row].entry != Entry::dropping && !is_passing_through(model, row);
}

}  // namespace cairn
