#include "io/signals.hpp"

#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace cairn::app {
namespace {

struct Ending {
  int signal;
  std::string_view message;
};

constexpr std::array<Ending, 4> endings{{
    {SIGINT, "cairn: interrupted by Ctrl-C or SIGINT"},
    {SIGQUIT, "cairn: interrupted by Ctrl-\\ or SIGQUIT"},
    {SIGTERM, "cairn: interrupted by SIGTERM"},
    {SIGHUP, "cairn: interrupted by SIGHUP"},
}};

pthread_t main_thread{};
bool on_terminal = false;
/// Never freed, because a signal can come while the program exits.
std::vector<std::string>* temporaries = nullptr;

sigset_t ending_signals() {
  sigset_t set{};
  sigemptyset(&set);
  for (const Ending& ending : endings) sigaddset(&set, ending.signal);
  return set;
}

/// Says nothing if standard error would block, as a pipe that nobody reads does.
void say(std::string_view words) {
  pollfd error{.fd = STDERR_FILENO, .events = POLLOUT, .revents = 0};
  if (poll(&error, 1, 0) <= 0) return;
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, words.data(), words.size());
}

/// Returns whether there were any.
bool remove_temporaries() {
  bool removed = false;
  for (const std::string& path : *temporaries) removed = unlink(path.c_str()) == 0 || removed;
  return removed;
}

extern "C" void clean_up_and_end(int signal) {
  // Only there does a `SignalHold` keep the list from changing meanwhile.
  if (pthread_equal(pthread_self(), main_thread) == 0) {
    pthread_kill(main_thread, signal);
    return;
  }
  const bool discarded = remove_temporaries();

  if (on_terminal) say("\n");  // Past the progress bar and the ^C.
  say(std::ranges::find(endings, signal, &Ending::signal)->message);
  say(discarded ? "; unfinished files are discarded, and older ones are kept\n" : "\n");
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void handle_signals() {
  main_thread = pthread_self();
  on_terminal = isatty(STDERR_FILENO) != 0;
  temporaries = new std::vector<std::string>;
  // Xlib calls `exit` when the display is lost.
  std::atexit([] { remove_temporaries(); });

  struct sigaction action{};
  action.sa_handler = clean_up_and_end;
  action.sa_mask = ending_signals();
  for (const Ending& ending : endings) {
    struct sigaction inherited{};
    sigaction(ending.signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaction(ending.signal, &action, nullptr);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

SignalHold::SignalHold() {
  const sigset_t held = ending_signals();
  pthread_sigmask(SIG_BLOCK, &held, &before_);
}

SignalHold::~SignalHold() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

void SignalHold::remove_on_signal(const std::string& temporary) const {
  temporaries->push_back(temporary);
}

}  // namespace cairn::app
