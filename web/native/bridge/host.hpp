// What JavaScript gives the module. These are all of its imports: see web/src/engine/engine.ts.
#pragma once

#include <cstddef>

#define CAIRN_IMPORT(name) [[clang::import_module("cairn"), clang::import_name(name)]]

namespace cairn::web::host {

/// Puts a question to the pair rule. The answer is in the request when this returns.
CAIRN_IMPORT("ask") void ask(const std::byte* question);

/// A steady clock.
CAIRN_IMPORT("milliseconds") double milliseconds();

/// Says why the module is about to trap.
CAIRN_IMPORT("last_words") void last_words(const char* text, std::size_t size);

}  // namespace cairn::web::host
