// How much of one hull lies in another.
#pragma once

#include "hull.hpp"

namespace cairn {

struct Portion {
  double area = 0;
  Precise2 moment;  ///< The area × its centre.
};

/// A curve is taken as sixteen sides to the turn, so compare a portion with this, and not with the
/// true area.
Portion whole_of(const Hull& hull);

/// The part of `hull` that is within `region`.
Portion portion_within(const Hull& hull, const Hull& region);

}  // namespace cairn
