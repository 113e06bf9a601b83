// Changes to a model between steps. They take input that has been validated, wake what they affect,
// and expire the contacts that they outdate.
#pragma once

#include <cstdint>

#include "model.hpp"

namespace cairn {

CircleId add_circle(Model& model, const CircleOptions& options);
BodyId add_body(Model& model, const BodyOptions& options, SharedSolid solid);
/// Gives a body, which may have been a circle, a solid and a place for its own frame.
void reshape(Model& model, BodyId id, SharedSolid solid, Vec2 origin);
/// Puts a shaped body's own frame somewhere.
void set_pose(Model& model, std::uint32_t row, Vec2 origin, float angle);
/// Puts a circle or a shaped body somewhere by hand, unless it is there.
void set_position(Model& model, std::uint32_t row, Vec2 position);
void move_by(Model& model, std::uint32_t row, Precise2 move);
void remove_body(Model& model, CircleId id);
JointId add_joint(Model& model, const JointRecord& record);
void remove_joint(Model& model, JointId id);
void wake(Model& model, JointId id);

/// These two wake everything if they change anything.
void set_settings(Model& model, const Settings& settings);
void set_enclosure(Model& model, const Enclosure& enclosure);

/// Wakes a body's island if it sleeps, and restarts its own timer.
void wake(Model& model, std::uint32_t row);
void wake_all(Model& model);

void set_velocity(Model& model, std::uint32_t row, Vec2 velocity);
void set_spin(Model& model, std::uint32_t row, float spin);

/// Gives a row of the table, which has no set, its motion and a place among the newcomers.
void admit(Model& model, std::uint32_t row, Vec2 velocity);

/// Gives a body the marks that its traits call for, and wakes it.
void note_traits(Model& model, std::uint32_t row);

/// Whether a body, or the circle around a shaped one, is within a gap, in radii, of a one-way
/// obstacle that it collides with.
bool is_near_one_way(const Model& model, std::uint32_t row, float gap);

/// Does nothing unless the body is near a one-way obstacle.
void set_entry(Model& model, std::uint32_t row, Entry entry);

/// To follow a change to a body's position, radius or filter, or to the walls.
void note_placed(Model& model, std::uint32_t row);

/// For an obstacle that comes, goes or changes, or that moves for `duration` from now.
void disturb_near(Model& model, ObstacleId id, float duration = 0);

/// For an obstacle that has been added, or that has a new filter.
void note_appeared(Model& model, ObstacleId id);

/// Wakes what is near the obstacle as it was, and as it is to be. A new pose ends a `move_to`.
void replace_obstacle(Model& model, ObstacleId id, ObstacleRecord record);

void note_changed(Model& model, JointId id);

}  // namespace cairn
