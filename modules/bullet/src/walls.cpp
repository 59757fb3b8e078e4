#include "walls.hpp"

#include "checks.hpp"
#include "turned_box.hpp"
#include "world.hpp"

namespace septet::bullet {
namespace {

constexpr float wall_skin = 0.02F; ///< Metres.

bool is_part_of(const Entity* part, const Entity* whole) {
    while (part != nullptr && part != whole) part = part->parent();
    return part != nullptr;
}

} // namespace

std::optional<Touch> first_on_ray(const Scene& scene, glm::vec3 from, glm::vec3 to,
                                  FunctionRef<bool(const Mirror&)> counts) {
    World* world = World::of(scene);
    if (world == nullptr || !within(from, max_coordinate) || !within(to, max_coordinate)) return std::nullopt;
    return world->search(scene, counts).ray(from, to);
}

std::optional<Touch> WallsBetween::first(glm::vec3 from, glm::vec3 to) const {
    return first_on_ray(scene, from, approach(to, from, wall_skin), [this](const Mirror& mirror) {
        if (mirror.role != Role::solid && mirror.role != Role::kinematic) return false;
        const Entity* wall = scene.find(mirror.id);
        return (mirror.collider.layer & ~(layer::players | layer::enemies)) != 0 && !is_part_of(wall, source) &&
               !is_part_of(wall, target);
    });
}

bool WallsBetween::expose(const CarriedBox& box, glm::vec3 position, glm::vec3 from) const {
    TurnedBox shape = TurnedBox::of(*target, box);
    // Only its collider keeps an entity out of walls, so that says which side of one it is on.
    const glm::vec3 middle = position + TurnedBox::round_collider(*target).value_or(shape).center();
    if (!first(from, middle)) return true;

    shape.half -= glm::min(glm::vec3(box.margin + wall_skin), shape.half / 2.0F);
    const glm::vec3 top = shape.center() + glm::vec3(0, shape.extent().y, 0);
    for (const glm::vec3 point : {shape.nearest_to(from - position), shape.nearest_to(top)}) {
        if (first(from, position + point)) continue;
        const std::optional<Touch> surface = first(position + point, middle);
        // A box may stick through a wall that its entity stands behind. Then the wall ends soon after the middle.
        if (!surface || !first(middle + (middle - surface->point) * 0.6F, surface->point)) return true;
    }
    return false;
}

} // namespace septet::bullet
