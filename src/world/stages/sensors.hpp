// Telling what enters and leaves the sensors.
#pragma once

#include "contents/contents.hpp"
#include "event_log.hpp"

namespace cairn {

class Sensors {
 public:
  Sensors(Contents& contents, EventLog& events) : contents_(contents), events_(events) {}

  /// To be called when the obstacles and the arena are at the end of the step, and the published
  /// positions are still those of its start.
  void sense();

 private:
  Contents& contents_;
  EventLog& events_;
};

}  // namespace cairn
