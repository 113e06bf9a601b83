#include "joints.hpp"

#include <utility>

namespace cairn {

JointId Joints::add(JointRecord record) {
  const JointId id = slots_.add();
  record.birth = next_birth_++;
  install(id, record);
  return id;
}

void Joints::restore(Slots<JointId> slots, std::span<const JointRecord> records,
                     std::uint64_t next_birth) {
  slots_ = std::move(slots);
  next_birth_ = next_birth;
  for (std::size_t row = 0; row < records.size(); ++row) install(slots_.ids()[row], records[row]);
}

void Joints::install(JointId id, const JointRecord& record) {
  records_.resize(slots_.index_count());
  records_[id.index] = record;
  for (std::size_t end = 0; end < (record.is_fixed() ? 1 : 2); ++end) {
    const BodyId body = record.bodies[end];
    if (body.index >= first_.size()) first_.resize(body.index + std::size_t{1}, no_index);
    records_[id.index].next[end] = std::exchange(place_in_list(body, id.index), id.index);
  }
}

void Joints::uninstall(JointId id) {
  const JointRecord& record = records_[id.index];
  for (std::size_t end = 0; end < (record.is_fixed() ? 1 : 2); ++end) {
    place_in_list(record.bodies[end], id.index) = record.next[end];
  }
}

void Joints::replace(JointId id, JointRecord record) {
  record.birth = records_[id.index].birth;
  uninstall(id);
  install(id, record);
}

void Joints::remove(JointId id) {
  uninstall(id);
  slots_.remove(id);
}

std::uint32_t& Joints::place_in_list(BodyId body, std::uint32_t joint) {
  std::uint32_t* place = &first_[body.index];
  while (*place != no_index && *place > joint) {
    place = &records_[*place].next[records_[*place].end_of(body)];
  }
  return *place;
}

bool Joints::forbid_contact(BodyId one, BodyId other, float touch, bool are_circles) const {
  const auto forbids = [&](const JointRecord& record) {
    const JointPlan& plan = record.state.plan;
    if (!plan.is_link()) return !record.collide;
    return plan.arms == std::array<Precise2, 2>{} &&
           (plan.length < touch || (are_circles && plan.kind == JointKind::rod));
  };
  // Both lists have the joints between the two, so a hub's need not be read to its end.
  std::uint32_t at = first_of(one);
  for (std::uint32_t theirs = first_of(other); at != no_index && theirs != no_index;
       at = next_of(one, at), theirs = next_of(other, theirs)) {
    if ((records_[at].other_than(one) == other && forbids(records_[at])) ||
        (records_[theirs].other_than(other) == one && forbids(records_[theirs]))) {
      return true;
    }
  }
  return false;
}

}  // namespace cairn
