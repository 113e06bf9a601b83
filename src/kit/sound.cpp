#include "cairn/kit/sound.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

#include "cairn/kit/random.hpp"
#include "cairn/math.hpp"

namespace cairn::kit {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr float longest = 5;      // Seconds.
constexpr float attack = 0.003F;  // Seconds. A shorter one clicks, and a longer one sounds late.
constexpr int last_harmonic = 7;  // More make a square wave harsh.

/// One wave, a sample at a time. A pitch is in cycles a sample.
class Oscillator {
 public:
  explicit Oscillator(Wave wave) : wave_(wave) {}

  float next(float pitch) {
    if (wave_ == Wave::noise) return hiss(pitch);
    phase_ += pitch;
    phase_ -= std::floor(phase_);
    return tone(pitch);
  }

 private:
  /// A Fourier series that stops below half the sample rate, where harmonics would fold back.
  [[nodiscard]] float tone(float pitch) const {
    const int last = wave_ == Wave::sine ? 1 : last_harmonic;
    float sum = 0;
    for (int harmonic = 1; harmonic <= last; harmonic += 2) {
      const auto n = static_cast<float>(harmonic);
      if (n * pitch >= 0.5F) break;
      const float sign = harmonic % 4 == 1 ? 1 : -1;
      sum += sine(full_turn * phase_ * n) * (wave_ == Wave::triangle ? sign / (n * n) : 1 / n);
    }
    return wave_ == Wave::triangle ? sum * 32 / (full_turn * full_turn) : sum;
  }

  /// White noise through a low-pass filter, made as loud again as the filter would leave it quiet.
  float hiss(float pitch) {
    const float share = std::min(full_turn * pitch, 1.0F);
    smoothed_ += (random_.between(-1, 1) - smoothed_) * share;
    return smoothed_ * std::sqrt((2 - share) / share) * 0.7F;
  }

  Wave wave_;
  float phase_ = 0;
  float smoothed_ = 0;
  Random random_;
};

}  // namespace

std::vector<float> synthesize(const Cue& cue, int sample_rate) {
  const float glide_to = cue.glide_to.value_or(cue.frequency);
  const auto is_nan = [](float value) { return std::isnan(value); };
  if (std::ranges::any_of(std::array{cue.frequency, glide_to, cue.duration, cue.volume, cue.delay},
                          is_nan)) {
    return {};
  }

  const auto rate = static_cast<float>(std::clamp(sample_rate, 8'000, 192'000));
  const auto pitch = [rate](float hertz) { return std::clamp(hertz, 20.0F, 20'000.0F) / rate; };
  const auto count = [rate](float seconds) {
    return static_cast<std::size_t>(std::lround(std::clamp(seconds, 0.0F, longest) * rate));
  };
  const std::size_t silent = count(cue.delay);
  const std::size_t sounding = count(cue.duration);
  const float volume = std::clamp(cue.volume, 0.0F, 1.0F);

  std::vector<float> samples(silent + sounding);
  Oscillator oscillator(cue.wave);
  for (std::size_t i = 0; i < sounding; ++i) {
    const float spent = static_cast<float>(i) / static_cast<float>(sounding);
    const float strike = std::min(static_cast<float>(i) / (attack * rate), 1.0F);
    const float wave = oscillator.next(std::lerp(pitch(cue.frequency), pitch(glide_to), spent));
    samples[silent + i] =
        std::clamp(wave, -1.0F, 1.0F) * volume * strike * (1 - spent) * (1 - spent);
  }
  return samples;
}

}  // namespace cairn::kit
