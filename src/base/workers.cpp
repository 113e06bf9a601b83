#include "workers.hpp"

#include "float_mode.hpp"

#ifndef __wasm__

namespace cairn {
namespace {

/// How often an idle thread yields before it blocks. Fewer, and it blocks between the jobs of one
/// step and is late for the next; more, and it burns processor time between frames.
constexpr int yields_before_blocking = 2000;

}  // namespace

Workers::Workers(int threads) {
  for (int index = 1; index < threads; ++index) {
    threads_.emplace_back([this, index] { serve(index % 2 == 0 ? End::front : End::back); });
  }
}

Workers::~Workers() {
  stopping_ = true;
  ++jobs_posted_;
  jobs_posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::share(Job job, std::uint32_t count) {
  job_ = job;
  unfinished_ = count;
  unclaimed_ = std::uint64_t{count} << 32U;
  ++jobs_posted_;
  jobs_posted_.notify_all();
  run_tasks(End::front);
  while (unfinished_ != 0) std::this_thread::yield();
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
    job_.call(job_.context, end == End::front ? first : past_last - 1);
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
