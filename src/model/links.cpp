#include "links.hpp"

#include <utility>

#include "reported.hpp"

namespace cairn {

LinkId Links::add(const LinkOptions& options, float distance) {
  const auto* circle = std::get_if<CircleId>(&options.b);
  const auto* point = std::get_if<Vec2>(&options.b);
  const LinkId id = slots_.add();
  install(id, {.state = {.type = options.type,
                         .length = options.length.value_or(distance),
                         .frequency = options.frequency,
                         .damping = options.damping,
                         .rest = distance},
               .circles = {options.a, circle != nullptr ? *circle : CircleId{}},
               .point = point != nullptr ? *point : Vec2{},
               .user = options.user,
               .birth = next_birth_++});
  return id;
}

void Links::restore(Slots<LinkId> slots, std::span<const LinkRecord> records,
                    std::uint64_t next_birth) {
  slots_ = std::move(slots);
  next_birth_ = next_birth;
  for (std::size_t row = 0; row < records.size(); ++row) install(slots_.ids()[row], records[row]);
}

void Links::install(LinkId id, const LinkRecord& record) {
  records_.resize(slots_.index_count());
  records_[id.index] = record;
  for (std::size_t end = 0; end < (record.is_fixed() ? 1 : 2); ++end) {
    const CircleId circle = record.circles[end];
    if (circle.index >= first_.size()) first_.resize(circle.index + std::size_t{1}, no_index);
    records_[id.index].next[end] = std::exchange(place_in_list(circle, id.index), id.index);
  }
}

void Links::remove(LinkId id) {
  const LinkRecord& record = records_[id.index];
  for (std::size_t end = 0; end < (record.is_fixed() ? 1 : 2); ++end) {
    place_in_list(record.circles[end], id.index) = record.next[end];
  }
  slots_.remove(id);
}

std::uint32_t& Links::place_in_list(CircleId circle, std::uint32_t link) {
  std::uint32_t* place = &first_[circle.index];
  while (*place != no_index && *place > link) {
    place = &records_[*place].next[records_[*place].end_of(circle)];
  }
  return *place;
}

Link Links::view(LinkId id) const {
  const LinkRecord& record = records_[id.index];
  return {.id = id,
          .type = record.state.type,
          .a = record.circles[0],
          .b = record.is_fixed() ? LinkEnd(record.point) : LinkEnd(record.circles[1]),
          .length = record.state.length,
          .frequency = record.state.frequency,
          .damping = record.state.damping,
          .user = record.user,
          .tension = reported_force(record.state.tension)};
}

bool Links::forbid_contact(CircleId one, CircleId other, float touch) const {
  for (std::uint32_t at = first_of(one); at != no_index; at = next_of(one, at)) {
    const LinkRecord& record = records_[at];
    if (record.circles[1 - record.end_of(one)] != other) continue;
    if (record.state.type == LinkType::rod || record.state.length < touch) return true;
  }
  return false;
}

}  // namespace cairn
