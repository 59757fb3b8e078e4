#pragma once

#include <septet/engine/scene/scene.hpp>
#include <septet/motion/queries.hpp>

namespace septet::motion {

/// Whether a box meets terrain, or a solid that `counts`, at its start or on its way.
/// What is one-way never stops it.
bool meets_barrier(Scene& scene, const Rect& box, glm::vec2 motion, Layers mask,
                   FunctionRef<bool(const Entity&)> counts);

} // namespace septet::motion
