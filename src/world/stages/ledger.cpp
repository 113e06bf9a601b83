#include "stages/ledger.hpp"

#include <utility>

namespace cairn {

void Ledger::forget() {
  for (const Posting& posting : postings_) first_[posting.contact.circle.index] = no_index;
  postings_.clear();
  island_is_read_.clear();
  arrivals_read_ = 0;
}

void Ledger::read(std::uint32_t row) {
  const Islands& islands = contents_.islands;
  const std::span arrivals(islands.arrivals.contacts);
  if (arrivals.size() > arrivals_read_) {
    enter(arrivals.subspan(std::exchange(arrivals_read_, arrivals.size())));
  }

  const std::uint32_t island = contents_.circles.details[row].island;
  if (island == no_index) return;
  if (island >= island_is_read_.size()) island_is_read_.resize(island + std::size_t{1});
  if (island_is_read_[island]) return;
  island_is_read_[island] = true;
  enter(islands.contacts(island));
}

void Ledger::enter(std::span<const SleepingContact> contacts) {
  for (SleepingContact contact : contacts) {
    enter(contact);
    std::swap(contact.circle, contact.other);
    contact.memory.impulse = -contact.memory.impulse;
    enter(contact);
  }
}

void Ledger::enter(const SleepingContact& contact) {
  const Slots<CircleId>& slots = contents_.circles.slots;
  if (!slots.contains(contact.circle)) return;
  if (contact.circle.index >= first_.size()) first_.resize(slots.index_count(), no_index);
  postings_.push_back({contact, std::exchange(first_[contact.circle.index], size32(postings_))});
}

}  // namespace cairn
