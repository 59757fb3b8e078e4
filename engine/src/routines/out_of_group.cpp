#include <septet/engine/routines/out_of_group.hpp>

#include "scene/scene_parts.hpp"

namespace septet {

OutOfGroup::OutOfGroup(Scene& scene) : routine_(detail::SceneParts::of(scene).routines.current()) {
    if (const auto routine = routine_.lock()) {
        group_.swap(routine->group);
        ++routine->out_of_group;
    }
}

OutOfGroup::~OutOfGroup() {
    const auto routine = routine_.lock();
    if (!routine) return;
    --routine->out_of_group;
    // One that was made inside another has no group to give back, in whichever order they end.
    if (!group_.empty()) group_.swap(routine->group);
}

} // namespace septet
