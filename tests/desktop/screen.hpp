// Runs the real command in a real window, on an X server of its own.
#pragma once

#include <functional>
#include <string>

#include "apps/command.hpp"
#include "cairn/desktop/picture.hpp"

namespace cairn::desktop {

class OnScreen : public app::Command {
 protected:
  void SetUp() override;
  void TearDown() override;

  /// Whether a condition comes true within a time that only a fault could use up.
  static bool eventually(const std::function<bool()>& condition);

  /// Starts the command, with the folder as its data folder, and waits for a window of that title.
  /// `environment` holds assignments for bash.
  [[nodiscard]] bool launch(const std::string& environment, const std::string& arguments,
                            const std::string& title);

  /// Runs a chain of xdotool's commands, in which `$window` is the window.
  void send(const std::string& events) const;

  /// What the X server has in the window.
  [[nodiscard]] Picture screenshot() const;

  /// Sends the command a signal, and waits for its end.
  app::Outcome stop(const std::string& signal);

  /// Ends the X server, and waits for the command's end.
  app::Outcome lose_display();

 private:
  /// Runs a program in the background. NAME.pid, .out, .err and at last .status tell of it.
  void spawn(const std::string& name, const std::string& program) const;
  app::Outcome end(const std::string& name, const std::string& signal);
  [[nodiscard]] app::Outcome on_display(const std::string& line) const;

  std::string display_;
  std::string window_;
};

}  // namespace cairn::desktop
