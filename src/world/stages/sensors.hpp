// Telling what enters and leaves the sensors.
#pragma once

#include <cstdint>
#include <vector>

#include "contents/contents.hpp"
#include "event_log.hpp"
#include "spatial_hash.hpp"
#include "stages/sightings.hpp"

namespace cairn {

/// Sweeps each awake circle against the sensors, and each restless sensor against the sleepers. A
/// sensor is restless if it is driven, is new or has a new filter.
class Sensors {
 public:
  Sensors(Contents& contents, EventLog& events) : contents_(contents), events_(events) {}

  /// To be called when the obstacles and the arena are at the end of the step, and the published
  /// positions are still those of its start.
  void sense();

  /// Must follow any replacing of the contents.
  void forget() { lulled_ = false; }

 private:
  /// A circle goes straight from each of these to the next.
  struct Waypoint {
    double delay = 0;  ///< Seconds from the end of the step, so at most 0.
    Vec2 position;
  };

  [[nodiscard]] bool is_sensor(ObstacleId id) const;
  [[nodiscard]] bool has_lost_a_sensor() const;
  [[nodiscard]] bool is_undisturbed(Visit visit) const;
  void list_restless();

  void sweep_restless();
  void sweep_awake();
  void list_bends();
  void lay_path(std::uint32_t row, Vec2 end);
  void sweep_path(std::uint32_t row);
  void sight(std::uint32_t row, Surface piece);
  [[nodiscard]] bool crosses(Surface piece, Waypoint from, Waypoint to, float radius,
                             int& resumptions) const;

  Contents& contents_;
  EventLog& events_;
  const Circles& circles_ = contents_.circles;
  const Surfaces& surfaces_ = contents_.surfaces;

  bool lulled_ = false;  ///< Whether all slept through the latest step.
  Sightings<Visit> sightings_;
  std::vector<ObstacleId> restless_;       ///< In ascending order.
  SpatialHash sweeps_;                     ///< All that each of their pieces covered in this step.
  std::vector<std::uint32_t> first_bend_;  ///< By row.
  std::vector<std::uint32_t> next_bend_;
  std::vector<Waypoint> path_;
  std::vector<std::uint32_t> found_;
};

}  // namespace cairn
