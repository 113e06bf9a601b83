// Making a C++ function one of the module's, with its arguments and its result as codecs have them.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "guard.hpp"
#include "records.hpp"
#include "simulation.hpp"

namespace cairn::python {

/// One argument, for the length of a call.
template <class T>
struct Argument {
  Argument(py::handle given, Place& place) { decode(given, value, place); }
  T&& get() { return std::move(value); }

  T value{};
};

/// An object of the module that one thread uses at a time.
template <class T>
  requires requires(T object) { object.guard; }
struct Argument<T> {
  Argument(py::handle given, Place& /*place*/) : object(given.cast<T&>()), use(object.guard) {}
  T& get() { return object; }

  T& object;
  Use use;
};

/// The arguments after a world take its material as the usual one.
template <>
struct Argument<World> : Argument<Simulation> {
  Argument(py::handle given, Place& place) : Argument<Simulation>(given, place) {
    place.usual = get().options().material;
  }
  World& get() { return object.world(); }
};

/// The objects of the module that a list holds, for a batch to hold in its turn.
template <class T>
std::vector<T*> objects_in(const py::list& list) {
  std::vector<T*> objects;
  for (const py::handle item : list) objects.push_back(&item.cast<T&>());
  return objects;
}

/// Picks one of a member's overloads by its parameters.
template <class... Parameters>
inline constexpr auto overload = py::overload_cast<Parameters...>;

/// The module's functions. All have one signature for pybind11, which keeps the build short.
class Calls {
 public:
  /// Of the arguments, for errors. That of a call's keywords is empty.
  using Names = std::vector<const char*>;

  explicit Calls(py::module_ module) : module_(std::move(module)) {}

  /// Takes a function, a lambda, or a member of `World`. The names leave out a leading world.
  template <class Function>
  void add(const char* name, Function function, std::initializer_list<const char*> names = {}) {
    if constexpr (std::is_class_v<Function>) {
      add_typed(name, +function, names);
    } else {
      add_typed(name, function, names);
    }
  }

 private:
  using Erased = std::function<py::object(const py::args&, const Names&)>;

  template <class R, class... A>
  void add_typed(const char* name, R (*function)(A...), std::initializer_list<const char*> names) {
    add_erased(name, erased<std::decay_t<A>...>(function), sizeof...(A), names);
  }
  template <class R, class... A>
  void add_typed(const char* name, R (World::*function)(A...),
                 std::initializer_list<const char*> names) {
    add_erased(name, erased<World, std::decay_t<A>...>(function), 1 + sizeof...(A), names);
  }
  template <class R, class... A>
  void add_typed(const char* name, R (World::*function)(A...) const,
                 std::initializer_list<const char*> names) {
    add_erased(name, erased<World, std::decay_t<A>...>(function), 1 + sizeof...(A), names);
  }

  template <class... A>
  static Erased erased(auto function) {
    return [function](const py::args& given, const Names& names) {
      Place place;
      return call<0, A...>(function, given, names, place);
    };
  }

  /// Decodes the arguments from left to right, and holds each until the result is encoded.
  template <std::size_t done, class... A>
  static py::object call(auto function, const py::args& given, const Names& names, Place& place,
                         auto&&... decoded) {
    if constexpr (done == sizeof...(A)) {
      return encode(std::invoke(function, static_cast<decltype(decoded)>(decoded)...));
    } else {
      place.name = names[done];
      Argument<std::tuple_element_t<done, std::tuple<A...>>> next(
          PyTuple_GetItem(given.ptr(), done), place);
      return call<done + 1, A...>(function, given, names, place,
                                  static_cast<decltype(decoded)>(decoded)..., next.get());
    }
  }

  void add_erased(const char* name, Erased function, std::size_t count,
                  std::initializer_list<const char*> last_names);

  py::module_ module_;
};

void add_world_calls(Calls& calls);
void add_life_calls(Calls& calls);
void add_file_calls(Calls& calls);
void add_picture_calls(Calls& calls);
void add_game_calls(Calls& calls, py::module_& module);
void add_rule_calls(Calls& calls);

}  // namespace cairn::python
