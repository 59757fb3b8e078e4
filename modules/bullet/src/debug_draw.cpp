#include "vehicles.hpp"
#include "world.hpp"

#include <septet/engine/draw/render_context.hpp>

namespace septet::bullet {
namespace {

/// Bullet's outlines, as lines of the picture.
class Outliner final : public btIDebugDraw {
public:
    explicit Outliner(RenderContext& context) : context_(context) {}

    void drawLine(const btVector3& from, const btVector3& to, const btVector3& /*color*/) override {
        context_.line_3d(to_glm(from), to_glm(to), color, 0.5F);
    }
    void drawContactPoint(const btVector3& /*point*/, const btVector3& /*normal*/, btScalar /*gap*/, int /*age*/,
                          const btVector3& /*color*/) override {}
    void reportErrorWarning(const char* /*text*/) override {}
    void draw3dText(const btVector3& /*at*/, const char* /*text*/) override {}
    void setDebugMode(int /*mode*/) override {}
    int getDebugMode() const override { return DBG_DrawConstraints | DBG_DrawConstraintLimits; }

    Color color{};

private:
    RenderContext& context_;
};

Color outline_color(const Mirror& mirror) {
    switch (mirror.role) {
    case Role::ghost: return Color::rgb(0xffd23f);
    case Role::dynamic: return Color::rgb(mirror.body.asleep ? 0x4a7dff : 0x3fff6e);
    case Role::character: return Color::rgb(0x3fe8ff);
    default: return Color::rgb(mirror.gliding ? 0xff9a3f : 0xe8e8e8);
    }
}

void draw_contacts(Dynamics& dynamics, RenderContext& context) {
    for (int i = 0; i < dynamics.dispatcher.getNumManifolds(); ++i) {
        const btPersistentManifold& manifold = *dynamics.dispatcher.getManifoldByIndexInternal(i);
        for (int index = 0; index < manifold.getNumContacts(); ++index) {
            const btManifoldPoint& point = manifold.getContactPoint(index);
            const glm::vec3 at = to_glm(point.getPositionWorldOnB());
            context.line_3d(at, at + to_glm(point.m_normalWorldOnB) * 0.15F, Color::rgb(0xff3f3f), 0.5F);
        }
    }
}

} // namespace

void Body3DSystem::debug_draw(const Scene& scene, RenderContext& context) {
    World& world = *World::of(scene);
    const bool colliders = scene.debug().shows("colliders");
    const bool triggers = scene.debug().shows("triggers");
    const bool joints = scene.debug().shows("joints");
    if (scene.debug().shows("contacts")) draw_contacts(world.dynamics, context);
    if (colliders) draw_wheels(scene, context);
    Outliner outliner(context);
    btIDebugDraw* const before = world.dynamics.getDebugDrawer();
    world.dynamics.setDebugDrawer(&outliner);
    try {
        world.each([&](const Mirror& mirror) {
            const Entity* entity = scene.find(mirror.id);
            if (entity == nullptr || !(entity->has<Trigger>() ? triggers : colliders)) return;
            const Pose pose{context.position(*entity), mirror.pose.rotation};
            outliner.color = outline_color(mirror);
            world.dynamics.debugDrawObject(pose.frame(mirror.center), mirror.form->shape, {1, 1, 1});
        });
        outliner.color = Color::rgb(0xff4fd8);
        for (int i = 0; joints && i < world.dynamics.getNumConstraints(); ++i) {
            btTypedConstraint& constraint = *world.dynamics.getConstraint(i);
            world.dynamics.debugDrawConstraint(&constraint);
            if (const DistanceJoint* line = DistanceJoint::of(constraint))
                outliner.drawLine(line->end_a(), line->end_b(), {1, 1, 1});
        }
    } catch (...) {
        world.dynamics.setDebugDrawer(before);
        throw;
    }
    world.dynamics.setDebugDrawer(before);
}

} // namespace septet::bullet
