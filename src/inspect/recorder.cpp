#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <utility>
#include <variant>

#include "bodies.hpp"
#include "cairn/inspect/rest.hpp"
#include "drivers.hpp"
#include "territory.hpp"
#include "track.hpp"
#include "world_clock.hpp"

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

}  // namespace

struct Recorder::State {
  /// What is known of every circle, followed or not.
  struct Watch {
    CircleId id{};
    float activity = 0;  ///< A fading sum of its speeds, in radii a second.
    bool lost = false;   ///< Stopped by the engine for leaving the supported ranges.
  };

  Watch& watch(CircleId id);
  void choose_circles(const World& world, const Territory& land);
  Frame take_frame(const World& world, Territory& land, double time);
  void note_blows(const World& world, Frame& frame);
  void thin_out();

  std::size_t most_circles = 0;
  WorldClock clock{};
  std::uint64_t count = 0;  ///< Of the frames ever taken.
  std::vector<Frame> frames{};
  std::vector<std::uint64_t> serials{};  ///< The count at which each frame was taken.
  std::vector<CircleId> followed{};      ///< In order.
  std::vector<Watch> watches{};          ///< By the index of a handle.
  std::optional<Territory> territory{};
  Drivers drivers{};
  bool at_rest = false;  ///< In the latest frame.
};

Recorder::State::Watch& Recorder::State::watch(CircleId id) {
  if (id.index >= watches.size()) watches.resize(id.index + 1);
  if (watches[id.index].id != id) watches[id.index] = {.id = id};
  return watches[id.index];
}

void Recorder::State::choose_circles(const World& world, const Territory& land) {
  std::vector<std::pair<float, CircleId>> claims;
  claims.reserve(count_all(world));
  for (const CircleId id : all_ids(world)) {
    const Circle circle = world.circle(id).value();
    Watch& known = watch(id);
    known.activity = known.activity * activity_memory + length(circle.velocity) / circle.radius +
                     std::abs(circle.spin);
    const bool stranded = known.lost || (circle.asleep && land.has_lost(world, circle));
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

Frame Recorder::State::take_frame(const World& world, Territory& land, double time) {
  // The territory may be some frames old, so it catches up before any circle is blamed.
  bool caught_up = false;
  const auto has_left = [&](const Circle& circle) {
    if (land.has_lost(world, circle) && !std::exchange(caught_up, true)) land.follow(world);
    return land.has_lost(world, circle);
  };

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
                             .gone = lost || has_left(circle)});
    if (!circle.asleep) frame.circles.back().driver = drivers.touching(world, circle);
  }
  note_blows(world, frame);
  return frame;
}

/// Marks the circles that a moving obstacle has just hit, and that lean on none.
void Recorder::State::note_blows(const World& world, Frame& frame) {
  for (const Impact& impact : world.events().impacts) {
    if (!drivers.is_moving(world, impact.other)) continue;
    Sample* sample = find(frame, impact.circle);
    if (sample != nullptr && !sample->driver) sample->driver = std::get<ObstacleId>(impact.other);
  }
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
  const double time = state.clock.read(world);
  if (!state.frames.empty() && time == state.frames.back().time) return;
  if (!state.frames.empty() && time < state.frames.back().time) {
    state = {.most_circles = state.most_circles, .clock = state.clock};
  }

  const std::span<const CircleId> lost = world.events().lost;
  for (const CircleId id : lost) state.watch(id).lost = true;
  // Any circle may have fallen asleep outside the world, and a run may end with this frame.
  const bool came_to_rest = !std::exchange(state.at_rest, world.at_rest()) && world.at_rest();
  const bool due = state.count % survey_interval == 0;
  Territory& land = state.territory ? *state.territory : state.territory.emplace(world);
  if (due || came_to_rest) land.follow(world);
  if (due || came_to_rest || !lost.empty() || count_all(world) <= state.most_circles) {
    state.choose_circles(world, land);
  }

  state.frames.push_back(state.take_frame(world, land, time));
  state.serials.push_back(state.count++);
  if (due) state.thin_out();
}

std::span<const Frame> Recorder::frames() const { return state_->frames; }

}  // namespace cairn::inspect
