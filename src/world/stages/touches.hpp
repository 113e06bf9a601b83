// Telling when contacts begin and end.
#pragma once

#include "contents/contents.hpp"
#include "event_log.hpp"

namespace cairn {

class Touches {
 public:
  Touches(Contents& contents, EventLog& events) : contents_(contents), events_(events) {}

  /// To be called when the circles are published, before any falls asleep or is consumed.
  void report();

 private:
  Contents& contents_;
  EventLog& events_;
};

}  // namespace cairn
