#include <septet/combat/combat_bundle.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/motion/motion_bundle.hpp>

namespace septet::combat {

void CombatBundle::add_systems(Scene& scene) {
    scene.add_bundle<motion::MotionBundle>();
    scene.add_bundle<CombatRules>();
}

} // namespace septet::combat
