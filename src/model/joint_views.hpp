// Joints and links between the caller's terms and the solver's.
#pragma once

#include "model.hpp"

namespace cairn {

/// As callers see it. The default handle is the world.
Placement placement_of(const BodyTable& bodies, BodyId id);

/// These take options that have been validated.
JointRecord record_of(const BodyTable& bodies, const JointOptions& options);
JointRecord record_of(const BodyTable& bodies, const LinkOptions& options);

/// Enough of the options of a record to validate it.
JointOptions joint_options_of(const JointRecord& record);

Joint joint_view(const Model& model, JointId id);
Link link_view(const Model& model, JointId id);

}  // namespace cairn
