// Exporting a C++ function to TypeScript. Its arguments come from the request, and its result goes
// to the reply.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <tuple>
#include <type_traits>

#include "wire.hpp"

namespace cairn::web {

/// What TypeScript wrote last.
Reader request();

/// The reply, emptied. TypeScript reads it before it makes another call.
Writer& begin_reply();

/// How a parameter is read. An object that stays in C++ crosses as its address.
template <class Parameter>
struct Argument {
  using Wire = std::remove_cvref_t<Parameter>;
  static Wire&& get(Wire& wire) { return std::move(wire); }
};

template <class Object>
  requires(!std::is_const_v<Object>)
struct Argument<Object&> {
  using Wire = Object*;
  static Object& get(Wire address) { return *address; }
};

template <class Returned, class... Parameters>
struct Call {
  static std::string signature() {
    return "(" + signatures<typename Argument<Parameters>::Wire...>() + ") -> " +
           signatures<Returned>();
  }

  static const std::byte* serve(auto function) {
    // NOLINTBEGIN(misc-const-correctness): they could be const only with no parameters.
    [[maybe_unused]] Reader in = request();
    // Braces fix the order of reading.
    std::tuple<typename Argument<Parameters>::Wire...> arguments{
        read<typename Argument<Parameters>::Wire>(in)...};
    // NOLINTEND(misc-const-correctness)
    const auto invoke = [&](auto&... wire) {
      return std::invoke(function, Argument<Parameters>::get(wire)...);
    };
    if constexpr (std::is_void_v<Returned>) {
      std::apply(invoke, arguments);
      return nullptr;
    } else {
      // A pair rule may make calls of its own, so the reply begins only now.
      const Returned result = std::apply(invoke, arguments);
      Writer& out = begin_reply();
      write(out, result);
      return out.data();
    }
  }
};

template <class Returned, class... Parameters>
Call<Returned, Parameters...> call_of(Returned (*)(Parameters...));
template <class Returned, class Object, class... Parameters>
Call<Returned, Object&, Parameters...> call_of(Returned (Object::*)(Parameters...));
template <class Returned, class Object, class... Parameters>
Call<Returned, Object&, Parameters...> call_of(Returned (Object::*)(Parameters...) const);

/// The overload of a member function that has these parameters.
template <class... Parameters>
struct Overload {
  template <class Returned, class Object>
  static constexpr auto of(Returned (Object::*member)(Parameters...)) {
    return member;
  }
  template <class Returned, class Object>
  static constexpr auto of(Returned (Object::*member)(Parameters...) const) {
    return member;
  }
};

const std::byte* reply_with(const std::string& text);

}  // namespace cairn::web

/// Exports a pointer to a function or a member function as `name`. Only the module that is linked
/// for the tests keeps `signature_of_name`.
#define CAIRN_CALL(name, ...)                                                                   \
  extern "C" [[clang::export_name(#name)]] const std::byte* cairn_call_##name() {               \
    return decltype(::cairn::web::call_of(__VA_ARGS__))::serve(__VA_ARGS__);                    \
  }                                                                                             \
  extern "C" [[gnu::visibility("default")]] const std::byte* signature_of_##name() {            \
    return ::cairn::web::reply_with(decltype(::cairn::web::call_of(__VA_ARGS__))::signature()); \
  }                                                                                             \
  static_assert(true)
