// The state of the sandbox, and what each control does to it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "cairn/kit/input.hpp"
#include "cairn/kit/timers.hpp"
#include "sandbox/camera.hpp"
#include "sandbox/controls.hpp"
#include "sandbox/hand.hpp"
#include "sandbox/pace.hpp"
#include "sandbox/setup.hpp"
#include "sandbox/timeline.hpp"

namespace cairn::games::sandbox {

class Workshop {
 public:
  explicit Workshop(std::shared_ptr<const Setup> setup, Switches switches = {});

  /// Takes in one tick of input.
  void tick(const kit::Input& input);

  [[nodiscard]] const Setup& setup() const { return *setup_; }
  [[nodiscard]] const World& world() const { return timeline_.world(); }
  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] const Switches& switches() const { return switches_; }
  [[nodiscard]] const Pace& pace() const { return pace_; }
  /// The circle or body that is being dragged, if any.
  [[nodiscard]] BodyId held() const { return hold_ ? hold_->hand.held() : BodyId{}; }
  /// What has gone wrong, until time is next started or turned back.
  [[nodiscard]] const std::string& message() const { return message_; }

 private:
  struct Hold {
    Hand hand;
    Timeline::Present before;  ///< Just before it took, added or erased anything.
  };

  void flip_switches(const kit::Input& input);
  void take_hold(const kit::Input& input);
  [[nodiscard]] std::optional<BodyId> under(Vec2 pointer) const;
  Result<BodyId> add_newcomer(Vec2 place);
  void erase(const kit::Input& input);
  void turn_to_pinch(const kit::Input& input);
  void drag(const kit::Input& input);
  void move_camera(const kit::Input& input);
  void move_time(const kit::Input& input);
  void rewind();
  void take_steps(int steps);
  /// Shows a failure as the message.
  void note(const Status& status);

  std::shared_ptr<const Setup> setup_;
  Timeline timeline_;
  Camera camera_;
  Pace pace_;
  Switches switches_;
  std::optional<Hold> hold_;
  std::optional<Vec2> anchor_;  ///< The point of the world that a pan keeps under the pointer.
  kit::Stopwatch stepping_;     ///< For how long Step has been held.
  kit::Stopwatch rewinding_;    ///< Likewise.
  /// The step that a rewind has reached. The world may be further back, where the history is
  /// coarse.
  double rewind_mark_ = 0;
  std::string message_;
  std::string last_failure_;  ///< Of an action. One that fails in every step pauses only once.
};

}  // namespace cairn::games::sandbox
