#include "link_runs.hpp"

#include <algorithm>

namespace cairn {

void LinkRuns::lay(Model& model, Batch& batch) {
  batch.links.clear();
  if (model.links.empty()) return;
  order_.clear();
  unlaid_.resize(model.links.slots().index_count());
  run_of_.resize(std::max<std::size_t>(run_of_.size(), batch.circle_count()));

  for (const Island& island : batch.set->islands) {
    if (!island.census.has_links) continue;
    const LinkSurroundings surroundings{
        island.census.mass, island.census.mass * length(model.settings.gravity), island.has_slack};
    for (const std::uint32_t a : island.members.indices()) {
      const CircleId id = model.bodies.id(batch.row(a));
      run_of_[a] = no_index;
      model.links.for_each_of(id, [&](std::uint32_t link) {
        LinkRecord& record = model.links[link];
        if (record.circles[0] != id) return;
        const std::uint32_t b =
            record.is_fixed() ? no_index : model.member_of(model.bodies.row(record.circles[1]));
        const Form& form_a = batch.bodies.form[a];
        const Form& form_b = batch.bodies.form[record.is_fixed() ? a : b];
        order_.push_back(link);
        unlaid_[link] = {.link = &record.state,
                         .a = a,
                         .b = b,
                         .point = record.point,
                         .inverse_mass_a = form_a.inverse_mass,
                         .inverse_mass_b = record.is_fixed() ? 0 : form_b.inverse_mass,
                         .radius = std::min(form_a.radius, form_b.radius)};
        review(unlaid_[link], batch.bodies, surroundings, model.settings.step_duration);
      });
    }
  }

  // In order of birth and not of place, so that the runs stay the same as the bodies move.
  std::ranges::sort(order_, {},
                    [&](std::uint32_t link) { return std::pair(model.links[link].birth, link); });
  for (const std::uint32_t link : order_) {
    if (unlaid_[link].link != nullptr) lay_run(model, batch, link, batch.links);
  }
}

/// Follows the links from both ends of one, for as long as they lead to new circles.
void LinkRuns::lay_run(const Model& model, const Batch& batch, std::uint32_t first,
                       std::vector<LinkRow>& rows) {
  const LinkRow seed = unlaid_[first];
  const std::uint32_t run = size32(rows);
  unlaid_[first].link = nullptr;
  rows.push_back(seed);
  if (!can_join_run(*seed.link, seed.radius)) return;

  run_of_[seed.a] = run;
  if (seed.b != no_index) run_of_[seed.b] = run;
  extend_run(model, batch, seed.a, run, rows);
  std::ranges::reverse(std::span(rows).subspan(run));
  extend_run(model, batch, seed.b, run, rows);

  for (std::size_t at = run + 1; at < rows.size(); ++at) {
    LinkRow& row = rows[at];
    const LinkRow& before = rows[at - 1];
    const bool at_a = row.a == before.a || row.a == before.b;
    const bool alike = at_a ? row.a == before.a : row.b == before.b;
    row.joint = (at_a ? row.inverse_mass_a : row.inverse_mass_b) * (alike ? 1.0F : -1.0F);
  }
}

void LinkRuns::extend_run(const Model& model, const Batch& batch, std::uint32_t body,
                          std::uint32_t run, std::vector<LinkRow>& rows) {
  while (body != no_index) {
    const auto far_end = [&](const LinkRow& row) { return row.a == body ? row.b : row.a; };
    std::uint32_t youngest = no_index;
    model.links.for_each_of(model.bodies.id(batch.row(body)), [&](std::uint32_t link) {
      const LinkRow& row = unlaid_[link];
      const bool leads_on = row.link != nullptr && can_join_run(*row.link, row.radius) &&
                            (far_end(row) == no_index || run_of_[far_end(row)] != run);
      if (leads_on &&
          (youngest == no_index || model.links[link].birth > model.links[youngest].birth)) {
        youngest = link;
      }
    });
    if (youngest == no_index) return;

    rows.push_back(unlaid_[youngest]);
    unlaid_[youngest].link = nullptr;
    body = far_end(rows.back());
    if (body != no_index) run_of_[body] = run;
  }
}

}  // namespace cairn
