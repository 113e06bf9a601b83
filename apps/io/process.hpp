// Settling how the command meets its system. posix/ and windows/ each define it.
#pragma once

namespace cairn::app {

/// Call it first, on the main thread. From then on:
/// - The standard streams carry bytes as they are, and printing on a closed one fails.
/// - A closed pipe or a limit on file size fails the write, which can be reported.
/// - Ctrl-C and its like leave no temporary file, say so, and then take their usual course, so that
///   a shell stops its script. A signal that the parent ignores, as nohup does, stays ignored.
void prepare_process();

}  // namespace cairn::app
