// Deciding when a scene has come to rest for good.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cairn/inspect/measure.hpp"
#include "cairn/inspect/rest.hpp"
#include "io/wording.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

/// What a scene has planned, as far as it bears on rest.
struct Plan {
  /// The steps from `first` up to but not including `end` each begin with an action.
  struct Span {
    std::uint64_t first = 0;
    std::uint64_t end = 0;
  };

  explicit Plan(const scene::Scene& scene);
  [[nodiscard]] bool acts_at(std::uint64_t step) const;

  bool sleep = true;
  std::vector<Span> actions;
  std::uint64_t end = 0;  ///< No action applies from this step on.
};

/// Something that is still to come when a run reaches its limit.
struct Pending {
  std::uint64_t step = 0;  ///< A run must go past this to see it.
  /// The name of the obstacle to blame, which may be empty. Otherwise an action is.
  std::optional<std::string> obstacle{};
  std::string sentence{};
};

/// Circles that sleep more than this share of a radius inside something are jammed, and not at
/// rest. A sound pile stays under 3%, and the engine takes a contact beyond 8% for crushed.
inline constexpr float deepest_resting_share = 0.1F;

struct RestReport {
  std::optional<std::uint64_t> rest_step{};  ///< Since when all has slept, if that will last.
  std::optional<inspect::Overlap> overlap{};
  bool jammed = false;  ///< Whether all sleeps, with an overlap that is too deep for rest.
  /// The joints and links that cannot close. With any, there is no rest.
  std::vector<Coupling> jams{};
  std::vector<JointId> motors{};  ///< Those that are running, and whose bodies are awake.
  std::vector<inspect::Finding> findings{};
  bool sampled = false;        ///< Whether the recorder followed only some of the circles.
  std::size_t unexamined = 0;  ///< Awake circles that the recorder did not follow.
  std::optional<Pending> pending{};
  bool sleep = true;
};

/// Tells whether every circle and body sleeps, and whether any action or obstacle could yet change
/// that.
class Calm {
 public:
  /// Call this at the start and after each step. Returns whether the calm is sure to last.
  bool update(const World& world, const Plan& plan);

  /// The step since which nothing has stirred, if all is asleep.
  [[nodiscard]] std::optional<std::uint64_t> since() const { return since_; }

 private:
  std::optional<std::uint64_t> since_;
  std::optional<double> safe_from_;  ///< The step by which every moving obstacle has missed.
  std::size_t count_ = 0;            ///< Of circles and bodies.
};

class RestWatch {
 public:
  explicit RestWatch(Plan plan) : plan_(std::move(plan)) {}

  /// Call this at the start and after each step.
  void observe(const World& world);
  /// Whether further steps would change no circle.
  [[nodiscard]] bool is_over() const { return over_; }

  [[nodiscard]] RestReport report(const scene::Playback& playback) const;

 private:
  [[nodiscard]] std::optional<Pending> look_ahead(scene::Playback future) const;

  Plan plan_;
  Calm calm_;
  bool over_ = false;
  inspect::Recorder recorder_;
};

}  // namespace cairn::app
