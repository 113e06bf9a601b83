#include "io/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <string_view>

#include "desktop/system/replacement.hpp"

namespace cairn::app {
namespace {

/// By default these leave a program running, or stop it for a while. Every other signal ends it.
constexpr std::array harmless_signals{SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH,
#ifndef __linux__
                                      SIGINFO, SIGIO
#endif
};

pthread_t main_thread{};
bool on_terminal = false;

std::string_view describe_signal(int signal) {
  switch (signal) {
    case SIGINT:
      return "Ctrl-C or SIGINT";
    case SIGQUIT:
      return "Ctrl-\\ or SIGQUIT";
    case SIGTERM:
      return "SIGTERM";
    case SIGHUP:
      return "SIGHUP";
    case SIGXCPU:
      return "the limit on processor time, or SIGXCPU";
    default:
      return "a signal";
  }
}

/// Says nothing if standard error would block, as a pipe that nobody reads does.
void say(std::string_view words) {
  pollfd error{.fd = STDERR_FILENO, .events = POLLOUT, .revents = 0};
  if (poll(&error, 1, 0) <= 0) return;
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, words.data(), words.size());
}

extern "C" void clean_up_and_end(int signal) {
  // Only the main thread may look at the temporary files. This one must not go on meanwhile, as
  // `abort` or a fault would then end the program first.
  if (pthread_equal(pthread_self(), main_thread) == 0) {
    pthread_kill(main_thread, signal);
    for (;;) pause();
  }
  const bool discarded = desktop::Replacement::remove_all_temporaries();

  if (on_terminal) say("\n");  // Past the progress bar and the ^C.
  say("cairn: interrupted by ");
  say(describe_signal(signal));
  say(discarded ? "; unfinished files are discarded, and older ones are kept\n" : "\n");
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// A standard stream that the parent has closed would give its number to the next file that is
/// opened, and what is printed would end up in there.
void occupy_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

void handle_ending_signals() {
  struct sigaction action{};
  action.sa_handler = clean_up_and_end;
  sigfillset(&action.sa_mask);
  for (int signal = 1; signal < NSIG; ++signal) {
    struct sigaction inherited{};
    const bool untouched =
        sigaction(signal, nullptr, &inherited) == 0 && inherited.sa_handler == SIG_DFL;
    if (untouched && std::ranges::count(harmless_signals, signal) == 0) {
      sigaction(signal, &action, nullptr);
    }
  }
}

}  // namespace

void prepare_process() {
  occupy_standard_streams();
  main_thread = pthread_self();
  on_terminal = isatty(STDERR_FILENO) != 0;
  // Xlib calls `exit` when the display is lost.
  std::atexit([] { desktop::Replacement::remove_all_temporaries(); });
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  handle_ending_signals();
}

}  // namespace cairn::app
