// Keeping two threads from one world.
#pragma once

#include <thread>

namespace cairn::python {

/// Who is using a world or a game. It is read and written only under the GIL.
class Guard {
 public:
  Guard() = default;
  /// Nobody is using a new copy.
  Guard(const Guard& /*other*/) {}
  Guard& operator=(const Guard&) = delete;
  ~Guard() = default;

  /// Throws unless the call in hand is the only one under way, which one from a pair rule is not.
  void expect_one_use() const;
  /// Chooses the thread that may make further calls while this one lasts. With none, no thread may.
  void admit(std::thread::id thread) { thread_ = thread; }

 private:
  friend class Use;

  int uses_ = 0;
  std::thread::id thread_;
};

/// One call's hold on a guard.
class Use {
 public:
  /// Throws a `BusyError` if another thread has it.
  explicit Use(Guard& guard);
  Use(const Use&) = delete;
  Use& operator=(const Use&) = delete;
  ~Use() { --guard_.uses_; }

 private:
  Guard& guard_;
};

}  // namespace cairn::python
