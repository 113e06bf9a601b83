#include "stages/rigging.hpp"

#include <algorithm>

namespace cairn {

float Rigging::survey(Pacing pacing) {
  tethers_.clear();
  if (links_.empty()) return 0;
  const float rate = review_awake_links(pacing);
  run_of_.assign(arena_.circle_count, no_index);
  // In the order of the handles and not of the arena, so that the runs stay the same as it changes.

  std::ranges::sort(order_);
  for (const std::uint32_t link : order_) {
    if (loose_[place_[link]].tie != nullptr) lay_run(place_[link]);
  }
  return rate;
}

std::uint32_t Rigging::body_of(CircleId id) const {
  return arena_.body_of(circles_, circles_.row(id));
}

float Rigging::review_awake_links(Pacing pacing) {
  loose_.clear();
  order_.clear();
  place_.resize(links_.slots().index_count());
  float rate = 0;
  for (std::uint32_t a = 0; a < arena_.circle_count; ++a) {
    if (arena_.is_guest(a)) continue;
    const CircleId id = arena_.identities[a].id;
    for (auto link = links_.first_of(id); link != no_index; link = links_.next_of(id, link)) {
      LinkRecord& record = links_[link];
      if (record.circles[0] != id) continue;
      const std::uint32_t b = record.is_fixed() ? no_index : body_of(record.circles[1]);
      const Form& form_a = arena_.bodies.form[a];
      const Form& form_b = arena_.bodies.form[record.is_fixed() ? a : b];
      place_[link] = size32(loose_);
      order_.push_back(link);
      loose_.push_back({.tie = &record.tie,
                        .a = a,
                        .b = b,
                        .point = record.point,
                        .inverse_mass_a = form_a.inverse_mass,
                        .inverse_mass_b = record.is_fixed() ? 0 : form_b.inverse_mass,
                        .radius = std::min(form_a.radius, form_b.radius)});
      rate = std::max(rate, review(loose_.back(), arena_.bodies,
                                   {pacing, arena_.total_mass, arena_.has_slack}));
    }
  }
  return rate;
}

/// Follows the links from both ends of one, for as long as they lead to new circles.
void Rigging::lay_run(std::uint32_t first) {
  const Tether seed = loose_[first];
  const std::uint32_t run = size32(tethers_);
  loose_[first].tie = nullptr;
  tethers_.push_back(seed);
  if (!can_join_run(*seed.tie, seed.radius)) return;

  run_of_[seed.a] = run;
  if (seed.b != no_index) run_of_[seed.b] = run;
  extend_run(seed.a, run);
  std::ranges::reverse(std::span(tethers_).subspan(run));
  extend_run(seed.b, run);

  for (std::size_t at = run + 1; at < tethers_.size(); ++at) {
    Tether& tether = tethers_[at];
    const Tether& before = tethers_[at - 1];
    const bool at_a = tether.a == before.a || tether.a == before.b;
    const bool alike = at_a ? tether.a == before.a : tether.b == before.b;
    tether.joint = (at_a ? tether.inverse_mass_a : tether.inverse_mass_b) * (alike ? 1.0F : -1.0F);
  }
}

void Rigging::extend_run(std::uint32_t body, std::uint32_t run) {
  while (body != no_index) {
    const CircleId id = arena_.identities[body].id;
    const auto far_end = [&](const Tether& tether) {
      return tether.a == body ? tether.b : tether.a;
    };
    const auto leads_on = [&](const Tether& tether) {
      return tether.tie != nullptr && can_join_run(*tether.tie, tether.radius) &&
             (far_end(tether) == no_index || run_of_[far_end(tether)] != run);
    };
    std::uint32_t link = links_.first_of(id);
    while (link != no_index && !leads_on(loose_[place_[link]])) link = links_.next_of(id, link);
    if (link == no_index) return;

    Tether& next = loose_[place_[link]];
    tethers_.push_back(next);
    next.tie = nullptr;
    body = far_end(next);
    if (body != no_index) run_of_[body] = run;
  }
}

}  // namespace cairn
