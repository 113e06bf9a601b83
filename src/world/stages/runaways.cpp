#include "stages/runaways.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

#include "calls/validation.hpp"

namespace cairn {
namespace {

/// In radii. Farther from the origin, neighbouring floats are more than a radius apart.
constexpr float longest_fall = 1U << 24U;

/// False for a NaN too.
bool within(float value, float limit) { return std::abs(value) <= limit; }
bool within(Vec2 v, float limit) { return within(v.x, limit) && within(v.y, limit); }

}  // namespace

void Runaways::stop(Machine& machine) {
  // A quick test, which only bodies that are well within every range pass.
  std::atomic<bool> suspicious = false;
  arena_.contacts.for_each_group(machine.workers, [&](std::uint32_t group) {
    const Group& band = arena_.contacts.groups[group];
    if (!machine.kernels.all_within(arena_.bodies, band, longest_fall / 2, largest_quantity)) {
      suspicious = true;
    }
  });
  stopped_.clear();
  ends_.clear();
  if (!suspicious) return;

  for (std::uint32_t body = 0; body < arena_.circle_count; ++body) {
    if (is_out_of_range(body) || has_fallen_for_good(body)) stop_with_links(body);
  }
  if (stopped_.empty()) return;
  release_contacts();
  std::erase_if(events_.impacts, [](const Impact& impact) {
    return !std::isfinite(impact.speed + dot(impact.point, impact.normal));
  });
}

bool Runaways::is_out_of_range(std::uint32_t body) const {
  const Form& form = arena_.bodies.form[body];
  const Shift& shift = arena_.bodies.shift[body];
  const Motion& motion = arena_.bodies.motion[body];
  const float fastest_rim = largest_quantity * form.radius;
  return !(within(form.anchor + shift.offset, largest_quantity) &&
           within(motion.velocity, largest_quantity) && within(motion.rim_speed, fastest_rim) &&
           within(shift.rim_turn, fastest_rim));
}

/// Depth alone would stop a circle that was put far away, and speed alone a bullet.
bool Runaways::has_fallen_for_good(std::uint32_t body) const {
  const Motion& motion = arena_.bodies.motion[body];
  const Precise2 pull = precise(contents_.settings.gravity) * motion.gravity_scale;
  const double strength = length(pull);
  const double way = double{longest_fall} * arena_.bodies.form[body].radius;
  const Precise2 position = arena_.position(body);
  if (dot(position, pull) <= way * strength) return false;

  const double speed = dot(precise(motion.velocity), pull) / strength;
  const std::optional<Bounds> bounds = contents_.surfaces.enclosure.bounds();
  return speed > std::sqrt(2 * strength * way) &&
         !(bounds && intersect(*bounds, around(rounded(position), 0)));
}

/// Linked circles can only sleep together.
void Runaways::stop_with_links(std::uint32_t body) {
  stopped_.resize(arena_.bodies.size());
  const std::size_t first = events_.lost.size();
  put_back(body);
  Links& links = contents_.links;
  for (std::size_t at = first; at < events_.lost.size(); ++at) {
    const CircleId id = events_.lost[at];
    for (auto link = links.first_of(id); link != no_index; link = links.next_of(id, link)) {
      LinkRecord& record = links[link];
      if (!record.is_fixed()) {
        put_back(arena_.body_of(circles_, circles_.row(record.circles[1 - record.end_of(id)])));
      }
      relax(record);
    }
  }
  if (events_.lost.size() > first) ends_.push_back(size32(events_.lost));
}

void Runaways::put_back(std::uint32_t body) {
  if (stopped_[body]) return;
  stopped_[body] = true;
  const auto [id, row] = arena_.identities[body];
  Bodies& bodies = arena_.bodies;
  bodies.form[body].anchor =
      contents_.surfaces.enclosure.confine(circles_.positions[row], circles_.radii[row]);
  bodies.shift[body] = {.offset{}, .leash = bodies.shift[body].leash};
  bodies.motion[body] = {.velocity{}, .gravity_scale = bodies.motion[body].gravity_scale};
  bodies.trial[body] = {};
  if (arena_.is_guest(body)) return;
  circles_.restart_timer(row);
  events_.lost.push_back(id);
}

void Runaways::relax(LinkRecord& link) const {
  const auto place = [&](CircleId id) { return circles_.positions[circles_.row(id)]; };
  link.tie.rest =
      length((link.is_fixed() ? link.point : place(link.circles[1])) - place(link.circles[0]));
  link.tie.tension = 0;
  link.tie.force = {};
}

void Runaways::release_contacts() {
  Contacts& contacts = arena_.contacts;
  for (const auto [a, b, contact] : contacts.edges) {
    if (!stopped_[a] && !stopped_[b]) continue;
    contacts.release(contact);
    contacts.at(&BatchNotes::pressing_speed, contact) = 0;
  }
}

bool Runaways::put_to_sleep() {
  std::uint32_t at = 0;
  for (const std::uint32_t end : ends_) {
    const std::uint32_t island = contents_.islands.open(1);
    for (; at < end; ++at) {
      const std::uint32_t row = circles_.row(events_.lost[at]);
      contents_.islands.add(island, circles_, row);
      arena_.retire(circles_.bodies[row], circles_);
      events_.slept.push_back(events_.lost[at]);
    }
  }
  return !stopped_.empty();
}

}  // namespace cairn
