#include "io/failure.hpp"

#include <cstdio>

#include "io/text.hpp"

namespace cairn::app {

void complain(std::string_view message) {
  std::fprintf(stderr, "cairn: %s\n", printable(message).c_str());
}

void complain(const Failure& failure) {
  complain(failure.message());
  if (failure.advice().empty()) return;
  std::fprintf(stderr, "%s\n", printable(failure.advice()).c_str());
}

}  // namespace cairn::app
