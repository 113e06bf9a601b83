// Keeping the events of many steps.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cairn/cairn.hpp"

namespace cairn::test {

/// The events of one sort, and for each the number of the step that gave it, counted from 1.
template <class Event>
struct Column {
  std::vector<Event> events;
  std::vector<std::uint64_t> steps;

  void note(std::span<const Event> latest, std::uint64_t step) {
    events.insert(events.end(), latest.begin(), latest.end());
    steps.resize(events.size(), step);
  }
  friend bool operator==(const Column&, const Column&) = default;
};

struct Diary {
  Column<Visit> entered;
  Column<Visit> left;
  Column<Touch> began;
  Column<Touch> ended;

  friend bool operator==(const Diary&, const Diary&) = default;
};

/// Takes that many steps.
inline Diary watch(World& world, int steps) {
  Diary diary;
  for (int step = 0; step < steps; ++step) {
    world.step();
    const Events events = world.events();
    diary.entered.note(events.entered, world.step_count());
    diary.left.note(events.left, world.step_count());
    diary.began.note(events.began, world.step_count());
    diary.ended.note(events.ended, world.step_count());
  }
  return diary;
}

}  // namespace cairn::test
