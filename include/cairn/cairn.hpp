// The whole public API of the engine.
#pragma once

// IWYU pragma: begin_exports
#include "cairn/aim.hpp"
#include "cairn/body.hpp"
#include "cairn/circle.hpp"
#include "cairn/events.hpp"
#include "cairn/field.hpp"
#include "cairn/filter.hpp"
#include "cairn/joint.hpp"
#include "cairn/link.hpp"
#include "cairn/math.hpp"
#include "cairn/mover.hpp"
#include "cairn/obstacle.hpp"
#include "cairn/pair_rule.hpp"
#include "cairn/profile.hpp"
#include "cairn/query.hpp"
#include "cairn/result.hpp"
#include "cairn/rules.hpp"
#include "cairn/shape.hpp"
#include "cairn/snapshot.hpp"
#include "cairn/world.hpp"
// IWYU pragma: end_exports
