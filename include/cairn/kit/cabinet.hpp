// All that surrounds a game and is the same on every platform, so that a shell has only to pass on
// events, pictures and sounds.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "cairn/kit/draw_frame.hpp"
#include "cairn/kit/game.hpp"
#include "cairn/kit/replay.hpp"
#include "cairn/kit/scorecard.hpp"
#include "cairn/kit/sound.hpp"
#include "cairn/result.hpp"

namespace cairn::kit {

/// Which screen a cabinet shows.
enum class Phase : std::uint8_t { title, playing, paused, over };

/// The phase's name as it is spelled above.
std::string_view name(Phase phase);

/// What a mouse or a finger does.
struct PointerEvent {
  /// What has happened. A cancelled touch ends with no click and no `Input::released`.
  enum class Type : std::uint8_t { down, move, up, cancel };
  /// Which of a mouse's buttons went down or up.
  enum class Button : std::uint8_t { primary, middle, secondary };

  Type type = Type::move;           ///< What has happened.
  Vec2 position{};                  ///< In points from the screen's top left corner, with y down.
  Button button = Button::primary;  ///< For a finger, the primary one.
  std::optional<std::int64_t> finger{};  ///< Tells fingers apart. Not given for a mouse.
};

/// How a cabinet starts.
struct CabinetOptions {
  std::uint64_t seed = 0;  ///< Of the first game. Each later one has the next number.
  Scorecard scorecard{};   ///< As it was last stored.
  /// Lets the game's bot play, from the start. Its scores are not the player's best.
  bool bot = false;
  std::optional<Replay> replay{};  ///< Shows this game again, from the start.
  /// Offers someone who watches a replay or a bot a way back: a button, Escape and GamepadB. The
  /// shell learns of it from `Cabinet::dismissed`.
  bool way_back = false;
};

/// Runs a game: its start screen, pause, restart and mute, its clock, its input, its best score and
/// its recording. It keeps these controls for itself: Escape, KeyP and GamepadStart pause, KeyR and
/// GamepadBack restart, and KeyM mutes.
class Cabinet {
 public:
  /// Refuses a game that is not fully described, a missing bot, and what `check_rules` refuses.
  static Result<Cabinet> create(GameInfo game, CabinetOptions options = {});

  /// A cabinet that has been moved from may only be assigned to or destroyed.
  Cabinet(Cabinet&& other) noexcept;
  Cabinet& operator=(Cabinet&& other) noexcept;
  Cabinet(const Cabinet&) = delete;
  Cabinet& operator=(const Cabinet&) = delete;
  ~Cabinet();

  // What a shell passes in. An event with a number that is not finite is ignored. A press is seen
  // by at least one step, however short it was.

  /// The screen's size, and whether to expect fingers until the player shows otherwise.
  void set_screen(const Screen& screen);
  /// A key or a gamepad's button, named as in a `Binding`. Returns whether it means anything here.
  bool press(std::string_view control);
  /// The end of a press.
  void release(std::string_view control);
  /// A mouse or a finger.
  void point(const PointerEvent& event);
  /// A gamepad's left stick, from -1 to 1 each way, with y up. The cabinet applies the dead zone.
  void tilt(Vec2 stick);
  /// A wheel, in notches away from the player.
  void scroll(float notches);
  /// The player has gone elsewhere. Lets go of everything, and pauses a game that they were
  /// playing.
  void lose_focus();
  /// The stored scorecard has changed elsewhere, as in another tab. The mute follows it, and the
  /// best score only rises. A game that has been outdone claims no record.
  void merge_scorecard(Scorecard stored);

  /// Lets time pass, and takes the steps that are due. Call it once a frame.
  void advance(double seconds);

  // What a shell passes on.

  /// The present picture, which is valid until the next call of this. Its view has the shape of the
  /// screen.
  [[nodiscard]] DrawFrame draw();
  /// The cues since the last call of this. There are none while it is muted.
  [[nodiscard]] Sounds take_sounds();
  /// What to store when it changes.
  [[nodiscard]] Scorecard scorecard() const;
  /// The latest game that has taken a step, up to its end or the present. None if it is too long.
  [[nodiscard]] std::optional<Replay> replay() const;
  /// The latest game that was won or lost, which stays while the next is played. None if it is too
  /// long.
  [[nodiscard]] std::optional<Replay> finished_replay() const;

  /// Which screen it shows.
  [[nodiscard]] Phase phase() const;
  /// Whether a menu is up and takes presses. After a game's end it does not until the player has
  /// had time to see it and has stopped pressing. A shell's own buttons should wait for this too.
  [[nodiscard]] bool menu_ready() const;
  /// Whether the watcher has taken the `way_back`. The shell should then put this cabinet away.
  [[nodiscard]] bool dismissed() const;
  /// How the present game stands.
  [[nodiscard]] Outcome outcome() const;
  /// The game as it was described.
  [[nodiscard]] const GameInfo& info() const;

 private:
  struct State;
  explicit Cabinet(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace cairn::kit
