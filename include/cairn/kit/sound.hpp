// Sounds that a game asks for, and making them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace cairn::kit {

/// A sound's timbre.
enum class Wave : std::uint8_t {
  sine,      ///< Pure and round.
  triangle,  ///< Soft, like a flute.
  square,    ///< Hollow and bright.
  noise,     ///< A hiss or a thud, as the frequency is high or low.
};

/// One note that strikes and dies away. Several, with delays, make a tune.
struct Cue {
  Wave wave = Wave::sine;           ///< Its timbre.
  float frequency = 440;            ///< Hertz, from 20 to 20,000.
  std::optional<float> glide_to{};  ///< The frequency at its end, if that is another.
  float duration = 0.1F;            ///< Seconds, up to 5.
  float volume = 0.3F;              ///< Its peak, from 0 to 1.
  float delay = 0;                  ///< Seconds before it starts, up to 5.

  friend constexpr bool operator==(const Cue&, const Cue&) = default;
};

/// The cues of a step or a frame.
using Sounds = std::vector<Cue>;

/// A cue as one channel of samples from -1 to 1, the silence of its delay included. Values out of
/// range are held to it, and a NaN gives silence. The rate is from 8,000 to 192,000 a second.
std::vector<float> synthesize(const Cue& cue, int sample_rate);

}  // namespace cairn::kit
