#include <septet/rigid.hpp>

#include "prefabs.hpp"

#include <septet/engine/scripting/commands.hpp>

namespace septet::rigid {

void RigidBundle::register_components(Scene& scene) {
    scene.register_component<RigidSettings>("RigidSettings");
    scene.register_component<Body>("RigidBody");
    scene.register_component<Joint>("RigidJoint");
    scene.register_component<Rope>("Rope");
    scene.register_component<RopeLink>("RopeLink");
    scene.register_component<Fill>("Fill");

    auto& commands = scene.singleton<Commands>();
    /// (rigid-body-at POINT [MARGIN]): Gives the rigid body at that point of the world, or the nearest within MARGIN
    /// pixels, or nil.
    commands.add("rigid-body-at", [](Scene& in, glm::vec2 point, std::optional<float> margin) {
        const Entity* found = body_at(in, point, margin.value_or(0));
        return found != nullptr ? found->id() : EntityId{};
    });
    commands.add_event<ContactBegan>("contact-began", "entity", "other", "point", "normal", "impulse");
    commands.add_event<JointBroke>("joint-broke", "entity", "other");
}

void RigidBundle::add_systems(Scene& scene) {
    scene.add_bundle<motion::MotionBundle>();
    scene.add_system<RopeSystem>();
    scene.add_system<RigidBodySystem>();
    scene.add_system<FillSystem>();
    scene.schedule<RigidBodySystem>().after<motion::BodySystem>();
}

void RigidBundle::add_prefabs(Scene& scene) {
    /// Prefab rigid_body: A 2D rigid body with a `Hurtbox`, shaped like its object in the map: a rectangle, a circle, a
    /// convex polygon or a tile. Arguments: `mass` (10), `friction` (0.6), `bounce` (0), `pinned` (false) to hinge it
    /// at its middle, `sprite` (none), and `color` (#b9814f) for a body with no picture. A map supplies `size` (16 by
    /// 16), `shape` (a box, unless `ellipse` or `polygon`), a polygon's `points`, `rotation` (0) and `unturned_size`
    /// (as `size`).
    scene.prefabs().add("rigid_body", make_body);
    /// Prefab rigid_rope: A rope that hangs from the start of a line in the map. Arguments: `points` (the line, whose
    /// last point is the far end; 48 pixels down), `to` (none), an object to tie to the far end, `tied` (false) to fix
    /// that end to the world, `sag` (0, or an eighth of the width if `tied`), `color` (#c8a165), and `link` (none), a
    /// prefab for each link.
    scene.prefabs().add("rigid_rope", make_rope);
    /// Prefab rigid_bridge: A rope bridge along a line in the map, which marks where feet go. Arguments: `points` (the
    /// line, whose last point is the far end; 64 pixels to the right), `to` (none), an object that holds the far end in
    /// place of the world, `sag` (a sixteenth of the width), `color` (#c8a165), and `link` (none), a prefab for each
    /// plank.
    scene.prefabs().add("rigid_bridge", make_bridge);
}

} // namespace septet::rigid
