#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <utility>
#include <variant>

#include "cairn/inspect/rest.hpp"
#include "outline.hpp"
#include "territory.hpp"
#include "track.hpp"

namespace cairn::inspect {
namespace {

/// How many times the spacing of old frames may double.
constexpr int most_doublings = 10;
/// Frames between two choices of the circles to follow. More is cheaper, and slower to notice.
constexpr std::uint64_t survey_interval = 16;
/// How much of a circle's activity is left after a survey.
constexpr float activity_memory = 0.8F;
/// How much more active a circle must be to take another's place. Near 1, none is followed for
/// long enough to show a pattern.
constexpr float loyalty = 4;

/// The sample of a circle in a frame that is in order of handles, or null.
Sample* find(Frame& frame, CircleId id) {
  const auto place = std::ranges::lower_bound(frame.circles, id, {}, &Sample::id);
  return place != frame.circles.end() && place->id == id ? &*place : nullptr;
}

/// Keeps the touches of a frame that is being dropped.
void pass_on_drivers(const Frame& dropped, Frame& next) {
  for (const Sample& sample : dropped.circles) {
    Sample* later = sample.driver ? find(next, sample.id) : nullptr;
    if (later != nullptr && !later->driver) later->driver = sample.driver;
  }
}

/// Marks the circles that lean on a moving obstacle, or have just been hit by one.
void note_drivers(const World& world, std::span<const ObstacleId> moving, Frame& frame) {
  const auto note = [&](Sample* sample, const Party& party) {
    const ObstacleId* id = std::get_if<ObstacleId>(&party);
    if (sample != nullptr && id != nullptr && std::ranges::binary_search(moving, *id)) {
      sample->driver = *id;
    }
  };
  for (const Impact& impact : world.events().impacts) {
    note(find(frame, impact.circle), impact.other);
  }
  for (Sample& sample : frame.circles) {
    if (sample.asleep) continue;
    for (const Contact& contact : world.contacts(sample.id).value()) note(&sample, contact.other);
  }
}

std::vector<ObstacleId> moving_obstacles(const World& world) {
  std::vector<ObstacleId> moving;
  for (const Obstacle& obstacle : world.obstacles()) {
    if (is_driven(obstacle) && !obstacle.sensor) moving.push_back(obstacle.id);
  }
  return moving;
}

}  // namespace

struct Recorder::State {
  /// What is known of every circle, followed or not.
  struct Watch {
    CircleId id{};
    float activity = 0;  ///< A fading sum of its speeds, in radii a second.
    bool lost = false;   ///< Stopped by the engine for leaving the supported ranges.
  };

  Watch& watch(CircleId id);
  void choose_circles(const World& world);
  Frame take_frame(const World& world, double time);
  void thin_out();

  std::size_t most_circles = 0;
  std::uint64_t count = 0;  ///< Of the frames ever taken.
  std::vector<Frame> frames{};
  std::vector<std::uint64_t> serials{};  ///< The count at which each frame was taken.
  std::vector<CircleId> followed{};      ///< In order.
  std::vector<Watch> watches{};          ///< By the index of a handle.
  std::optional<Territory> territory{};
};

Recorder::State::Watch& Recorder::State::watch(CircleId id) {
  if (id.index >= watches.size()) watches.resize(id.index + 1);
  if (watches[id.index].id != id) watches[id.index] = {.id = id};
  return watches[id.index];
}

void Recorder::State::choose_circles(const World& world) {
  std::vector<std::pair<float, CircleId>> claims;
  claims.reserve(world.circle_count());
  for (const CircleId id : world.ids()) {
    const Circle circle = world.circle(id).value();
    Watch& known = watch(id);
    known.activity = known.activity * activity_memory + length(circle.velocity) / circle.radius +
                     std::abs(circle.spin);
    const bool stranded = known.lost || (circle.asleep && territory && territory->has_lost(circle));
    const float claim = stranded ? std::numeric_limits<float>::infinity() : known.activity;
    claims.emplace_back(std::ranges::binary_search(followed, id) ? claim * loyalty : claim, id);
  }
  const std::size_t kept = std::min(claims.size(), most_circles);
  std::ranges::nth_element(claims, claims.begin() + static_cast<std::ptrdiff_t>(kept),
                           std::greater{});
  followed.clear();
  for (const auto& [claim, id] : std::span(claims).first(kept)) followed.push_back(id);
  std::ranges::sort(followed);
}

Frame Recorder::State::take_frame(const World& world, double time) {
  const std::vector<ObstacleId> moving = moving_obstacles(world);
  const bool still_serves = moving.empty() && count % survey_interval != 0;
  const Territory& land = territory && still_serves ? *territory : territory.emplace(world);

  Frame frame{.time = time};
  frame.circles.reserve(followed.size());
  for (const CircleId id : followed) {
    if (!world.contains(id)) continue;
    const Circle circle = world.circle(id).value();
    bool& lost = watch(id).lost;
    lost = lost && circle.asleep;
    frame.circles.push_back({.id = id,
                             .radius = circle.radius,
                             .position = circle.position,
                             .velocity = circle.velocity,
                             .angle = circle.angle,
                             .spin = circle.spin,
                             .asleep = circle.asleep,
                             .gone = lost || land.has_lost(circle)});
  }
  if (!moving.empty()) note_drivers(world, moving, frame);
  return frame;
}

/// A frame lasts for a window of the widest spacing that its serial number is a multiple of.
void Recorder::State::thin_out() {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const int doublings = std::min(std::countr_zero(serials[i]), most_doublings);
    if (count - serials[i] > std::uint64_t{window_length} << doublings) {
      if (kept > 0) pass_on_drivers(frames[i], frames[i + 1]);
      continue;
    }
    std::swap(frames[kept], frames[i]);
    serials[kept++] = serials[i];
  }
  frames.resize(kept);
  serials.resize(kept);
}

Recorder::Recorder(std::size_t most_circles)
    : state_(std::make_unique<State>(State{.most_circles = most_circles})) {}
Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

void Recorder::record(const World& world) {
  State& state = *state_;
  const double time = static_cast<double>(world.step_count()) * world.step_duration();
  if (!state.frames.empty() && time == state.frames.back().time) return;
  if (!state.frames.empty() && time < state.frames.back().time) {
    state = {.most_circles = state.most_circles};
  }

  const std::span<const CircleId> lost = world.events().lost;
  for (const CircleId id : lost) state.watch(id).lost = true;
  const bool due = state.count % survey_interval == 0;
  if (due || !lost.empty() || world.circle_count() <= state.most_circles) {
    state.choose_circles(world);
  }

  state.frames.push_back(state.take_frame(world, time));
  state.serials.push_back(state.count++);
  if (due) state.thin_out();
}

std::span<const Frame> Recorder::frames() const { return state_->frames; }

}  // namespace cairn::inspect
