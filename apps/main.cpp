#include <exception>
#include <new>
#include <variant>

#include "arguments.hpp"
#include "io/failure.hpp"
#include "io/output.hpp"
#include "io/process.hpp"

namespace cairn::app {
namespace {

void serve(const Notice& notice) {
  Output out = Output::standard();
  out.write(notice.text);
  out.close();
}

void serve(const RunOptions& options) { run(options); }
void serve(const PlayOptions& options) { play(options); }
void serve(const ReplayOptions& options) { replay(options); }
void serve(const ViewOptions& options) { view(options); }

ExitStatus execute(int argc, const char* const* argv) {
  prepare_process();
  try {
    std::visit([](const auto& request) { serve(request); }, parse_arguments(argc, argv));
    return ExitStatus::done;
  } catch (const Failure& failure) {
    complain(failure);
    return failure.status();
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return ExitStatus::failed;
}

}  // namespace
}  // namespace cairn::app

int main(int argc, char** argv) { return static_cast<int>(cairn::app::execute(argc, argv)); }
