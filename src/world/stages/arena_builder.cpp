#include "stages/arena_builder.hpp"

#include <algorithm>
#include <utility>

#include "stages/ghosts.hpp"
#include "stages/passages.hpp"

namespace cairn {
namespace {

/// Smaller groups waste lanes at the ends of their colours; larger ones leave threads idle.
constexpr std::uint32_t least_group_size = 768;

}  // namespace

void ArenaBuilder::rebuild(float substep_duration) {
  Profiler& profiler = machine_.profiler;
  profiler.count(&Profile::searches);
  sort_circles();
  profiler.finish(Stage::sort);
  search();
  profiler.finish(Stage::pairs);
  arena_.contacts.for_each_group_in_turn(machine_.workers,
                                         [&](std::uint32_t group) { make_edges(group); });
  profiler.finish(Stage::colouring);
  prepare_contacts(substep_duration);
  profiler.finish(Stage::preparation);
}

void ArenaBuilder::sort_circles() {
  std::swap(arena_, old_);
  arena_.strays.clear();
  roster_.draw_up(settings_, surfaces_.enclosure, circles_, islands_, old_, arena_);
  surfaces_.renew_leashes(leash_steps * settings_.step_duration,
                          leash_skin * arena_.smallest_radius);
  // The old arena has no more use for these.
  std::swap(arena_.grid, old_.grid);
  arena_.bodies.trial.swap(old_.bodies.trial);
  arena_.grid.build(roster_.territories());
  cut_into_groups();
}

void ArenaBuilder::search() {
  arena_.contacts.for_each_group(machine_.workers, [&](std::uint32_t group) {
    move_in(group);
    find_pairs(group);
    if (contents_.screens_pairs()) screen_pairs(group);
    note_reach(group);
    find_surfaces(group);
  });
  allot_edges_and_ghosts();
}

void ArenaBuilder::prepare_contacts(float substep_duration) {
  Contacts& contacts = arena_.contacts;
  Workers& workers = machine_.workers;
  // The old batches are the bulk of an arena. Once their memories are out, they can be used again.
  inheritance_.collect(old_, roster_.placed(), machine_);
  contacts.batches.swap(old_.contacts.batches);
  contacts.notes.swap(old_.contacts.notes);
  allot_batches();

  contacts.for_each_group(workers, [&](std::uint32_t group) {
    fill_batches(group);
    make_ghosts(group);
    inheritance_.trace(old_, old_bodies_, arena_, group);
  });
  inheritance_.add_woken(islands_.arrivals.contacts, circles_, old_bodies_, arena_,
                         substep_duration);
  if (surfaces_.has_one_way()) inherit_passages(old_, old_bodies_, contents_);
  islands_.arrivals.contacts.clear();
  contacts.for_each_group(workers, [&](std::uint32_t group) {
    const Group& band = contacts.groups[group];
    machine_.kernels.prepare(arena_.bodies, contacts, band, inheritance_.memories());
    place_ghosts(arena_, surfaces_, group);
    machine_.kernels.settle_slack(arena_.bodies, contacts, band, substep_duration);
  });
  if (roster_.has_guests()) part_guests();
}

void ArenaBuilder::reinstate(std::span<const Edge> pairs, std::span<const Ghost> ghosts) {
  Contacts& contacts = arena_.contacts;
  cut_into_groups();
  auto pair = pairs.begin();
  auto ghost = ghosts.begin();
  for (std::uint32_t group = 0; group < contacts.group_count; ++group) {
    Workbench& bench = benches_[group];
    const Range bodies = contacts.groups[group].bodies;
    bench.pairs = {.starts = {0}, .partners{}, .owners{}, .capped = arena_.capped};
    bench.ghosts.clear();
    for (std::uint32_t body = bodies.begin; body < bodies.end; ++body) {
      arena_.first_ghost_of[body] = no_index;
      for (; pair != pairs.end() && pair->a == body; ++pair) {
        bench.pairs.owners.push_back(body);
        bench.pairs.partners.push_back(pair->b);
      }
      bench.pairs.starts.push_back(size32(bench.pairs.partners));
      for (; ghost != ghosts.end() && ghost->circle == body; ++ghost) {
        bench.ghosts.push_back(*ghost);
      }
    }
    note_reach(group);
  }
  allot_edges_and_ghosts();
  for (std::uint32_t group = 0; group < contacts.group_count; ++group) make_edges(group);
  allot_batches();

  Memories blank;
  blank.reset(0);
  for (std::uint32_t group = 0; group < contacts.group_count; ++group) {
    fill_batches(group);
    make_ghosts(group);
    inheritance_.trace(old_, {}, arena_, group);
    machine_.kernels.prepare(arena_.bodies, contacts, contacts.groups[group], blank);
    machine_.kernels.settle_slack(arena_.bodies, contacts, contacts.groups[group], 0);
  }
}

void ArenaBuilder::cut_into_groups() {
  const std::vector<RowGrid::Row>& rows = arena_.grid.rows;
  Contacts& contacts = arena_.contacts;
  arena_.circle_count = size32(arena_.grid.order);
  arena_.resize(std::max(arena_.bodies.size(), arena_.circle_count));
  arena_.first_ghost_of.resize(arena_.circle_count);
  old_bodies_.resize(arena_.circle_count);

  contacts.group_count = 0;
  for (std::uint32_t first = 0, end = 1; first < rows.size(); ++end) {
    const Range bodies{rows[first].begin, rows[end - 1].end};
    // The last level gets groups of its own, since its contacts never reach far.
    const bool before_last_level =
        end == arena_.grid.levels.back().first_row && arena_.circle_count > least_group_size;
    if (end < rows.size() && bodies.end - bodies.begin < least_group_size && !before_last_level) {
      continue;
    }
    const std::uint32_t group = contacts.group_count++;
    if (group == contacts.groups.size()) contacts.groups.emplace_back();
    if (group == benches_.size()) benches_.emplace_back();
    contacts.groups[group].bodies = bodies;
    contacts.groups[group].restless.reserve(least_group_size);
    contacts.groups[group].struck.reserve(least_group_size);
    contacts.groups[group].unseen.reserve(least_group_size);
    benches_[group].rows = {std::exchange(first, end), end};
  }
}

void ArenaBuilder::move_in(std::uint32_t group) {
  const Range range = arena_.contacts.groups[group].bodies;
  const Bodies& old = old_.bodies;
  Bodies& bodies = arena_.bodies;
  for (std::uint32_t body = range.begin; body < range.end; ++body) {
    const auto [old_body, leash] = roster_.entrants()[arena_.grid.order[body].index];
    const Form form = old.form[old_body];
    const Shift shift = old.shift[old_body];
    // What rounding drops from the new anchor stays in the offset.
    const Vec2 anchor = form.anchor + shift.offset;
    bodies.form[body] = {anchor, form.radius, form.inverse_mass};
    bodies.shift[body] = {shift.offset - (anchor - form.anchor), shift.rim_turn, leash};
    bodies.finish[body] = old.finish[old_body];
    bodies.motion[body] = old.motion[old_body];
    arena_.identities[body] = old_.identities[old_body];
    circles_.bodies[old_.identities[old_body].row] = body;
    old_bodies_[body] = old_body;
  }
}

void ArenaBuilder::allot_edges_and_ghosts() {
  Contacts& contacts = arena_.contacts;
  arena_.group_ghosts.resize(contacts.group_count);
  arena_.capped = false;
  std::uint32_t edges = 0;
  std::uint32_t ghosts = 0;
  for (std::uint32_t group = 0; group < contacts.group_count; ++group) {
    const Workbench& bench = benches_[group];
    const std::uint32_t edge_count = bench.pairs.starts.back() + size32(bench.ghosts);
    contacts.groups[group].edges = {edges, edges + edge_count};
    arena_.group_ghosts[group] = {ghosts, ghosts + size32(bench.ghosts)};
    edges += edge_count;
    ghosts += size32(bench.ghosts);
    arena_.capped = arena_.capped || bench.pairs.capped;
  }
  contacts.pairs_of.resize(arena_.circle_count);
  resize_for_overwriting(contacts.edges, edges, contacts.likely_count());
  arena_.ghosts.resize(ghosts);
  arena_.first_ghost = whole_batches(arena_.circle_count) + contacts.group_count;
  arena_.resize(arena_.first_ghost + ghosts);
  colours_taken_.resize(arena_.bodies.size());
  std::ranges::fill(std::span(arena_.identities).subspan(arena_.circle_count), Identity{});
  for (std::uint32_t body = arena_.circle_count; body < arena_.first_ghost; ++body) {
    arena_.bodies.set_inert(body, {}, 1, {});
  }
}

void ArenaBuilder::make_edges(std::uint32_t group) {
  Contacts& contacts = arena_.contacts;
  Workbench& bench = benches_[group];
  Group& band = contacts.groups[group];
  const PairList& pairs = bench.pairs;
  for (std::uint32_t i = 0; i < band.bodies.size(); ++i) {
    contacts.pairs_of[band.bodies.begin + i] = {band.edges.begin + pairs.starts[i],
                                                band.edges.begin + pairs.starts[i + 1]};
  }
  const std::span edges = part_of(contacts.edges, band.edges);
  const std::uint32_t pair_count = pairs.starts.back();
  for (std::uint32_t i = 0; i < pair_count; ++i) edges[i] = {pairs.owners[i], pairs.partners[i]};
  const std::uint32_t first_ghost = arena_.first_ghost + arena_.group_ghosts[group].begin;
  for (std::uint32_t i = 0; i < bench.ghosts.size(); ++i) {
    edges[pair_count + i] = {bench.ghosts[i].circle, first_ghost + i};
  }
  bench.colouring.assign(edges, colours_taken_, band.colour_ends);
}

void ArenaBuilder::allot_batches() {
  Contacts& contacts = arena_.contacts;
  std::uint32_t batches = 0;
  for (Group& group : contacts.active_groups()) {
    group.batches = {batches, batches + (group.colour_ends.empty() ? 0 : group.colour_ends.back())};
    batches = group.batches.end;
  }
  // Never shrinking spares clearing.
  if (contacts.batches.size() < batches) {
    resize_for_overwriting(contacts.batches, batches, contacts.likely_count() / batch_width);
    resize_for_overwriting(contacts.notes, batches, contacts.likely_count() / batch_width);
  }
  contacts.strain.resize(batches);
}

void ArenaBuilder::fill_batches(std::uint32_t group) {
  Contacts& contacts = arena_.contacts;
  const Group& band = contacts.groups[group];
  const std::uint32_t inert = address_of(whole_batches(arena_.circle_count) + group);
  for (const std::uint32_t colour_end : band.colour_ends) {
    const std::uint32_t last = band.batches.begin + colour_end - 1;
    contacts.batches[last].a.fill(inert);
    contacts.batches[last].b.fill(inert);
    contacts.notes[last].scratch.fill(heritage(no_index, false));
  }
  const std::uint32_t first_contact = band.batches.begin * batch_width;
  for (Edge& edge : part_of(contacts.edges, band.edges)) {
    edge.contact += first_contact;
    const Edge filled = edge;
    contacts.at(&Batch::a, filled.contact) = address_of(filled.a);
    contacts.at(&Batch::b, filled.contact) = address_of(filled.b);
  }
}

void ArenaBuilder::make_ghosts(std::uint32_t group) {
  const Range ghosts = arena_.group_ghosts[group];
  const std::uint32_t first_edge = arena_.contacts.groups[group].edges.end - ghosts.size();
  for (std::uint32_t i = ghosts.size(); i-- > 0;) {
    const Edge edge = arena_.contacts.edges[first_edge + i];
    Ghost& ghost = arena_.ghosts[ghosts.begin + i] = benches_[group].ghosts[i];
    ghost.contact = edge.contact;
    arena_.first_ghost_of[ghost.circle] = ghosts.begin + i;
    Form form = arena_.bodies.form[edge.a];
    // A saved arena that was due to be rebuilt may name a surface that is gone.
    if (!surfaces_.contains(ghost.surface, ghost.generation)) {
      arena_.bodies.set_inert(edge.b, form.anchor, form.radius, {});
      continue;
    }
    if (ghost.surface < first_piece) {
      const Clearance wall = surfaces_.clearance(ghost.surface, precise(form.anchor), form.radius);
      ghost.base = rounded(wall.normal * -(wall.distance + form.radius));
      ghost.follow = wall.normal.x == 0 ? Vec2{1, 0} : Vec2{0, 1};
    } else if (ghost.simple) {
      const RoundedBox& disc = surfaces_.piece(ghost.surface).box;
      form = {rounded(disc.center), static_cast<float>(disc.radius)};
    }
    arena_.bodies.set_inert(edge.b, form.anchor, form.radius, surfaces_.finish(ghost.surface));
  }
}

/// What is between two sleepers stays asleep. Giving them its impulse and taking it back would
/// leave rounding, which would wake them.
void ArenaBuilder::part_guests() {
  for (const auto [a, b, contact] : arena_.contacts.edges) {
    if (arena_.is_guest(a) && arena_.is_guest(b)) arena_.contacts.release(contact);
  }
}

}  // namespace cairn
