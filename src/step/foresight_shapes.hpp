// The part of foresight for pairs in which a body is no circle.
#pragma once

#include <cstdint>
#include <optional>

#include "foresight.hpp"
#include "meeting.hpp"

namespace cairn {

/// Why a pair is being looked at.
enum class Cause : bool {
  path,    ///< One of them has a new or a fast one.
  struck,  ///< Their contact has left its hit to the impact stage.
};

/// For two bodies that may collide, whether or not they have a contact.
void foresee_shapes(const Outlook& outlook, BodyRef one, BodyRef other, Cause cause);

/// The walls and obstacles that a shaped body will run into.
void foresee_shape_and_scenery(const Outlook& outlook, BodyRef body, Cause cause);

/// All the bodies with which one has manifolds.
void foresee_shape_contacts(const Outlook& outlook, const Batch& batch, std::uint32_t body);

/// What the kernels have listed of a band's manifolds.
void foresee_manifolds(const Outlook& outlook, Batch& batch, std::uint32_t band);

/// How soon a body will touch a sleeper, if it does in its substep.
std::optional<double> time_to_sleeper(const Outlook& outlook, const Batch& batch,
                                      std::uint32_t body, std::uint32_t sleeper);

/// The meeting of the parties of a shaped hit at a time, as far as they touch.
Meeting meeting_of(const Outlook& outlook, const Hit& hit, double time);

/// The slot that holds the like of a shaped hit's normal, or `no_index`.
std::uint32_t slot_of(const Batches& batches, const Hit& hit);

}  // namespace cairn
