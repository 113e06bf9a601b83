#include "agenda.hpp"

#include <bit>
#include <cassert>
#include <cmath>

#include "prefetch.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

constexpr unsigned place_bits = 28;
constexpr unsigned birth_bits = 28;

constexpr std::uint64_t low_bits(std::uint64_t word, unsigned count) {
  return word & ((std::uint64_t{1} << count) - 1);
}

}  // namespace

void Agenda::begin_step() {
  assert(heap_.empty() && stray_index.empty());
  set_time(0);
  epoch_ = 1;
  any_stalled = false;

  std::size_t count = 0;
  for (const Batch& batch : batches.all) count += batch.circle_count();
  if (hits_.capacity() >= count) return;
  hits_.reserve(2 * count);
  heap_.reserve(2 * count);
  strays.reserve(2 * count);
}

void Agenda::end_step() {
  for (Batch& batch : batches.all) {
    for (const auto* list : {&batch.touched, &batch.watched, &batch.strayed}) {
      for (const std::uint32_t body : *list) batch.tracks[body] = {};
    }
    batch.touched.clear();
    batch.watched.clear();
  }
}

void Agenda::schedule(const Hit& foreseen) {
  if (std::isnan(foreseen.time)) return;  // A path has overflowed, and its body will be lost.
  const std::uint32_t place = size32(hits_);
  Hit& hit = hits_.emplace_back(foreseen);
  const auto enlist = [&](std::size_t end, BodyRef body) {
    Track& track = batches.track(body);
    if (track.pending_epoch == 0) batches[body].touched.push_back(body.index);
    hit.versions[end] = track.version;
    hit.next[end] = std::exchange(track.pending_epoch, epoch_) == epoch_ ? track.pending : no_index;
    track.pending = place;
  };
  enlist(0, hit.a);
  if (hit.with == Hit::With::body) enlist(1, hit.b);

  const std::uint64_t wave = hit.time == now ? wave_ : 0;
  const std::uint64_t birth = low_bits(batches[hit.a].set->members[hit.a.index].birth, birth_bits);
  heap_.emplace_back();
  rise(heap_.size() - 1, {std::bit_cast<std::uint64_t>(hit.time),
                          (wave << birth_bits | birth) << place_bits | place});
}

bool Agenda::take_next(double horizon, Hit& hit) {
  while (!heap_.empty() && heap_[0].time <= std::bit_cast<std::uint64_t>(horizon)) {
    const std::uint64_t tie = heap_[0].tie;
    Hit& next = hits_[low_bits(tie, place_bits)];
    pop();
    if (heap_.size() > 2) {
      const Hit& after = hits_[low_bits(heap_[0].tie, place_bits)];
      prefetch(after.a);
      if (after.lane != no_index) {
        prefetch_all(&batches[after.a].set->contacts.at(&BundleNotes::pressing_speed, after.lane));
      }
      if (after.with == Hit::With::body) prefetch(after.b);
      for (const std::size_t child : {1U, 2U}) {
        prefetch_all(&hits_[low_bits(heap_[child].tie, place_bits)]);
      }
    }
    if (!holds(next)) continue;
    next.done = true;
    hit = next;
    now = hit.time;
    wave_ = std::min<std::uint64_t>((tie >> (place_bits + birth_bits)) + 1, 255);
    return true;
  }
  if (heap_.empty()) {
    hits_.clear();
    ++epoch_;
  }
  return false;
}

void Agenda::prefetch(BodyRef body) const {
  const Batch& batch = batches[body];
  batch.prefetch(body.index);
  prefetch_all(batch.bodies.finish + body.index, batch.set->first_as_b.data() + body.index);
}

void Agenda::prefetch_around_next(const BodyTable& table) const {
  if (heap_.empty()) return;
  const Hit& hit = hits_[low_bits(heap_[0].tie, place_bits)];
  for (const BodyRef body : {hit.a, hit.with == Hit::With::body ? hit.b : hit.a}) {
    const IslandSet& set = *batches[body].set;
    const Member& member = set.members[body.index];
    prefetch_all(set.contacts.pairs.data() + member.pairs.begin);
    prefetch_all(set.next_as_b.data() + member.pairs.begin);
    prefetch_all(table.slots.ids().data() + member.row);
    prefetch_all(batches[body].budgets.data() + member.island);
  }
}

void Agenda::rise(std::size_t hole, Key key) {
  for (; hole > 0 && key.precedes(heap_[(hole - 1) / 2]); hole = (hole - 1) / 2) {
    heap_[hole] = heap_[(hole - 1) / 2];
  }
  heap_[hole] = key;
}

/// The hole sinks to the bottom with no branch to mispredict, and the last key rises from there.
void Agenda::pop() {
  const Key last = heap_.back();
  std::size_t hole = 0;
  for (std::size_t child = 1; child + 1 < heap_.size(); child = 2 * hole + 1) {
    child += static_cast<std::size_t>(heap_[child + 1].precedes(heap_[child]));
    heap_[hole] = heap_[child];
    hole = child;
  }
  rise(hole, last);
  heap_.pop_back();
}

void Agenda::note_new_path(BodyRef body) {
  Batch& batch = batches[body];
  Track& track = batch.tracks[body.index];
  if (track.version++ == 0 && track.pending_epoch == 0) batch.touched.push_back(body.index);
  track.pending = no_index;
  if (track.hits < tuning::most_hits) ++track.hits;
  batch.mark(body.index);
}

void Agenda::stall(BodyRef body) {
  Batch& batch = batches[body];
  batch.bodies.shift[body.index].offset -= batch.path(body.index).travel(batch.remaining(now));
  if (batch.set->is_shaped(body.index)) {
    batch.bodies.shift[body.index].rim_turn = static_cast<float>(batch.turn(body.index, now));
  }
  batch.tracks[body.index].stalled = any_stalled = true;
}

void Agenda::add_stray(BodyRef body) {
  batches.track(body).stray = size32(strays);
  strays.push_back(body);
  if (!std::exchange(batches.track(body).strayed, true)) {
    batches[body].strayed.push_back(body.index);
  }
  batches[body].mark(body.index);
}

void Agenda::end_substep(Batch& batch) {
  for (const std::uint32_t body : batch.marked) {
    Track& track = batch.tracks[body];
    stray_index.erase(track.stray);
    track.stray = track.trap = no_index;
    track.hits = 0;
    track.marked = track.stalled = false;
  }
  batch.marked.clear();
  const auto is_over = [&](BodyRef body) { return batches.track(body).stray != strays.size() - 1; };
  while (!strays.empty() && is_over(strays.back())) strays.pop_back();
}

}  // namespace cairn
