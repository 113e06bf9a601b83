// The module cairn2d._native, which only the package's own modules call.
#include "call.hpp"

namespace cairn::python {
namespace {

/// None if the package has no class for it.
template <class T>
py::object example_of() {
  return classes().contains(class_name(Codec<T>::name)) ? encode(T{}) : py::none();
}

/// Each struct as it is by default, and the names in each enum. A test holds the package to them.
py::dict describe_types() {
  py::dict types;
#define CAIRN_RECORD(Type, ...) types[#Type] = example_of<Type>()
#define CAIRN_ENUM(Type, ...) types[#Type] = encode(Codec<Type>::names)
#include "record_list.hpp"
#undef CAIRN_RECORD
#undef CAIRN_ENUM
  return types;
}

/// The copy of an object that never changes.
py::object itself(const py::args& arguments) { return arguments[0]; }

void fill(py::module_& module) {
  module.attr("classes") = classes();
  const py::class_<Simulation> simulation(module, "Simulation");
  py::class_<Snapshot>(module, "Snapshot", "A state of a world, for `World.restore`.")
      .def("__copy__", itself)
      .def("__deepcopy__", itself);

  Calls calls(module);
  calls.add("describe_types", describe_types);
  calls.add("version", version);
  calls.add("rules_version", rules_version);
  calls.add("instruction_sets", instruction_sets);
  add_world_calls(calls);
  add_life_calls(calls);
  add_file_calls(calls);
  add_picture_calls(calls);
  add_game_calls(calls, module);
  add_rule_calls(calls);
}

}  // namespace

void Calls::add_erased(const char* name, Erased function, std::size_t count,
                       std::initializer_list<const char*> last_names) {
  Names names(count - last_names.size(), "world");
  names.insert(names.end(), last_names);
  module_.def(name, [function = std::move(function), names](const py::args& given) {
    if (given.size() != names.size()) throw py::type_error("wrong number of arguments");
    return function(given, names);
  });
}

}  // namespace cairn::python

PYBIND11_MODULE(_native, module) { cairn::python::fill(module); }
