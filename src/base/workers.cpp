#include "workers.hpp"

#include "float_mode.hpp"

#ifndef __wasm__

#include <cstddef>
#include <utility>

namespace cairn {
namespace {

/// How often an idle thread yields before it blocks. Fewer, and it blocks between the jobs of one
/// step and is late for the next; more, and it burns processor time between frames.
constexpr int yields_before_blocking = 2000;

/// Calls `action`, and returns what it throws. A build without exceptions ends there instead.
template <class Action>
std::exception_ptr thrown_by(const Action& action) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  try {
    action();
  } catch (...) {
    return std::current_exception();
  }
#else
  action();
#endif
  return nullptr;
}

}  // namespace

Workers::Workers(int threads) {
  // A system that refuses a thread is out of processes or of memory for stacks. Giving half of
  // them back leaves some of both for the rest of the program.
  for (auto wanted = static_cast<std::size_t>(threads - 1); !start(wanted);) {
    wanted = threads_.size() / 2;
    stop();
  }
}

Workers::~Workers() { stop(); }

bool Workers::start(std::size_t count) {
  return !thrown_by([&] {
    while (threads_.size() < count) {
      const End end = threads_.size() % 2 == 0 ? End::back : End::front;
      threads_.emplace_back([this, end] { serve(end); });
    }
  });
}

void Workers::stop() {
  stopping_ = true;
  ++jobs_posted_;
  jobs_posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
  stopping_ = false;
}

void Workers::share(Job job, std::uint32_t count) {
  job_ = job;
  unfinished_ = count;
  unclaimed_ = std::uint64_t{count} << 32U;
  ++jobs_posted_;
  jobs_posted_.notify_all();
  run_tasks(End::front);
  while (unfinished_ != 0) std::this_thread::yield();
  if (!failed_) return;
  failed_ = false;
  std::rethrow_exception(std::exchange(failure_, nullptr));
}

bool Workers::run_tasks(End end) {
  std::uint32_t finished = 0;
  for (std::uint64_t range = unclaimed_;;) {
    const auto first = static_cast<std::uint32_t>(range);
    const auto past_last = static_cast<std::uint32_t>(range >> 32U);
    if (first == past_last) break;
    const std::uint64_t rest = end == End::front ? range + 1 : range - (std::uint64_t{1} << 32U);
    if (!unclaimed_.compare_exchange_weak(range, rest)) continue;
    // Holding a task keeps the job alive, so only now is it safe to read.
    const std::uint32_t index = end == End::front ? first : past_last - 1;
    if (std::exception_ptr failure = thrown_by([&] { job_.call(job_.context, index); });
        failure && !failed_.exchange(true)) {
      failure_ = std::move(failure);
    }
    ++finished;
    range = unclaimed_;
  }
  if (finished != 0) unfinished_ -= finished;
  return finished != 0;
}

void Workers::serve(End end) {
  const StandardFloatMode float_mode;
  for (int idle = 0;; ++idle) {
    const std::uint32_t seen = jobs_posted_;
    if (stopping_) return;
    if (run_tasks(end)) {
      idle = 0;
    } else if (idle < yields_before_blocking) {
      std::this_thread::yield();
    } else {
      jobs_posted_.wait(seen);
      idle = 0;
    }
  }
}

}  // namespace cairn

#endif
