// The contacts of a batch of islands, laid out for vectors and threads.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bodies.hpp"
#include "contact_state.hpp"
#include "lists.hpp"
#include "tuning.hpp"
#include "workers.hpp"

namespace cairn {

/// Contacts in a bundle, on every target. A narrower vector takes a bundle in several bites.
inline constexpr std::uint32_t bundle_width = 16;

/// `count`, rounded up to a multiple of the width.
constexpr std::uint32_t whole_bundles(std::uint32_t count) {
  return (count + bundle_width - 1) / bundle_width * bundle_width;
}

template <class T>
using Lanes = std::array<T, bundle_width>;

/// A body's place in any of the `BodyArrays`, in bytes, which saves a shift in every load.
constexpr std::uint32_t address_of(std::uint32_t body) { return body * sizeof(Forecast); }
constexpr std::uint32_t body_at(std::uint32_t address) { return address / sizeof(Forecast); }

/// How many times as deep as usual a contact rests, if jointed bodies have this share in it.
///
/// A pass is stiffer than its `overshoot`, because a body's other contacts have not yet taken back
/// what this one did to it. Joints take it back at once, which leaves a softer spring. The spring
/// at rest must be softer by as much, or the leak would feed a swaying frame in place of damping
/// it.
constexpr float give_for(float jointed_share) {
  return 1 + jointed_share / (2 / tuning::overshoot - 1);
}

/// Contacts that share no body: the part that every substep reads. The normal points from a to b.
/// What lasts is as in `ContactState`.
struct alignas(cache_line) Bundle {
  Lanes<std::uint32_t> a;  ///< By `address_of`.
  Lanes<std::uint32_t> b;
  Lanes<float> offset_x;  ///< From a's anchor to b's.
  Lanes<float> offset_y;
  Lanes<float> rest;
  Lanes<float> share_a;  ///< Reduced mass / a's mass.
  Lanes<float> share_b;
  Lanes<float> gear_a;  ///< The smaller radius / a's radius.
  Lanes<float> gear_b;
  Lanes<float> rolling_mass;
  Lanes<float> friction;
  Lanes<float> rolling_resistance;
  Lanes<float> impulse_x;
  Lanes<float> impulse_y;
  Lanes<float> friction_impulse;
  Lanes<float> rolling_impulse;
};

inline constexpr std::array impulse_fields{&Bundle::impulse_x, &Bundle::impulse_y,
                                           &Bundle::friction_impulse, &Bundle::rolling_impulse};

/// The part of a bundle that is needed about once a step.
struct alignas(cache_line) BundleNotes {
  Lanes<float> touch;   ///< The sum of the radii.
  Lanes<float> radius;  ///< The smaller circle's: the unit of all tolerances.
  Lanes<float> reduced_mass;
  Lanes<float> gain;  ///< What `soften` has left of that.
  Lanes<float> give;  ///< From `give_for`.
  Lanes<float> gap;
  Lanes<float> pressing_speed;
  Lanes<float> unasked;  ///< 1 while the pair rule has yet to hear of this pair in this step.

  Lanes<float> substep;

  /// A new contact's `Heritage`. While easing, the bits of the distance that the contact wants, or
  /// 0 if its island is not eased.
  Lanes<std::uint32_t> scratch;
};

/// Two bodies that are near enough to touch, with `a < b`.
struct Edge {
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  std::uint32_t lane = 0;  ///< Bundle × `bundle_width` + the place in it.

  [[nodiscard]] std::uint64_t ends() const { return std::uint64_t{b} << 32U | a; }
};

/// A run of neighbouring bodies, with the contacts in which they are `a`: one thread's task.
struct Band {
  Range bodies;
  Range pairs;
  Range slots;
  Range bundles;
  std::vector<Range> colours;  ///< Of lanes, counted from its first. Each begins a bundle.
  bool reaches_far = false;    ///< Whether it touches bodies beyond the next band.
  bool has_give = false;       ///< If not, every contact's `give` is 1.

  std::vector<Edge> struck;             ///< Those that this substep leaves to the impact stage.
  std::vector<std::uint32_t> restless;  ///< Bodies whose path in this substep must be swept.
};

struct Contacts {
  Contacts() = default;
  Contacts(const Contacts& other) { *this = other; }
  Contacts(Contacts&&) = default;
  Contacts& operator=(Contacts&&) = default;
  ~Contacts() = default;

  /// Copies only what is in use, and keeps the memory of the rest.
  Contacts& operator=(const Contacts& other) {
    if (this == &other) return *this;
    const auto copy = [](const auto& from, std::size_t count, auto& to) {
      if (to.size() < count) to.resize(count);
      std::copy_n(from.begin(), count, to.begin());
    };
    pairs = other.pairs;
    slots = other.slots;
    band_count = other.band_count;
    copy(other.bands, band_count, bands);
    copy(other.bundles, bundle_count(), bundles);
    copy(other.notes, bundle_count(), notes);
    return *this;
  }

  std::vector<Edge> pairs;  ///< Of two circles, in order of `a`.
  std::vector<Edge> slots;  ///< Of a circle and a surface's stand-in, likewise.
  std::vector<Bundle> bundles;
  std::vector<BundleNotes> notes;
  std::vector<Band> bands;  ///< The first `band_count` are in use; the rest keep their memory.
  std::uint32_t band_count = 0;

  /// A field of one contact, such as `at(&Bundle::rest, lane)`.
  template <class T>
  T& at(Lanes<T> Bundle::* field, std::uint32_t lane) {
    return (bundles[lane / bundle_width].*field)[lane % bundle_width];
  }

  template <class T>
  [[nodiscard]] T at(Lanes<T> Bundle::* field, std::uint32_t lane) const {
    return (bundles[lane / bundle_width].*field)[lane % bundle_width];
  }

  template <class T>
  T& at(Lanes<T> BundleNotes::* field, std::uint32_t lane) {
    return (notes[lane / bundle_width].*field)[lane % bundle_width];
  }

  template <class T>
  [[nodiscard]] T at(Lanes<T> BundleNotes::* field, std::uint32_t lane) const {
    return (notes[lane / bundle_width].*field)[lane % bundle_width];
  }

  [[nodiscard]] std::uint32_t bundle_count() const {
    return band_count == 0 ? 0 : bands[band_count - 1].bundles.end;
  }
  [[nodiscard]] std::span<Band> active_bands() { return {bands.data(), band_count}; }
  [[nodiscard]] std::span<const Band> active_bands() const { return {bands.data(), band_count}; }

  [[nodiscard]] ContactState state(std::uint32_t lane) const {
    const float gain = at(&BundleNotes::gain, lane);
    return {Vec2{at(&Bundle::impulse_x, lane), at(&Bundle::impulse_y, lane)} * gain,
            at(&Bundle::friction_impulse, lane) * gain,
            at(&Bundle::rolling_impulse, lane) * gain,
            at(&Bundle::rest, lane),
            at(&BundleNotes::pressing_speed, lane),
            at(&BundleNotes::gap, lane),
            at(&BundleNotes::substep, lane)};
  }

  /// Adds a contact's impulses, so many times, to the forecasts of its bodies.
  void apply(std::uint32_t lane, float times, Forecast& a, Forecast& b) const {
    const auto own = [&](Lanes<float> Bundle::* field) { return at(field, lane); };
    const Vec2 impulse{own(&Bundle::impulse_x), own(&Bundle::impulse_y)};
    const float friction = own(&Bundle::friction_impulse);
    const float rolling = own(&Bundle::rolling_impulse);
    const float share_a = times * own(&Bundle::share_a);
    const float share_b = times * own(&Bundle::share_b);
    a.velocity -= impulse * share_a;
    b.velocity += impulse * share_b;
    a.rim_speed -= 2 * share_a * (friction + rolling * own(&Bundle::gear_a));
    b.rim_speed -= 2 * share_b * (friction - rolling * own(&Bundle::gear_b));
  }

  /// Makes a contact act as if its bodies were lighter by a power of two, with the same force.
  void soften(std::uint32_t lane, float gain) {
    for (const auto field : impulse_fields) at(field, lane) /= gain;
    for (const auto field : {&Bundle::share_a, &Bundle::share_b}) at(field, lane) *= gain;
    for (const auto field : {&BundleNotes::reduced_mass, &BundleNotes::gain}) {
      at(field, lane) *= gain;
    }
    // What the pass no longer answers is as if joints had taken it back.
    float& give = at(&BundleNotes::give, lane);
    give = give_for(1) - (give_for(1) - give) * gain;
  }

  /// Makes a contact as good as new.
  void wipe(std::uint32_t lane) {
    for (const auto field : impulse_fields) at(field, lane) = 0;
    at(&Bundle::rest, lane) = at(&BundleNotes::gap, lane) = unmeasured;
    at(&BundleNotes::pressing_speed, lane) = 0;
  }

  [[nodiscard]] bool is_loaded(std::uint32_t lane) const {
    return at(&Bundle::impulse_x, lane) != 0 || at(&Bundle::impulse_y, lane) != 0;
  }
  [[nodiscard]] bool is_on(std::uint32_t lane) const { return at(&Bundle::rest, lane) >= 0; }

  /// The next pass takes back whatever impulse the contact still carries.
  void switch_off(std::uint32_t lane) { at(&Bundle::rest, lane) = switched_off; }

  /// Takes whatever overlap there is at this distance as slack.
  void switch_on(std::uint32_t lane, float distance) {
    at(&Bundle::rest, lane) = std::min(at(&BundleNotes::touch, lane), distance);
    at(&BundleNotes::pressing_speed, lane) = 0;
  }

  /// Runs `task(index)` for every band, for tasks that change the bodies at both ends of their
  /// contacts. Bands that share bodies never run at once, and always run in the same order.
  template <class Task>
  void for_each_band_in_turn(Workers& workers, const Task& task) {
    if (band_count == 1) return task(0U);
    for (std::uint32_t index = 0; index < band_count; ++index) {
      if (bands[index].reaches_far) task(index);
    }
    if (workers.alone()) return zigzag(task);
    for (const std::uint32_t parity : {0U, 1U}) {
      workers.for_each((band_count + 1 - parity) / 2, [&](std::uint32_t half) {
        if (!bands[2 * half + parity].reaches_far) task(2 * half + parity);
      });
    }
  }

 private:
  /// Each odd band straight after its even neighbours, which gives the same result as all even ones
  /// first. Going up and down by turns starts each pass with what the last one left in the cache.
  template <class Task>
  void zigzag(const Task& task) {
    upwards_ = !upwards_;
    const auto run = [&](std::uint32_t index) {
      if (index < band_count && !bands[index].reaches_far) task(index);
    };
    const std::uint32_t last = band_count / 2;
    for (std::uint32_t turn = 0; turn <= last; ++turn) {
      const std::uint32_t even = 2 * (upwards_ ? turn : last - turn);
      run(even);
      run(upwards_ ? even - 1 : even + 1);
    }
  }

  bool upwards_ = false;
};

}  // namespace cairn
