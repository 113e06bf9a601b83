#include "simulation.hpp"

#include <algorithm>
#include <thread>

#include "records.hpp"

namespace cairn::python {
namespace {

thread_local LentRule* lent = nullptr;

}  // namespace

Result<Simulation> Simulation::of(scene::Scene scene) {
  std::uint64_t end = 0;
  for (const scene::Action& action : scene.actions) end = std::max(end, action.step + action.steps);
  Result<scene::Playback> playback = scene::Playback::start(std::move(scene));
  if (!playback) return playback.error();
  return Simulation{std::move(playback).value(), end};
}

Simulation Simulation::of(World world) {
  Simulation simulation = of(scene::Scene{}).value();
  simulation.world() = std::move(world);
  return simulation;
}

bool Simulation::is_settled() const {
  const World& now = playback.world();
  // An obstacle that an action has moved keeps that velocity until the step after.
  return now.at_rest() && (end_of_actions == 0 || now.step_count() > end_of_actions);
}

Status Simulation::followed(Status loaded) {
  // Following costs as much as loading the scene, and without actions no name changes hands.
  if (loaded && end_of_actions > 0) playback.follow_world();
  return loaded;
}

LentRule::LentRule(py::handle function, Simulation& simulation)
    : function_(function), simulation_(simulation), outer_(std::exchange(lent, this)) {}

LentRule::~LentRule() { lent = outer_; }

PairOutcome LentRule::ask(const Circle& first, const Circle& second) {
  LentRule& rule = *lent;
  if (rule.fault_) return {};
  const py::gil_scoped_acquire gil;
  PairOutcome outcome;
  rule.simulation_.guard.admit(std::this_thread::get_id());
  try {
    outcome = rule.answer(first, second);
  } catch (const std::exception&) {
    rule.fault_ = std::current_exception();
  }
  rule.simulation_.guard.admit({});
  return outcome;
}

PairOutcome LentRule::answer(const Circle& first, const Circle& second) const {
  const py::object given = function_(encode(first), encode(second));
  const Place place{.name = "outcome", .usual = simulation_.world().options().material};
  PairOutcome outcome;
  if (PyUnicode_Check(given.ptr())) {
    decode(given, outcome.action, place);
  } else if (!given.is_none()) {
    decode(given, outcome, place);
  }
  return outcome;
}

void LentRule::finish() const {
  if (fault_) std::rethrow_exception(fault_);
}

}  // namespace cairn::python
