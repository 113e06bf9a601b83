// Every link of a world, as it is between steps.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cairn/link.hpp"
#include "link_solver.hpp"
#include "slots.hpp"

namespace cairn {

struct LinkRecord {
  LinkState state;
  std::array<CircleId, 2> circles{};  ///< The second is none if that end is `point`.
  Vec2 point{};
  std::uint64_t user = 0;
  std::uint64_t birth = 0;                                ///< As for a body.
  std::array<std::uint32_t, 2> next{no_index, no_index};  ///< In the list of each circle.

  [[nodiscard]] bool is_fixed() const { return circles[1] == CircleId{}; }
  /// Which end a circle of this link is at.
  [[nodiscard]] std::size_t end_of(CircleId circle) const { return circles[0] == circle ? 0 : 1; }
};

class Links {
 public:
  /// Takes options that have been validated. The ends are `distance` apart.
  LinkId add(const LinkOptions& options, float distance);
  void remove(LinkId id);

  /// Takes the links of a saved world, whose records are in the order of the handles' rows.
  void restore(Slots<LinkId> slots, std::span<const LinkRecord> records, std::uint64_t next_birth);

  [[nodiscard]] const Slots<LinkId>& slots() const { return slots_; }
  [[nodiscard]] bool empty() const { return slots_.ids().empty(); }
  [[nodiscard]] LinkRecord& operator[](std::uint32_t index) { return records_[index]; }
  [[nodiscard]] const LinkRecord& operator[](std::uint32_t index) const { return records_[index]; }
  [[nodiscard]] Link view(LinkId id) const;
  [[nodiscard]] std::uint64_t next_birth() const { return next_birth_; }

  /// The index of a circle's first link, or `no_index`. Its links are in descending order.
  [[nodiscard]] std::uint32_t first_of(CircleId circle) const {
    return circle.index < first_.size() ? first_[circle.index] : no_index;
  }
  [[nodiscard]] std::uint32_t next_of(CircleId circle, std::uint32_t link) const {
    return records_[link].next[records_[link].end_of(circle)];
  }

  /// Visits the index of each of a circle's links.
  template <class Visit>
  void for_each_of(CircleId circle, Visit visit) const {
    for (auto link = first_of(circle); link != no_index; link = next_of(circle, link)) visit(link);
  }

  /// Whether a link would fight a contact between two circles whose radii add up to `touch`.
  [[nodiscard]] bool forbid_contact(CircleId one, CircleId other, float touch) const;

 private:
  /// Files the record of a link that has its handle.
  void install(LinkId id, const LinkRecord& record);
  /// The place in a circle's list at which a link is, or belongs.
  std::uint32_t& place_in_list(CircleId circle, std::uint32_t link);

  Slots<LinkId> slots_;
  std::vector<LinkRecord> records_;   ///< By the index of the handle.
  std::vector<std::uint32_t> first_;  ///< By the index of a circle's handle.
  std::uint64_t next_birth_ = 0;
};

}  // namespace cairn
