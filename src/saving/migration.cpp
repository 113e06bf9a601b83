#include "migration.hpp"

#include <cmath>

#include "edits.hpp"
#include "island_builder.hpp"

namespace cairn {
namespace {

bool is_deep_in_one_way(const Model& model, std::uint32_t row) {
  const Collider body = model.collider(row);
  std::vector<Surface> surfaces;
  list_surfaces(body, model.bodies[row].traits.filter, model.scenery, 0, 0, surfaces);
  return std::ranges::any_of(surfaces, [&](Surface surface) {
    return model.scenery.is_one_way(surface) &&
           is_near(body, model.scenery, surface, 0, -tuning::yield_depth * body.size());
  });
}

}  // namespace

void start_afresh(Model& model, std::span<const Vec2> velocities, const Sleepers& sleepers,
                  Machine& machine) {
  BodyTable& bodies = model.bodies;
  for (std::uint32_t row = 0; row < bodies.size(); ++row) {
    admit(model, row, velocities[row]);
    bodies.restart_timer(row);
    if (sleepers.group_of_row[row] != no_index) continue;
    model.islands.displace(bodies, row);
    // No contact remembers that a platform bore it, and its load has pressed it in.
    if (bodies[row].entry == Entry::as_before &&
        (bodies.is_shaped(row) ? !is_deep_in_one_way(model, row)
                               : !is_near_one_way(model, row, -tuning::yield_depth))) {
      model.set_of(row).mark(model.member_of(row), Marks::outside);
    }
  }

  if (bodies.size() == 0) return;

  // Contacts take up their loads from nothing, and a quick pace keeps piles from sagging meanwhile.
  Island& all = model.islands.sets[model.islands.nursery].islands[0];
  all.notable = true;
  all.pace.substeps =
      static_cast<std::uint32_t>(std::ceil(most_substeps(model.settings.step_duration) / 4));

  IslandBuilder builder;
  builder.clear();
  for (const std::uint32_t row : sleepers.rows) {
    if (is_near_one_way(model, row, 0)) bodies[row].entry = Entry::standing;
    builder.enlist_sleeper(model, row, machine);
  }
  builder.build_asleep(model, machine, sleepers.ends);
}

}  // namespace cairn
