#include "sandbox/assembly.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <utility>

namespace cairn::games::sandbox {

Assembly assembly_of(const World& world, BodyId id) {
  using Edge = std::pair<BodyId, std::optional<BodyId>>;
  std::vector<Edge> edges;
  for (const Joint& joint : world.joints()) {
    if (joint.type == JointType::grab) continue;
    edges.emplace_back(joint.a, joint.b);
    if (joint.b) edges.emplace_back(*joint.b, joint.a);
  }
  std::ranges::sort(edges);

  Assembly assembly{.members = {id}};
  std::set<BodyId> seen{id};
  for (std::size_t next = 0; next < assembly.members.size(); ++next) {
    const BodyId member = assembly.members[next];
    assembly.mass += world.circle(member).value().mass;
    for (const auto& [from, to] : std::ranges::equal_range(edges, member, {}, &Edge::first)) {
      if (!to) {
        assembly.anchored = true;
      } else if (seen.insert(*to).second) {
        assembly.members.push_back(*to);
      }
    }
  }
  return assembly;
}

}  // namespace cairn::games::sandbox
