#include "sandbox/history.hpp"

#include <utility>

namespace cairn::games::sandbox {
namespace {

/// The most to save for a second of the scene. With more, saving takes longer than stepping; with
/// less, a rewind skips steps in scenes of a few hundred circles.
constexpr float bytes_a_second = 16 << 20;

std::size_t weight_of(const History::Moment& moment) {
  return sizeof(moment) + moment.state.capacity();
}

}  // namespace

void History::record(const World& world) {
  const std::uint64_t step = world.step_count();
  if (step < next_due_) return;
  Result<std::vector<std::byte>> state = world.serialize();
  if (!state) return;
  Moment moment{step, std::move(state).value()};
  moment.state.shrink_to_fit();

  const float seconds = static_cast<float>(moment.state.size()) / bytes_a_second;
  next_due_ = step + 1 + static_cast<std::uint64_t>(seconds / world.step_duration());
  bytes_ += weight_of(moment);
  moments_.push_back(std::move(moment));
  while (bytes_ > most_bytes_) thin();
}

void History::thin() {
  std::vector<Moment> kept;
  for (std::size_t i = 0; i < moments_.size(); ++i) {
    // The oldest stays for as long as there is another to lose.
    const bool lost = moments_.size() == 1 || (i % 2 == 1 && i <= moments_.size() / 2);
    if (lost) {
      bytes_ -= weight_of(moments_[i]);
    } else {
      kept.push_back(std::move(moments_[i]));
    }
  }
  moments_ = std::move(kept);
}

const History::Moment* History::cut(std::uint64_t step) {
  while (!moments_.empty() && moments_.back().step > step) {
    bytes_ -= weight_of(moments_.back());
    moments_.pop_back();
  }
  next_due_ = 0;
  return moments_.empty() ? nullptr : &moments_.back();
}

}  // namespace cairn::games::sandbox
