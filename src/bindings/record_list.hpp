// The members of every public type, for the bindings to other languages. Whoever includes this
// defines CAIRN_RECORD and CAIRN_ENUM so that a list that leaves out a member does not compile.
// It may be included more than once, in any namespace within `cairn`.

CAIRN_ENUM(ErrorCode, not_finite, not_positive, out_of_range, inverted_bounds, stale_handle,
           unsupported, inside_step, malformed, bad_shape, conflict, too_new);
CAIRN_RECORD(Error, code, field, message);

CAIRN_RECORD(Bounds, min, max);
CAIRN_RECORD(Material, restitution, friction, rolling_resistance, absorbs);
CAIRN_RECORD(Filter, layers, mask);

CAIRN_RECORD(CircleOptions, position, radius, velocity, angle, spin, density, kind, material,
             filter, user, gravity_scale, drag, lock_rotation, report_contacts, roll);
CAIRN_RECORD(Circle, id, position, radius, velocity, angle, spin, density, mass, kind, material,
             asleep, filter, user, gravity_scale, drag, lock_rotation, report_contacts, roll);

CAIRN_RECORD(Box, min, max, radius);
CAIRN_RECORD(Segment, from, to, radius);
CAIRN_RECORD(Disc, center, radius);
CAIRN_RECORD(Polygon, points, radius);
CAIRN_RECORD(Chain, points, radius, loop);
CAIRN_RECORD(Arc, center, radius, from, to, thickness);
CAIRN_ENUM(Falloff, none, inverse, inverse_square);
CAIRN_RECORD(Field, gravity, attraction, falloff, drag, wind, density, sliding_friction,
             rolling_friction);
CAIRN_RECORD(ObstacleOptions, shape, velocity, spin, material, pivot, one_way, sensor, filter, user,
             position, angle, surface_speed, kick, field);
CAIRN_RECORD(Obstacle, id, shape, position, angle, velocity, spin, material, pivot, one_way, sensor,
             filter, user, surface_speed, kick, field);

CAIRN_RECORD(Part, shape, density, material);
CAIRN_RECORD(BodyOptions, position, shape, parts, velocity, angle, spin, density, kind, material,
             filter, user, gravity_scale, drag, lock_rotation, report_contacts);
CAIRN_RECORD(Body, id, position, parts, center, velocity, angle, spin, density, mass, inertia, kind,
             material, asleep, filter, user, gravity_scale, drag, lock_rotation, report_contacts);

CAIRN_ENUM(LinkType, rod, rope, spring);
CAIRN_RECORD(LinkOptions, type, a, b, length, frequency, damping, user, a_point, b_point);
CAIRN_RECORD(Link, id, type, a, b, length, frequency, damping, user, tension, a_point, b_point,
             jammed);

CAIRN_ENUM(JointType, hinge, slider, weld, wheel, grab);
CAIRN_RECORD(JointLimits, low, high);
CAIRN_RECORD(Motor, speed, strength);
CAIRN_RECORD(Spring, frequency, damping);
CAIRN_RECORD(JointOptions, type, a, b, point, axis, limits, motor, spring, break_force,
             break_torque, collide, user);
CAIRN_RECORD(Joint, id, type, a, b, point, b_point, axis, limits, motor, spring, break_force,
             break_torque, collide, user, angle, travel, force, torque, jammed);

CAIRN_ENUM(Side, left, right, bottom, top);
CAIRN_RECORD(Impact, circle, other, speed, point, normal);
CAIRN_RECORD(Contact, circle, other, point, normal, force);
CAIRN_RECORD(Touch, circle, other);
CAIRN_RECORD(Visit, sensor, circle);
CAIRN_RECORD(Merge, first, second, child);
CAIRN_RECORD(Refusal, first, second, error);
CAIRN_RECORD(Events, impacts, merges, refusals, slept, woke, began, ended, entered, left, lost,
             broke);

CAIRN_ENUM(PairAction, bounce, pass, consume);
CAIRN_RECORD(PairOutcome, action, replacement, body);
CAIRN_ENUM(LastTier, bounce, vanish, wrap);
CAIRN_RECORD(Tiers, radii, last, parts, keep_user);
CAIRN_RECORD(PairFilter, one, other, same_kind);

CAIRN_RECORD(QueryFilter, mask, circles, obstacles, sensors, walls, ignore, layers);
CAIRN_RECORD(Cast, from, to, radius);
CAIRN_RECORD(CastHit, other, fraction, position, point, normal, velocity);

CAIRN_RECORD(Launch, circle, velocity, spin);
CAIRN_RECORD(AimOptions, steps, hits);
CAIRN_RECORD(ShotImpact, step, impact);
CAIRN_RECORD(ShotMerge, step, merge);
CAIRN_RECORD(ShotVisit, step, visit);
CAIRN_RECORD(Trajectory, path, impacts, merges, entered, left);

CAIRN_RECORD(Mover, circle, slope_limit, gravity_scale, memory, step_height, strength);
CAIRN_RECORD(Steering, speed, acceleration, jump, rise_limit, fall_limit, drop);
CAIRN_RECORD(Ground, other, point, normal, velocity);
CAIRN_RECORD(Crush, other, point, normal, depth);

CAIRN_ENUM(Wall, bounce, stop, open);
CAIRN_RECORD(Walls, left, right, bottom, top);
CAIRN_RECORD(WorldOptions, gravity, bounds, walls, material, hz, impact_velocity, sleep, threads,
             instruction_set, profile, y_down);
CAIRN_RECORD(Blast, center, radius, impulse, mask);
CAIRN_RECORD(StageTime, name, seconds);
CAIRN_RECORD(Profile, stages, steps, substeps, searches, contacts, impacts);

CAIRN_RECORD(Entity, position, velocity, radius, kind, resting_time);
CAIRN_RECORD(Axis, position, velocity);
CAIRN_RECORD(BounceRule, restitution, genuine_impact_velocity);
CAIRN_RECORD(SettleRule, damping, sleep_disturbance_velocity, sleep_duration,
             rest_velocity_threshold);
