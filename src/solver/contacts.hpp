// Contacts, laid out for vectors and threads.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bodies.hpp"
#include "lists.hpp"
#include "memories.hpp"
#include "workers.hpp"

namespace cairn {

/// Contacts in a batch, on every target. A narrower vector takes a batch in several bites.
inline constexpr std::uint32_t batch_width = 8;

/// `count`, rounded up to a multiple of the width.
constexpr std::uint32_t whole_batches(std::uint32_t count) {
  return (count + batch_width - 1) / batch_width * batch_width;
}

template <class T>
using Lanes = std::array<T, batch_width>;

/// The `rest` distance of a contact that is switched off.
inline constexpr float switched_off = -1e30F;

/// A body's place in any of the arrays of `Bodies`, in bytes, which saves a shift in every load.
constexpr std::uint32_t address_of(std::uint32_t body) { return body * sizeof(Trial); }
constexpr std::uint32_t body_at(std::uint32_t address) { return address / sizeof(Trial); }

/// Contacts that share no body: the part that every substep reads. The normal points from a to b.
/// Impulses are per unit of the pair's reduced mass, which makes them speeds.
struct alignas(cache_line) Batch {
  Lanes<std::uint32_t> a;  ///< By `address_of`.
  Lanes<std::uint32_t> b;
  Lanes<float> offset_x;  ///< From a's anchor to b's.
  Lanes<float> offset_y;
  /// The distance at which pushing starts: the sum of the radii, less any slack. Slack is overlap
  /// that no force made, so no force answers it.
  Lanes<float> rest;
  Lanes<float> share_a;  ///< Reduced mass / a's mass.
  Lanes<float> share_b;
  Lanes<float> gear_a;  ///< The smaller radius / a's radius.
  Lanes<float> gear_b;
  Lanes<float> rolling_mass;
  Lanes<float> friction;
  Lanes<float> rolling_resistance;
  Lanes<float> impulse_x;  ///< On b in the latest substep, normal and friction together.
  Lanes<float> impulse_y;
  Lanes<float> friction_impulse;
  Lanes<float> rolling_impulse;
};

inline constexpr std::array impulse_fields{&Batch::impulse_x, &Batch::impulse_y,
                                           &Batch::friction_impulse, &Batch::rolling_impulse};

/// The part of a batch that is needed about once a step.
struct alignas(32) BatchNotes {
  Lanes<float> touch;   ///< The sum of the radii.
  Lanes<float> radius;  ///< The smaller circle's: the unit of all tolerances.
  Lanes<float> reduced_mass;
  Lanes<float> gap;  ///< At the start of the step.
  /// After an impact, for as long as the pair stays in touch: the closing speed up to which it is
  /// pressing and not striking again.
  Lanes<float> pressing_speed;
  Lanes<float> lift;  ///< How much slack it shed in this step, if positive.
  /// Working space: the `heritage` for preparing, or the aim for easing.
  Lanes<std::uint32_t> scratch;
  Lanes<float> unasked;  ///< 1 while the pair rule has yet to hear of this pair in this step.
};

/// Two bodies that are near enough to touch, with `a < b`.
struct Edge {
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  std::uint32_t contact = 0;  ///< Batch × `batch_width` + lane.
};

/// A band of neighbouring bodies, with the contacts in which they are `a`: one thread's task.
struct Group {
  Range bodies;
  Range edges;
  Range batches;
  std::vector<std::uint32_t> colour_ends;  ///< In batches, counted from its first.
  std::vector<std::uint32_t> struck;    ///< Contacts that this substep leaves to the impact stage.
  std::vector<std::uint32_t> restless;  ///< Bodies whose path in this substep must be swept.
  std::vector<std::uint32_t> unseen;  ///< Ghosts that it ignores, though their surfaces may be hit.
  bool reaches_far = false;           ///< Whether it touches bodies beyond the next group.
  bool has_buried = false;            ///< Whether some of its slack is urgent.
  std::uint64_t slack_to_ease = 0;    ///< In thousandths of a radius: integers add up in any order.
};

struct Contacts {
  std::vector<Edge> edges;  ///< Each group's pairs of circles in order of `a`, then its surfaces.
  std::vector<Range> pairs_of;  ///< For each circle, the pairs of circles in which it is `a`.
  std::vector<Batch> batches;
  std::vector<BatchNotes> notes;
  std::vector<float> strain;  ///< Each batch's worst depth, as a share of what is acceptable.
  std::vector<Group> groups;  ///< The first `group_count` are in use; the rest keep their memory.
  std::uint32_t group_count = 0;

  /// A field of one contact, such as `at(&Batch::rest, contact)`.
  template <class T>
  T& at(Lanes<T> Batch::* field, std::uint32_t contact) {
    return (batches[contact / batch_width].*field)[contact % batch_width];
  }
  template <class T>
  [[nodiscard]] T at(Lanes<T> Batch::* field, std::uint32_t contact) const {
    return (batches[contact / batch_width].*field)[contact % batch_width];
  }
  template <class T>
  T& at(Lanes<T> BatchNotes::* field, std::uint32_t contact) {
    return (notes[contact / batch_width].*field)[contact % batch_width];
  }
  [[nodiscard]] float at(Lanes<float> BatchNotes::* field, std::uint32_t contact) const {
    return (notes[contact / batch_width].*field)[contact % batch_width];
  }

  [[nodiscard]] std::span<Group> active_groups() { return {groups.data(), group_count}; }
  [[nodiscard]] std::span<const Group> active_groups() const {
    return {groups.data(), group_count};
  }

  /// As many contacts as a dense pile of these circles would have.
  [[nodiscard]] std::size_t likely_count() const { return 7 * pairs_of.size() / 2; }
  [[nodiscard]] std::uint32_t batch_count() const { return size32(strain); }

  [[nodiscard]] std::span<const Edge> pairs_from(std::uint32_t body) const {
    if (body >= pairs_of.size()) return {};
    return {edges.data() + pairs_of[body].begin, pairs_of[body].size()};
  }

  /// The contact between two circles, in either order, or `no_index`.
  [[nodiscard]] std::uint32_t find(std::uint32_t one, std::uint32_t other) const {
    const std::uint32_t a = one < other ? one : other;
    const std::uint32_t b = one ^ other ^ a;
    if (b >= pairs_of.size()) return no_index;
    // Most circles have few pairs, so a fixed number are read with no branch to mispredict.
    constexpr std::uint32_t window = 4;
    const Range pairs = pairs_of[a];
    std::uint32_t at = pairs.begin;
    std::uint32_t found = no_index;
    const auto both = [](std::uint64_t low, std::uint64_t high) { return high << 32U | low; };
    // Every other edge gives all ones, which is `no_index`.
    const auto consider = [&](const Edge& edge) {
      found &= edge.contact | (0U - static_cast<std::uint32_t>(both(edge.a, edge.b) != both(a, b)));
    };
    if (at + window <= edges.size()) {
      for (std::uint32_t i = 0; i < window; ++i) consider(edges[at + i]);
      at += window;
    }
    for (; at < pairs.end; ++at) consider(edges[at]);
    return found;
  }

  [[nodiscard]] bool is_on(std::uint32_t contact) const { return at(&Batch::rest, contact) >= 0; }

  /// The next pass takes back whatever impulse the contact still carries.
  void switch_off(std::uint32_t contact) { at(&Batch::rest, contact) = switched_off; }

  /// Switches off a contact whose impulse is in no body's forecast, and so is not to be taken back.
  void release(std::uint32_t contact) {
    for (const auto field : impulse_fields) at(field, contact) = 0;
    switch_off(contact);
  }

  [[nodiscard]] bool is_loaded(std::uint32_t contact) const {
    return at(&Batch::impulse_x, contact) != 0 || at(&Batch::impulse_y, contact) != 0;
  }

  [[nodiscard]] ContactMemory recall(std::uint32_t contact) const {
    return {.impulse = {at(&Batch::impulse_x, contact), at(&Batch::impulse_y, contact)},
            .friction_impulse = at(&Batch::friction_impulse, contact),
            .rolling_impulse = at(&Batch::rolling_impulse, contact),
            .slack = is_on(contact) ? at(&BatchNotes::touch, contact) - at(&Batch::rest, contact)
                                    : slack_as_found,
            .pressing_speed = at(&BatchNotes::pressing_speed, contact)};
  }

  /// Runs `task(index)` for every group. For tasks that change only their own group's data.
  template <class Task>
  void for_each_group(Workers& workers, const Task& task) const {
    workers.for_each(group_count, task);
  }

  /// The same, for tasks that change the bodies at both ends of their contacts. Groups that share
  /// bodies never run at once, and always run in the same order.
  template <class Task>
  void for_each_group_in_turn(Workers& workers, const Task& task) {
    for (std::uint32_t index = 0; index < group_count; ++index) {
      if (groups[index].reaches_far) task(index);
    }
    if (workers.alone()) return zigzag(task);
    for (const std::uint32_t parity : {0U, 1U}) {
      workers.for_each((group_count + 1 - parity) / 2, [&](std::uint32_t half) {
        if (!groups[2 * half + parity].reaches_far) task(2 * half + parity);
      });
    }
  }

 private:
  /// Each odd group straight after its even neighbours, which gives the same result as all even
  /// ones first. Going up and down by turns starts each pass with what the last one left in the
  /// cache.
  template <class Task>
  void zigzag(const Task& task) {
    upwards_ = !upwards_;
    const auto run = [&](std::uint32_t index) {
      if (index < group_count && !groups[index].reaches_far) task(index);
    };
    const std::uint32_t last = group_count / 2;
    for (std::uint32_t turn = 0; turn <= last; ++turn) {
      const std::uint32_t even = 2 * (upwards_ ? turn : last - turn);
      run(even);
      run(upwards_ ? even - 1 : even + 1);
    }
  }

  bool upwards_ = false;
};

}  // namespace cairn
