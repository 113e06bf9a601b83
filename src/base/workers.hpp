// Threads that share out numbered tasks.
#pragma once

#include <cstdint>

#include "aligned.hpp"

#ifndef __wasm__
#include <atomic>
#include <cstddef>
#include <exception>
#include <thread>
#include <vector>
#endif

namespace cairn {

#ifdef __wasm__

/// Threads would need shared memory, which browsers give only to cross-origin isolated pages. The
/// caller does every task, with the same result.
class Workers {
 public:
  explicit Workers(int /*threads*/) {}

  [[nodiscard]] static bool alone() { return true; }

  template <class Task>
  void for_each(std::uint32_t count, const Task& task) {
    for (std::uint32_t index = 0; index < count; ++index) task(index);
  }
};

#else

/// A pool in which the caller works too and never waits for a thread that holds no task, so having
/// more threads than cores costs little.
class Workers {
 public:
  /// `threads` counts the caller's. If the system will not give so many, there are fewer.
  explicit Workers(int threads);
  ~Workers();

  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  Workers(Workers&&) = delete;
  Workers& operator=(Workers&&) = delete;

  [[nodiscard]] bool alone() const { return threads_.empty(); }

  /// Calls `task(0)` to `task(count - 1)` in any order, on any threads, and waits for them all.
  /// What a task throws, as when memory runs out, is thrown on the caller's thread.
  template <class Task>
  void for_each(std::uint32_t count, const Task& task) {
    if (alone() || count < 2) {
      for (std::uint32_t index = 0; index < count; ++index) task(index);
      return;
    }
    share({.context = &task,
           .call = [](const void* context,
                      std::uint32_t index) { (*static_cast<const Task*>(context))(index); }},
          count);
  }

 private:
  struct Job {
    const void* context = nullptr;
    void (*call)(const void* context, std::uint32_t index) = nullptr;
  };

  /// Which end of the unclaimed tasks a thread takes from. With two threads, each then keeps to
  /// its own half of the data, and so to its own cache, from one job to the next.
  enum class End : std::uint8_t { front, back };

  /// Adds threads until there are so many, or returns false.
  bool start(std::size_t count);
  void stop();
  void share(Job job, std::uint32_t count);
  bool run_tasks(End end);
  void serve(End end);

  Job job_;
  /// The first unclaimed task in the low half, and one past the last in the high half.
  alignas(cache_line) std::atomic<std::uint64_t> unclaimed_{0};
  alignas(cache_line) std::atomic<std::uint32_t> unfinished_{0};
  alignas(cache_line) std::atomic<std::uint32_t> jobs_posted_{0};
  std::atomic<bool> stopping_{false};
  std::atomic<bool> failed_{false};
  std::exception_ptr failure_;  ///< The first of this job. Whoever sets `failed_` writes it.
  std::vector<std::thread> threads_;
};

#endif

}  // namespace cairn
