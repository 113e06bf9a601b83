// Applying a macro to each name of a list.
#pragma once

// CAIRN_FOR_EACH(f, a, b) is f(a) f(b), for up to 32 arguments.
#define CAIRN_FOR_EACH(f, ...) CAIRN_RESCAN_16(CAIRN_RESCAN_16(CAIRN_FIRST_OF(f, __VA_ARGS__)))
#define CAIRN_FIRST_OF(f, first, ...) f(first) __VA_OPT__(CAIRN_NEXT CAIRN_LATER(f, __VA_ARGS__))
#define CAIRN_NEXT() CAIRN_FIRST_OF
#define CAIRN_LATER ()
#define CAIRN_RESCAN_16(...) \
  CAIRN_RESCAN_4(CAIRN_RESCAN_4(CAIRN_RESCAN_4(CAIRN_RESCAN_4(__VA_ARGS__))))
#define CAIRN_RESCAN_4(...) CAIRN_RESCAN(CAIRN_RESCAN(CAIRN_RESCAN(CAIRN_RESCAN(__VA_ARGS__))))
#define CAIRN_RESCAN(...) __VA_ARGS__
