// Where wheels are seen.

#include "vehicles.hpp"

#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/field_check.hpp>

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

#include <numbers>

namespace septet::bullet {
namespace {

glm::vec3 hub_of(const Wheel& wheel) {
    return wheel.position + glm::vec3(0, wheel.rise, 0);
}

glm::quat rotation_of(const Vehicle& vehicle, const Wheel& wheel) {
    return Orientation::turned(wheel.steers ? -vehicle.steer : 0).rotation *
           Orientation::turned(wheel.angle, {1, 0, 0}).rotation;
}

} // namespace

void place_wheels(Scene& scene) {
    scene.each<const WheelAttachment>([](Entity& child, const WheelAttachment& attachment) {
        const Entity* parent = child.parent();
        if (parent == nullptr) return;
        const FieldCheck its{&child, "WheelAttachment"};
        if (!parent->owns<Vehicle>()) its.fail("wheel", "needs a parent that has a Vehicle");
        const auto* vehicle = parent->find<Vehicle>();
        if (vehicle == nullptr || vehicle->wheels.empty()) return;
        const auto index = static_cast<std::size_t>(attachment.wheel);
        if (index >= vehicle->wheels.size())
            its.fail("wheel",
                     fmt::format("is {}, but the Vehicle has {} wheels", attachment.wheel, vehicle->wheels.size()));
        const Wheel& wheel = vehicle->wheels[index];
        // Wheels take no account of `Scale`, as colliders do not.
        const glm::vec3 scale = scale_of(*parent);
        if (scale.x * scale.y * scale.z != 0) child.set_local_position(hub_of(wheel) / scale);
        child.set_local_rotation(rotation_of(*vehicle, wheel));
    });
}

void draw_wheels(const Scene& scene, RenderContext& context) {
    constexpr int sides = 12;
    scene.each<const Vehicle, const Orientation>(
        [&](const Entity& entity, const Vehicle& vehicle, const Orientation& turn) {
            for (const Wheel& wheel : vehicle.wheels) {
                const glm::vec3 hub = context.position(entity) + turn.rotation * hub_of(wheel);
                const auto rim = [&](int side) {
                    const glm::vec2 spoke =
                        rotated({wheel.radius, 0}, static_cast<float>(side) * 2 * std::numbers::pi_v<float> / sides);
                    return hub + turn.rotation * rotation_of(vehicle, wheel) * glm::vec3(0, spoke);
                };
                const Color color = Color::rgb(wheel.ground ? 0x3fff6e : 0xff9a3f);
                context.line_3d(hub, rim(0), color, 0.5F);
                for (int side = 0; side < sides; ++side) context.line_3d(rim(side), rim(side + 1), color, 0.5F);
            }
        });
}

} // namespace septet::bullet
