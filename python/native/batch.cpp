#include "batch.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <list>
#include <thread>

namespace cairn::python {
namespace {

using Clock = std::chrono::steady_clock;

/// Between two looks at signals and progress. Each may wait 5 ms for the GIL.
constexpr std::chrono::milliseconds poll_interval{50};

constexpr int most_threads = 4096;

/// Lets go of the GIL for as long as it lasts.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() { take(); }

  /// Has the GIL for one call, and gives what that threw.
  std::exception_ptr call(const std::function<void()>& function) {
    take();
    std::exception_ptr thrown;
    try {
      function();
    } catch (const std::exception&) {
      thrown = std::current_exception();
    }
    state_ = PyEval_SaveThread();
    return thrown;
  }

 private:
  void take() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // Before 3.14, a Python that is exiting ends a daemon thread here by unwinding its stack,
      // which would abort the process.
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  PyThreadState* state_ = PyEval_SaveThread();
};

/// The threads of one batch, each of which takes the next thing that nobody has.
class Crew {
 public:
  explicit Crew(const Batch& batch) : batch_(batch), tasks_(batch.guards.size()) {}

  std::vector<std::uint64_t> run() {
    share_out();
    std::vector<std::uint64_t> steps;
    for (const Task& task : tasks_) {
      if (task.fault) std::rethrow_exception(task.fault);
      steps.push_back(task.steps);
    }
    if (interruption_) std::rethrow_exception(interruption_);
    report();
    return steps;
  }

 private:
  /// It has a cache line to itself.
  struct alignas(64) Task {
    std::atomic<std::uint64_t> steps = 0;
    std::atomic<bool> finished = false;
    std::exception_ptr fault;
  };

  void share_out() {
    WithoutGil released;
    Clock::time_point due = Clock::now() + poll_interval;
    const auto poll = [&] {
      if (stopped_ || Clock::now() < due) return;
      interruption_ = released.call([this] {
        if (PyErr_CheckSignals() != 0) throw py::error_already_set();
        report();
      });
      if (interruption_) stopped_ = true;
      due = Clock::now() + poll_interval;
    };

    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(static_cast<std::size_t>(batch_.threads), tasks_.size())) {
      helpers.push_back(std::async(std::launch::async, [this] { work([] {}); }));
    }
    work(poll);
    for (const std::future<void>& helper : helpers) {
      while (helper.wait_for(poll_interval) != std::future_status::ready) poll();
    }
  }

  void work(const auto& between_steps) {
    for (std::size_t i = next_++; i < tasks_.size(); i = next_++) {
      Task& task = tasks_[i];
      try {
        for (std::uint64_t done = 0; done < batch_.limit && !stopped_ && batch_.step(i);) {
          task.steps.store(++done, std::memory_order_relaxed);
          between_steps();
        }
      } catch (const std::exception&) {
        task.fault = std::current_exception();
        stopped_ = true;
      }
      task.finished = true;
    }
  }

  void report() const {
    if (!batch_.progress || batch_.progress.is_none()) return;
    std::uint64_t done = 0;
    for (const Task& task : tasks_) done += task.finished ? batch_.limit : task.steps.load();
    batch_.progress(done, batch_.limit * tasks_.size());
  }

  const Batch& batch_;
  std::vector<Task> tasks_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<bool> stopped_ = false;
  std::exception_ptr interruption_;
};

}  // namespace

std::vector<std::uint64_t> run(const Batch& batch) {
  if (batch.threads < 1 || batch.threads > most_threads) {
    raise({ErrorCode::out_of_range, "threads",
           "threads must be from 1 to " + std::to_string(most_threads)});
  }
  std::list<Use> uses;
  for (Guard* guard : batch.guards) {
    uses.emplace_back(*guard);
    guard->expect_one_use();
    guard->admit({});
  }
  return Crew(batch).run();
}

}  // namespace cairn::python
