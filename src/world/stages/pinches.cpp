#include "stages/pinches.hpp"

#include <algorithm>
#include <cmath>

#include "paths.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// In speeds of the obstacle. A clean hit gives 2, so less would dull a flipper beside a wall.
constexpr float fastest_squirt = 3;

/// The cosine between two normals below which their surfaces face each other. Nearer -1, and a
/// pocket is missed; nearer 0, and a ball beside a wall counts as pinched.
constexpr float facing = -0.5F;

/// A force beyond twice what would bring everything to the obstacle's speed in this many seconds,
/// and bear it too, is a crush. Longer, and a shoved crowd is soft; shorter, and a crushed one
/// bursts.
constexpr float shoving_time = 0.1F;

float squared_speed(const Motion& motion) {
  return std::max(dot(motion.velocity, motion.velocity), motion.rim_speed * motion.rim_speed);
}

}  // namespace

void Pinches::survey(float acceleration) {
  speeds_.clear();
  clusters_.clear();
  const Surfaces& surfaces = contents_.surfaces;
  if (surfaces.driven().empty()) return;

  double fastest = 0;
  for (const Ghost& ghost : arena_.ghosts) {
    if (!ghost.simple) fastest = std::max(fastest, surfaces.owner(ghost.surface).top_speed());
  }
  if (fastest == 0) return;
  safe_speed_ = fastest_squirt * static_cast<float>(fastest);
  free_gain_ = acceleration * contents_.settings.step_duration;
  honest_acceleration_ = 2 * (acceleration + static_cast<float>(fastest) / shoving_time);
  speeds_.resize(arena_.circle_count);
  std::ranges::transform(std::span(arena_.bodies.motion).first(arena_.circle_count),
                         speeds_.begin(), squared_speed);
}

float Pinches::highest_useful_rate(float depth_limit) const {
  float softest = 0;
  for (const Form& form : std::span(arena_.bodies.form).first(arena_.circle_count)) {
    softest = std::max(softest, form.inverse_mass / form.radius);
  }
  // Between two of the softest circles, the reduced mass is half of either.
  const double force = double{arena_.total_mass} * honest_acceleration_;
  const double rate = std::sqrt(2 * force * softest / (tuning::stiffness * depth_limit));
  return static_cast<float>(std::min<double>(rate, tuning::highest_substep_rate));
}

void Pinches::restrain(std::span<const std::uint32_t> bodies, Substep substep) {
  for (const std::uint32_t body : bodies) {
    if (body < speeds_.size()) restrain(body, substep);
  }
}

void Pinches::restrain_all(Substep substep) {
  for (std::uint32_t body = 0; body < speeds_.size(); ++body) restrain(body, substep);
}

inline void Pinches::restrain(std::uint32_t body, Substep substep) {
  const Motion motion = arena_.bodies.motion[body];
  if (squared_speed(motion) <= std::max(safe_speed_ * safe_speed_, speeds_[body])) return;
  if (clusters_.empty()) {
    form_clusters();
    mark_pinched_clusters();
  }
  const Cluster& cluster = cluster_of(body);
  if (!cluster.pinched) return;

  const float ceiling =
      std::max({safe_speed_, cluster.top_speed, std::sqrt(speeds_[body]) + free_gain_});
  const float speed = length(motion.velocity);
  apply({.velocity = speed > ceiling ? motion.velocity * (ceiling / speed - 1) : Vec2{},
         .rim_speed = std::clamp(motion.rim_speed, -ceiling, ceiling) - motion.rim_speed},
        arena_.bodies, body, 0, substep);
}

void Pinches::form_clusters() {
  for (std::uint32_t body = 0; body < arena_.circle_count; ++body) {
    clusters_.push_back({.parent = body, .top_speed = std::sqrt(speeds_[body])});
  }
  for (const Edge& edge : arena_.contacts.edges) {
    if (arena_.is_ghost(edge.b)) continue;
    Cluster& kept = cluster_of(edge.a);
    Cluster& joined = cluster_of(edge.b);
    kept.top_speed = std::max(kept.top_speed, joined.top_speed);
    joined.parent = kept.parent;
  }
}

/// A cluster is pinched if some other surface faces the one that pushes it hardest, and is slower.
void Pinches::mark_pinched_clusters() {
  const Surfaces& surfaces = contents_.surfaces;
  const auto for_each_surface = [&](auto visit) {
    for (const Ghost& ghost : arena_.ghosts) {
      if (ghost.passage != Passage::barred) continue;
      const Precise2 center = arena_.position(ghost.circle);
      const float radius = arena_.bodies.form[ghost.circle].radius;
      const auto [distance, normal, flat] = surfaces.clearance(ghost.surface, center, radius);
      Cluster& cluster = cluster_of(ghost.circle);
      // One that has been forced through a thin obstacle is no longer between two surfaces.
      if (surfaces.is_driven(ghost.surface) && distance < (1 - tuning::buried_depth) * radius) {
        cluster.pinched = true;
      }
      visit(cluster,
            ghost.surface < first_piece ? no_index : surfaces.piece(ghost.surface).obstacle,
            rounded(normal), surfaces.motion(ghost.surface, center).velocity);
    }
  };
  for_each_surface([](Cluster& cluster, std::uint32_t obstacle, Vec2 normal, Vec2 velocity) {
    if (dot(velocity, normal) <= cluster.thrust) return;
    cluster.thrust = dot(velocity, normal);
    cluster.direction = normal;
    cluster.pusher = obstacle;
  });
  for_each_surface([](Cluster& cluster, std::uint32_t obstacle, Vec2 normal, Vec2 velocity) {
    if (obstacle != cluster.pusher && dot(normal, cluster.direction) < facing &&
        dot(velocity, cluster.direction) < cluster.thrust) {
      cluster.pinched = true;
    }
  });
}

}  // namespace cairn
