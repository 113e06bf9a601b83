// The layout of every public type. web/src/engine/{records,rule-calls}.ts have the other half.
#pragma once

#include "cairn/cairn.hpp"
#include "reflection.hpp"

namespace cairn::web {

CAIRN_PLAIN(Vec2);
CAIRN_PLAIN(CircleId);
CAIRN_PLAIN(ObstacleId);
CAIRN_PLAIN(LinkId);
CAIRN_PLAIN(JointId);

#include "bindings/record_list.hpp"

}  // namespace cairn::web
