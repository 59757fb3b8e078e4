#include <septet/navigation.hpp>

namespace septet::navigation {

void NavigationBundle::register_components(Scene& scene) {
    scene.register_component<NavigationSettings>("NavigationSettings");
    scene.register_component<Obstacle>("Obstacle");
    auto& commands = scene.singleton<Commands>();
    commands.add("find-path-3d", [](Scene& in, glm::vec3 from, glm::vec3 to) { return find_path(in, from, to); });
    commands.add("nearest-point-3d", [](Scene& in, glm::vec3 point) { return nearest_point(in, point); });
}

void NavigationBundle::add_systems(Scene& scene) {
    scene.add_bundle<bullet::BulletBundle>();
    scene.add_system<NavigationSystem>();
}

} // namespace septet::navigation
