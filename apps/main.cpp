#include <csignal>
#include <cstdio>
#include <exception>
#include <new>
#include <variant>

#include "arguments.hpp"
#include "failure.hpp"
#include "files.hpp"
#include "run.hpp"

namespace cairn::app {
namespace {

void serve(const Request& request) {
  if (const auto* notice = std::get_if<Notice>(&request)) {
    Output out = Output::standard();
    out.write(notice->text);
    out.close();
  } else {
    run(std::get<RunOptions>(request));
  }
}

ExitStatus complain(ExitStatus status, const char* message) {
  std::fprintf(stderr, "cairn: %s\n", message);
  return status;
}

ExitStatus execute(int argc, const char* const* argv) {
  // A closed pipe or a file size limit then fails the write, which can be reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    serve(parse_arguments(argc, argv));
    return ExitStatus::done;
  } catch (const Failure& failure) {
    return complain(failure.status(), failure.what());
  } catch (const std::bad_alloc&) {
    return complain(ExitStatus::failed, "out of memory");
  } catch (const std::exception& error) {
    return complain(ExitStatus::failed, error.what());
  }
}

}  // namespace
}  // namespace cairn::app

int main(int argc, char** argv) { return static_cast<int>(cairn::app::execute(argc, argv)); }
