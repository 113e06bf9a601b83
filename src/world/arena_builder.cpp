#include "arena_builder.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "extent.hpp"
#include "ghosts.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// A leash is a skin, in radii, plus the distance covered in some steps. Shorter ones mean more
/// rebuilding, and longer ones more pairs that never touch.
constexpr float skin = 0.1F;
constexpr float leash_steps = 1.5F;
/// In radii. Anything faster is swept as a stray, which costs more but pairs it with no crowd.
constexpr float longest_leash = 1.95F;

/// Smaller groups waste lanes at the ends of their colours; larger ones leave threads idle.
constexpr std::uint32_t least_group_size = 512;

constexpr std::uint32_t whole_batches(std::uint32_t count) {
  return (count + batch_width - 1) / batch_width * batch_width;
}

}  // namespace

void ArenaBuilder::rebuild(float substep_duration) {
  std::swap(arena_, old_);
  Contacts& contacts = arena_.contacts;
  Workers& workers = machine_.workers;

  enlist_awake();
  enlist_guests();
  surfaces_.renew_leashes(leash_steps * settings_.step_duration, skin * arena_.smallest_radius);
  arena_.grid.build(territories_);
  cut_into_groups();
  machine_.profiler.finish(Stage::sort);
  contacts.for_each_group(workers, [&](std::uint32_t group) {
    admit_circles(group);
    find_pairs(group);
    find_surfaces(group);
  });
  machine_.profiler.finish(Stage::pairs);
  allot_edges_and_ghosts();
  contacts.for_each_group_in_turn(workers, [&](std::uint32_t group) { make_edges(group); });
  allot_batches();
  machine_.profiler.finish(Stage::colouring);
  contacts.for_each_group(workers, [&](std::uint32_t group) { fill_batches(group); });
  restore_woken_contacts(substep_duration);
  contacts.for_each_group(workers, [&](std::uint32_t group) {
    place_ghosts(arena_, surfaces_, group);
    machine_.kernels.prepare(arena_.bodies, contacts, contacts.groups[group], substep_duration);
  });
  if (!guests_.empty()) part_guests();
  arena_.capped = std::ranges::any_of(std::span(benches_).first(contacts.group_count),
                                      [](const Workbench& bench) { return bench.pairs.capped; });
  machine_.profiler.finish(Stage::preparation);
  machine_.profiler.count(&Profile::searches);
}

void ArenaBuilder::enlist_awake() {
  entrants_.clear();
  territories_.clear();
  arena_.smallest_radius = std::numeric_limits<float>::max();
  arena_.mean_travel = 0;
  arena_.total_mass = 0;
  // Whoever has been enlisted is marked with a body that no arena has.
  constexpr std::uint32_t enlisted = no_index - 1;
  const auto enlist_if_awake = [&](CircleId id) {
    if (!circles_.slots.contains(id)) return;
    const std::uint32_t row = circles_.row(id);
    CircleDetail& detail = circles_.details[row];
    if (circles_.asleep(row) || detail.consumed || detail.body == enlisted) return;
    enlist(row, old_.body_of(circles_, row));
    detail.body = enlisted;
  };
  for (std::uint32_t body = 0; body < old_.circle_count; ++body) enlist_if_awake(old_.ids[body]);
  for (const CircleId id : islands_.arrivals.circles) enlist_if_awake(id);
  islands_.arrivals.circles.clear();
  if (entrants_.empty()) arena_.smallest_radius = 0;
  arena_.mean_travel /= static_cast<float>(entrants_.size() + 1);
}

void ArenaBuilder::enlist(std::uint32_t row, std::uint32_t old_body) {
  CircleDetail& detail = circles_.details[row];
  const float radius = circles_.radii[row];
  Vec2& position = circles_.positions[row];
  if (detail.placed) position = surfaces_.enclosure.confine(position, radius);

  const float duration = settings_.step_duration;
  const float travel = (length(detail.velocity) + length(settings_.gravity) * duration) * duration;
  const float leash = std::min(skin * radius + leash_steps * travel, longest_leash * radius);
  entrants_.push_back({.row = row, .old_body = old_body, .leash = leash});
  territories_.push_back({position + detail.residual, radius * (1 + tuning::touching_gap) + leash});
  arena_.smallest_radius = std::min(arena_.smallest_radius, radius);
  arena_.mean_travel += travel / radius;
  arena_.total_mass += circles_.mass(row);
}

void ArenaBuilder::enlist_guests() {
  guests_.clear();
  if (islands_.sleeper_count() == 0) return;
  for (const Territory& territory : territories_) {
    islands_.index().find(around(territory.centre, territory.radius), found_);
    guests_.insert(guests_.end(), found_.begin(), found_.end());
  }
  std::ranges::sort(guests_);
  guests_.erase(std::unique(guests_.begin(), guests_.end()), guests_.end());
  for (const std::uint32_t index : guests_) {
    const std::uint32_t row = circles_.slots.row(index);
    entrants_.push_back({.row = row});
    territories_.push_back(
        {circles_.positions[row] + circles_.details[row].residual, circles_.radii[row]});
  }
}

void ArenaBuilder::cut_into_groups() {
  const std::vector<RowGrid::Row>& rows = arena_.grid.rows;
  Contacts& contacts = arena_.contacts;
  arena_.circle_count = size32(entrants_);
  arena_.resize(std::max(arena_.bodies.size(), arena_.circle_count));
  origins_.resize(arena_.circle_count);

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
    benches_[group].rows = {std::exchange(first, end), end};
  }
}

void ArenaBuilder::admit_circles(std::uint32_t group) {
  const Range bodies = arena_.contacts.groups[group].bodies;
  for (std::uint32_t body = bodies.begin; body < bodies.end; ++body) {
    const Entrant& entrant = entrants_[arena_.grid.order[body].index];
    arena_.admit(body, circles_, entrant.row, entrant.leash);
    origins_[body] = {entrant.old_body, std::exchange(circles_.details[entrant.row].placed, false)};
  }
}

void ArenaBuilder::find_pairs(std::uint32_t group) {
  Workbench& bench = benches_[group];
  arena_.grid.find_pairs(machine_.instruction_set, bench.rows.begin, bench.rows.end, bench.pairs);

  std::vector<Group>& groups = arena_.contacts.groups;
  const std::uint32_t next = std::min(group + 1, arena_.contacts.group_count - 1);
  std::uint32_t farthest = 0;
  for (const std::uint32_t partner :
       std::span(bench.pairs.partners).first(bench.pairs.starts.back())) {
    farthest = std::max(farthest, partner);
  }
  groups[group].reaches_far = farthest >= groups[next].bodies.end;
}

void ArenaBuilder::find_surfaces(std::uint32_t group) {
  Workbench& bench = benches_[group];
  const Range bodies = arena_.contacts.groups[group].bodies;
  bench.ghosts.clear();
  for (std::uint32_t body = bodies.begin; body < bodies.end; ++body) {
    if (arena_.is_guest(body)) continue;
    const Form& form = arena_.bodies.form[body];
    const float reach = arena_.grid.radius[body];
    surfaces_.find(around(form.anchor, reach), bench.found);
    for (const Surface surface : bench.found) {
      Ghost ghost{.circle = body, .surface = surface, .generation = surfaces_.generation(surface)};
      if (surface >= first_obstacle) {
        const ObstacleRecord& obstacle = surfaces_.obstacle(surface);
        const double distance = clearance(obstacle.outline, precise(form.anchor)).distance;
        if (distance > reach + obstacle.leash) continue;
        ghost.fixed =
            obstacle.round() && !obstacle.driven() && obstacle.outline.radius > 0 && distance > 0;
      }
      bench.ghosts.push_back(ghost);
    }
  }
}

void ArenaBuilder::allot_edges_and_ghosts() {
  Contacts& contacts = arena_.contacts;
  arena_.group_ghosts.resize(contacts.group_count);
  std::uint32_t edges = 0;
  std::uint32_t ghosts = 0;
  for (std::uint32_t group = 0; group < contacts.group_count; ++group) {
    const Workbench& bench = benches_[group];
    const std::uint32_t edge_count = bench.pairs.starts.back() + size32(bench.ghosts);
    contacts.groups[group].edges = {edges, edges + edge_count};
    arena_.group_ghosts[group] = {ghosts, ghosts + size32(bench.ghosts)};
    edges += edge_count;
    ghosts += size32(bench.ghosts);
  }
  contacts.edges.resize(edges);
  contacts.first_edge.resize(arena_.circle_count + 1);
  contacts.first_edge.back() = edges;
  arena_.ghosts.resize(ghosts);
  arena_.first_ghost = whole_batches(arena_.circle_count) + contacts.group_count;
  arena_.resize(arena_.first_ghost + ghosts);
  colours_taken_.resize(arena_.bodies.size());
  std::fill(arena_.ids.begin() + arena_.circle_count, arena_.ids.end(), CircleId{});
  for (std::uint32_t body = arena_.circle_count; body < arena_.first_ghost; ++body) {
    arena_.bodies.set_inert(body, {}, 1, {});
  }
}

void ArenaBuilder::make_edges(std::uint32_t group) {
  Contacts& contacts = arena_.contacts;
  Workbench& bench = benches_[group];
  const Range bodies = contacts.groups[group].bodies;
  const Range edges = contacts.groups[group].edges;
  const std::uint32_t first_ghost = arena_.first_ghost + arena_.group_ghosts[group].begin;
  std::uint32_t edge = edges.begin;
  std::uint32_t pair = 0;
  std::uint32_t ghost = 0;
  for (std::uint32_t body = bodies.begin; body < bodies.end; ++body) {
    contacts.first_edge[body] = edge;
    for (const std::uint32_t end = bench.pairs.starts[body - bodies.begin + 1]; pair < end;
         ++pair) {
      contacts.edges[edge++] = {body, bench.pairs.partners[pair]};
    }
    for (; ghost < bench.ghosts.size() && bench.ghosts[ghost].circle == body; ++ghost) {
      contacts.edges[edge++] = {body, first_ghost + ghost};
    }
  }
  const std::span own = std::span(contacts.edges).subspan(edges.begin, edges.end - edges.begin);
  contacts.groups[group].batches = {0, bench.colouring.assign(own, colours_taken_)};
}

void ArenaBuilder::allot_batches() {
  Contacts& contacts = arena_.contacts;
  std::uint32_t batches = 0;
  for (Group& group : contacts.active_groups()) {
    group.batches = {batches, batches + group.batches.end};
    batches = group.batches.end;
  }
  // These only ever grow, which spares clearing the large records.
  if (contacts.batches.size() < batches) {
    contacts.batches.resize(batches);
    contacts.notes.resize(batches);
  }
  contacts.strain.resize(batches);
}

void ArenaBuilder::fill_batches(std::uint32_t group) {
  Contacts& contacts = arena_.contacts;
  const Range batches = contacts.groups[group].batches;
  const std::uint32_t inert = whole_batches(arena_.circle_count) + group;
  for (std::uint32_t batch = batches.begin; batch < batches.end; ++batch) {
    contacts.batches[batch].a.fill(inert);
    contacts.batches[batch].b.fill(inert);
    for (std::uint32_t lane = 0; lane < batch_width; ++lane) {
      contacts.restore(batch * batch_width + lane, {});
    }
  }

  const Range edges = contacts.groups[group].edges;
  for (Edge& edge : std::span(contacts.edges).subspan(edges.begin, edges.end - edges.begin)) {
    edge.contact += batches.begin * batch_width;
    contacts.at(&Batch::a, edge.contact) = edge.a;
    contacts.at(&Batch::b, edge.contact) = edge.b;
    if (arena_.is_ghost(edge.b)) {
      const std::uint32_t index = edge.b - arena_.first_ghost;
      Ghost& ghost = arena_.ghosts[index];
      ghost = benches_[group].ghosts[index - arena_.group_ghosts[group].begin];
      ghost.contact = edge.contact;
      Form form = arena_.bodies.form[edge.a];
      if (ghost.fixed) {
        const RoundedBox& disc = surfaces_.obstacle(ghost.surface).outline;
        form = {rounded(disc.centre), static_cast<float>(disc.radius)};
      }
      arena_.bodies.set_inert(edge.b, form.anchor, form.radius, surfaces_.finish(ghost.surface));
    }
    contacts.restore(edge.contact, recall(edge));
  }
}

ContactMemory ArenaBuilder::recall(const Edge& edge) const {
  const Origin a = origins_[edge.a];
  const bool with_surface = arena_.is_ghost(edge.b);
  const Origin b = with_surface ? a : origins_[edge.b];
  if (a.old_body == no_index || b.old_body == no_index) return {};

  std::uint32_t contact = no_index;
  if (with_surface) {
    const Ghost& ghost = arena_.ghosts[edge.b - arena_.first_ghost];
    contact = old_.find(a.old_body, ghost.surface, ghost.generation);
  } else {
    contact = old_.contacts.find(a.old_body, b.old_body);
  }
  if (contact == no_index) return {};
  ContactMemory memory = old_.contacts.recall(contact);
  if (a.placed || b.placed) memory.slack = slack_as_found;
  return b.old_body < a.old_body ? memory.reversed() : memory;
}

void ArenaBuilder::restore_woken_contacts(float substep_duration) {
  const auto body_of = [&](CircleId id) {
    if (!circles_.slots.contains(id)) return no_index;
    return arena_.body_of(circles_, circles_.row(id));
  };
  for (const SleepingContact& woken : islands_.arrivals.contacts) {
    const bool with_surface = woken.other == CircleId{};
    const std::uint32_t a = body_of(woken.circle);
    const std::uint32_t b = with_surface ? a : body_of(woken.other);
    if (a == no_index || b == no_index) continue;
    const std::uint32_t contact =
        with_surface ? arena_.find(a, woken.surface, woken.generation) : arena_.contacts.find(a, b);
    if (contact == no_index) continue;
    ContactMemory memory = woken.memory.scaled(substep_duration);
    if (origins_[a].placed || origins_[b].placed) memory.slack = slack_as_found;
    arena_.contacts.restore(contact, b < a ? memory.reversed() : memory);
  }
  islands_.arrivals.contacts.clear();
}

/// What is between two sleepers stays asleep.
void ArenaBuilder::part_guests() {
  for (const auto [a, b, contact] : arena_.contacts.edges) {
    if (arena_.is_guest(a) && arena_.is_guest(b)) arena_.contacts.switch_off(contact);
  }
}

}  // namespace cairn
