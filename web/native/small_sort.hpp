// Included before every source of the module. It makes libc++'s `sort` a heap sort, because each of
// its usual ones adds nearly 2 KB to the download. The engine sorts on total orders only, so the
// results are the same. Plain integers keep the library's one compiled sort.
//
// With a libc++ that has renamed this function, the module is only larger.
#pragma once
#pragma clang system_header

#include <__algorithm/partial_sort.h>

_LIBCPP_BEGIN_NAMESPACE_STD

/// The constraint puts this ahead of the library's own.
template <class Policy, class Iterator, class Compare>
  requires true
constexpr void __sort_dispatch(Iterator first, Iterator last, Compare& compare) {
  std::__partial_sort<Policy>(first, last, last, compare);
}

_LIBCPP_END_NAMESPACE_STD
