// Every joint and link of a world, as it is between steps. A link is a kind of joint.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cairn/link.hpp"
#include "joint_state.hpp"
#include "slots.hpp"

namespace cairn {

struct JointRecord {
  JointState state;
  std::array<BodyId, 2> bodies{};  ///< The second is none for the world.
  bool collide = false;            ///< Unless it is a link.
  std::uint64_t user = 0;
  std::uint64_t birth = 0;                                ///< As for a body.
  std::array<std::uint32_t, 2> next{no_index, no_index};  ///< In the list of each body.

  [[nodiscard]] bool is_fixed() const { return bodies[1] == BodyId{}; }
  /// Which end a body of this joint is at.
  [[nodiscard]] std::size_t end_of(BodyId body) const { return bodies[0] == body ? 0 : 1; }
  [[nodiscard]] BodyId other_than(BodyId body) const { return bodies[1 - end_of(body)]; }
};

constexpr JointId as_joint(LinkId id) { return {id.index, id.generation}; }

class Joints {
 public:
  /// Takes a record that has been validated.
  JointId add(JointRecord record);
  /// Puts another in the place of a joint, which keeps its handle and its birth.
  void replace(JointId id, JointRecord record);
  void remove(JointId id);

  /// Takes the joints of a saved world, whose records are in the order of the handles' rows.
  void restore(Slots<JointId> slots, std::span<const JointRecord> records,
               std::uint64_t next_birth);

  [[nodiscard]] const Slots<JointId>& slots() const { return slots_; }
  [[nodiscard]] bool empty() const { return slots_.ids().empty(); }
  [[nodiscard]] JointId id(std::uint32_t index) const { return {index, slots_.generation(index)}; }
  [[nodiscard]] JointRecord& operator[](std::uint32_t index) { return records_[index]; }
  [[nodiscard]] const JointRecord& operator[](std::uint32_t index) const { return records_[index]; }
  [[nodiscard]] std::uint64_t next_birth() const { return next_birth_; }

  /// The index of a body's first joint, or `no_index`. Its joints are in descending order.
  [[nodiscard]] std::uint32_t first_of(BodyId body) const {
    return body.index < first_.size() ? first_[body.index] : no_index;
  }
  [[nodiscard]] std::uint32_t next_of(BodyId body, std::uint32_t joint) const {
    return records_[joint].next[records_[joint].end_of(body)];
  }

  /// Visits the index of each of a body's joints.
  template <class Visit>
  void for_each_of(BodyId body, Visit visit) const {
    for (auto joint = first_of(body); joint != no_index; joint = next_of(body, joint)) visit(joint);
  }

  /// Whether a joint lets two bodies pass, or a link would fight their contact. Side by side their
  /// centres are at least `touch` apart, and circles are exactly that.
  [[nodiscard]] bool forbid_contact(BodyId one, BodyId other, float touch, bool are_circles) const;

 private:
  /// Files the record of a joint that has its handle.
  void install(JointId id, const JointRecord& record);
  void uninstall(JointId id);
  /// The place in a body's list at which a joint is, or belongs.
  std::uint32_t& place_in_list(BodyId body, std::uint32_t joint);

  Slots<JointId> slots_;
  std::vector<JointRecord> records_;  ///< By the index of the handle.
  std::vector<std::uint32_t> first_;  ///< By the index of a body's handle.
  std::uint64_t next_birth_ = 0;
};

}  // namespace cairn
