// The functions that need no world.
#include "call.hpp"

namespace cairn::python {

void add_rule_calls(Calls& calls) {
  calls.add("sine", sine, {"angle"});
  calls.add("cosine", cosine, {"angle"});
  calls.add("atan2", overload<float, float>(cairn::atan2), {"y", "x"});
  calls.add("normalize", normalize, {"vector"});
  calls.add("body_where", overload<const Body&, Vec2>(where), {"body", "point"});
  calls.add("obstacle_where", overload<const Obstacle&, Vec2>(where), {"obstacle", "point"});
  calls.add("chain_of", chain_of, {"arc"});
  calls.add("convex_pieces", convex_pieces, {"polygon"});

  calls.add("rebound", rebound, {"speed", ""});
  calls.add("bounce", bounce, {"entity", "bounds", ""});
  calls.add("clamp_x", clamp_x, {"x", "radius", "bounds"});
  calls.add("integrate", integrate, {"entity", "acceleration", "dt"});
  calls.add("settle", settle, {"entity", "dt", ""});
  calls.add("overlap", overlap, {"a", "b"});
  calls.add("resolve",
            [](Entity a, Entity b, BounceRule rule) {
              const auto [first, second] = resolve(a, b, rule);
              return std::array{first, second};
            },
            {"a", "b", ""});
  calls.add("merge", merge, {"a", "b", "kind", "radius"});
  calls.add("loosely_equals", loosely_equals, {"a", "b", "tolerance"});
}

}  // namespace cairn::python
