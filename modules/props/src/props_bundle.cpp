#include <septet/props/props_bundle.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/motion/motion_bundle.hpp>

namespace septet::props {

void PropsBundle::add_systems(Scene& scene) {
    scene.add_bundle<motion::MotionBundle>();
    scene.add_bundle<PropsRules>();
}

} // namespace septet::props
