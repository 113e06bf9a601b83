// Looking up the stored contacts of one circle that sleeps, or has just woken.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "contents/contents.hpp"

namespace cairn {

/// An index of the islands' contacts by circle. It reads an island when that is first asked about,
/// so sleep costs nothing, and asking about all of a pile reads it once.
class Ledger {
 public:
  explicit Ledger(const Contents& contents) : contents_(contents) {}

  /// Must follow any replacing of the contents.
  void forget();
  /// Must be called in each step. What has been read goes out of date only when circles wake.
  void note_step(bool any_woke) {
    if (any_woke || arrivals_read_ != 0) forget();
  }

  /// Reads the contacts that are stored with a circle, and those of all that have just woken.
  void read(std::uint32_t row);

  /// Calls `visit(contact)` for each that has been read and involves the circle, with that circle
  /// first. It may get one twice, and stale ones.
  template <class Visit>
  void for_each(CircleId circle, Visit visit) const {
    if (circle.index >= first_.size()) return;
    for (std::uint32_t at = first_[circle.index]; at != no_index; at = postings_[at].next) {
      if (postings_[at].contact.circle == circle) visit(postings_[at].contact);
    }
  }

 private:
  struct Posting {
    SleepingContact contact;
    std::uint32_t next = no_index;
  };

  void enter(std::span<const SleepingContact> contacts);
  void enter(const SleepingContact& contact);

  const Contents& contents_;
  std::vector<Posting> postings_;
  std::vector<std::uint32_t> first_;  ///< By the index of a circle's handle.
  std::vector<bool> island_is_read_;
  std::size_t arrivals_read_ = 0;  ///< Between steps, that list only grows.
};

}  // namespace cairn
