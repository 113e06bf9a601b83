// Doing what a scene says to a world.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include "cairn/world.hpp"
#include "scene/names.hpp"
#include "scene/scene.hpp"

namespace cairn::scene {

/// A world and the names of the things in it. The scene must outlive it.
///
/// A change to a thing that has merged away, to a link or joint that has lost an end, or to a joint
/// that has broken, does nothing. So whether an action is in order never depends on the physics.
class Stage {
 public:
  /// Makes a world with these options, and puts the scene's things in it.
  static Result<Stage> set_up(const Scene& scene, const WorldOptions& options);

  /// Applies the action that has this index, or one step's part of it if it lasts longer.
  Status perform(const Scene& scene, std::size_t index);

  World world;
  Names names;

 private:
  /// Where a change is written, and when it applies.
  struct Cue {
    Origin origin{};
    std::uint64_t step = 0;
    std::uint64_t steps_left = 1;  ///< With the next one.
  };

  explicit Stage(World empty) : world(std::move(empty)) {}

  Status populate(const Scene& scene);

  /// The handle of what has a name, if that is of the sort wanted. `key` is where the name is.
  template <class Id>
  Result<Id> look_up(std::string_view name, std::string_view key, const Cue& cue) const;
  [[nodiscard]] Error misnamed(std::string_view name, std::string_view key, std::string_view wanted,
                               const Cue& cue) const;

  // An error's field is a key of the change's own.
  Status apply(const NamedCircle& circle, const Cue& cue);
  Status apply(const NamedBody& body, const Cue& cue);
  Status apply(const NamedObstacle& obstacle, const Cue& cue);
  Status apply(const NamedLink& link, const Cue& cue);
  Status apply(const NamedJoint& joint, const Cue& cue);
  Status apply(const Removal& removal, const Cue& cue);
  Status apply(const Push& push, const Cue& cue);
  Status apply(const Force& force, const Cue& cue);
  Status apply(const Blast& blast, const Cue& cue);
  Status apply(const Drop& drop, const Cue& cue);
  Status apply(const Drive& drive, const Cue& cue);
  Status apply(const Move& move, const Cue& cue);
  Status apply(const CircleEdit& edit, const Cue& cue);
  Status apply(const NewFilter& change, const Cue& cue);
  Status apply(const NewLength& change, const Cue& cue);
  Status apply(const NewMotor& change, const Cue& cue);
  Status apply(const NewSpring& change, const Cue& cue);
  Status apply(const NewLimits& change, const Cue& cue);
  Status apply(const NewGravity& change, const Cue& cue);
  Status apply(const Edit& edit, const Cue& cue);

  template <class Id>
  Status edit_thing(const Edit& edit, Id id, const Cue& cue);
  Status edit_thing(const Edit& edit, LinkId id, const Cue& cue);

  /// Adds a link or a joint by `add(options)`, once the names of its ends have been looked up.
  template <class Id, class Named, class Call>
  Status add_between(const Named& thing, const Cue& cue, Call add);

  /// Runs `change(id)` if the thing that has a name is still in the world.
  template <class Id, class Call>
  Status change_named(std::string_view name, const Cue& cue, Call change);
};

}  // namespace cairn::scene
