// A borrowed function, for visitors that must neither allocate nor be templates.
#pragma once

#include <type_traits>
#include <utility>

namespace cairn {

template <class Signature>
class FunctionRef;

/// C++26's `std::function_ref`, as far as the engine needs it. It must not outlive its function.
template <class Return, class... Arguments>
class FunctionRef<Return(Arguments...)> {
 public:
  template <class Function>
    requires std::is_invocable_r_v<Return, const Function&, Arguments...>
  FunctionRef(const Function& function)
      : function_(&function), call_([](const void* erased, Arguments... arguments) -> Return {
          return (*static_cast<const Function*>(erased))(std::forward<Arguments>(arguments)...);
        }) {}

  Return operator()(Arguments... arguments) const {
    return call_(function_, std::forward<Arguments>(arguments)...);
  }

 private:
  const void* function_;
  Return (*call_)(const void*, Arguments...);
};

}  // namespace cairn
