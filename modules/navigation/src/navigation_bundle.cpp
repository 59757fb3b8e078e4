#include <septet/navigation.hpp>

namespace septet::navigation {

void NavigationBundle::register_components(Scene& scene) {
    scene.register_component<NavigationSettings>("NavigationSettings");
    scene.register_component<Obstacle>("Obstacle");
    auto& commands = scene.singleton<Commands>();
    /// (find-path-3d FROM TO): Finds a path on the navigation mesh. Gives the points at which the path turns, followed
    /// by its end, or nil if there is no path.
    commands.add("find-path-3d", [](Scene& in, glm::vec3 from, glm::vec3 to) { return find_path(in, from, to); });
    /// (nearest-point-3d POINT): Gives the nearest point of the navigation mesh within 2 metres horizontally, or nil.
    /// Ground below is preferred to a storey above.
    commands.add("nearest-point-3d", [](Scene& in, glm::vec3 point) { return nearest_point(in, point); });
}

void NavigationBundle::add_systems(Scene& scene) {
    scene.add_bundle<bullet::BulletBundle>();
    scene.add_system<NavigationSystem>();
}

} // namespace septet::navigation
