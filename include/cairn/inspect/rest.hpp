// Finding out why circles do not come to rest, from a record of what they did. Wherever this says a
// circle, it may be any body, as `World::circle` reads it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "cairn/world.hpp"

namespace cairn::inspect {

/// One circle at one moment.
struct Sample {
  CircleId id{};        ///< The same in every frame.
  float radius = 1;     ///< Lengths are judged in this.
  Vec2 position{};      ///< Of its centre.
  Vec2 velocity{};      ///< As the world reports it.
  float angle = 0;      ///< Radians.
  float spin = 0;       ///< Radians a second.
  bool asleep = false;  ///< If so, it is at fault only if it is gone.
  bool gone = false;    ///< Whether it is outside the world, with nothing to bring it back.
  /// A moving obstacle that has touched it since the frame before.
  std::optional<ObstacleId> driver{};
};

/// Some or all of a world's circles at one moment, in any order.
struct Frame {
  double time = 0;                ///< In seconds.
  std::vector<Sample> circles{};  ///< One sample of each.
};

/// How a circle fails to rest, with the surest causes first. Later releases may add more.
enum class Fault : std::uint8_t {
  left,        ///< It has left the world.
  driven,      ///< A moving obstacle has touched it in the last quarter of the record.
  stuck,       ///< It has a velocity that takes it nowhere.
  periodic,    ///< It repeats a motion: a jitter, a bounce or a swing.
  creeping,    ///< It goes steadily one way: a creep, a roll, a drift or a spin.
  irregular,   ///< It keeps moving, in no pattern.
  settling,    ///< It is slowing down, and may only need more time.
  kept_awake,  ///< It is still. The fault is a neighbour's, or sleep is off.
  unknown,     ///< Too little of its motion was recorded.
};

/// The fault's name as it is spelled above.
std::string_view name(Fault fault);

/// What is wrong with one circle. Figures that do not apply are zero.
struct Finding {
  CircleId circle{};             ///< The one at fault.
  Fault fault = Fault::unknown;  ///< How it fails.
  float speed = 0;               ///< The mean of its recent speeds.
  Vec2 velocity{};  ///< If creeping, how it really moves. If stuck, the mean of what it claims.
  float spin = 0;   ///< The mean of its recent spins.
  /// Whether its centre is still and only its turning is at fault. `speed` and `amplitude` are
  /// then those of its rim.
  bool in_place = false;
  float period = 0;                    ///< In seconds, if it is periodic, or driven periodically.
  float amplitude = 0;                 ///< Half the distance between the extremes of that motion.
  float half_life = 0;                 ///< The seconds in which a motion that is dying away halves.
  std::optional<ObstacleId> driver{};  ///< The obstacle, if it is driven.
  /// If it has left, the first frame in which it was gone. If driven, that of the latest touch.
  double time = 0;
  Vec2 position{};  ///< Where it was in that frame, or for any other fault in the last.
};

/// A finding for each circle that is awake or gone in the last frame, by fault and then fastest
/// first. Frames are oldest first, at any spacing, and one that is out of order is ignored. A
/// period shows if it spans two frames or more, and the record holds it twice.
[[nodiscard]] std::vector<Finding> diagnose(std::span<const Frame> frames);

/// Keeps frames for `diagnose` in bounded memory: every one of the latest 256, and half as many for
/// each doubling of age. That is at most 1,600 frames, which reach back 262,144 steps.
class Recorder {
 public:
  /// Where there are more circles than `most_circles`, it follows those that move the most.
  explicit Recorder(std::size_t most_circles = 512);

  /// A recorder that has been moved from may only be assigned to or destroyed.
  Recorder(Recorder&& other) noexcept;
  Recorder& operator=(Recorder&& other) noexcept;
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  /// Call this after every step. If the world has gone back in time, the record starts afresh.
  void record(const World& world);

  /// The record, which is valid until the next call of `record`.
  [[nodiscard]] std::span<const Frame> frames() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cairn::inspect
