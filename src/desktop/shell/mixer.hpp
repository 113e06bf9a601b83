// Adding sounds together.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cairn::desktop {

/// A loop of tape, on which each sound is added to whatever is still to be heard.
class Mixer {
 public:
  /// A sound of more samples than this is cut short.
  explicit Mixer(std::size_t longest) : tape_(longest) {}

  /// Starts a sound at the next sample to be taken.
  void add(std::span<const float> samples) {
    for (std::size_t i = 0; i < std::min(samples.size(), tape_.size()); ++i) {
      tape_[(head_ + i) % tape_.size()] += samples[i];
    }
  }

  /// Loud sums are squeezed to between -1 and 1, as cutting them off would crackle.
  void take(std::span<float> samples) {
    for (float& sample : samples) {
      sample = std::tanh(std::exchange(tape_[head_], 0.0F));
      head_ = (head_ + 1) % tape_.size();
    }
  }

 private:
  std::vector<float> tape_;
  std::size_t head_ = 0;
};

}  // namespace cairn::desktop
