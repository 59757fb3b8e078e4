#include <septet/maps/border.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/maps/load.hpp>
#include <septet/motion/body.hpp>

namespace septet::maps {

void BorderSystem::init(Scene& scene) {
    scene.on<MapLoaded>([&scene](const MapLoaded&) {
        scene.singleton<motion::MotionSettings>().fenced = scene.singleton<LoadedMap>().neighbours.empty();
    });
}

void BorderBundle::add_systems(Scene& scene) {
    scene.add_system<BorderSystem>();
}

} // namespace septet::maps
