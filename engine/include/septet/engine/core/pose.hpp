#pragma once

#include <septet/engine/math/vectors.hpp>

#include <glm/ext/quaternion_float.hpp>

#include <string>

// How an entity stands, besides its position. Gameplay writes these and drawing reads them.
namespace septet {

class Entity;
class IVisitor;

/// How large the entity is drawn. It is a world scale, also for a child. Hitboxes and children scale with it; colliders
/// do not.
struct Scale {
    glm::vec3 factor{1}; ///< Along the entity's own x, y and z axes. A negative factor mirrors the entity.

    void visit(IVisitor& v);
};

/// The entity's rotation in the world, also for a child. In 2D it is an `angle`. In 3D an unturned entity has its front
/// towards +z and its top towards +y, as in glTF.
struct Orientation {
    glm::quat rotation{1, 0, 0, 0};

    /// Anticlockwise as seen from the axis's tip.
    static Orientation turned(float radians, glm::vec3 axis = {0, 1, 0});
    /// With its front along `direction` and its top as near to +y as that allows. A zero direction gives no rotation.
    static Orientation facing(glm::vec3 direction);
    glm::vec3 front() const { return rotation * glm::vec3(0, 0, 1); }

    /// For 2D: about z, which is clockwise on the screen.
    static Orientation angled(float radians);
    /// In radians from -pi to pi. Zero for a turn about any other axis than z, so that a 3D turn leaves sprites
    /// upright.
    float angle() const;

    void visit(IVisitor& v);
};

/// The `angle` of the entity's `Orientation`, or zero if it has none. An `alpha` below 1 interpolates from the angle at
/// the start of this frame, the shorter way round, and the result may then lie outside -pi to pi.
float angle_of(const Entity& entity, float alpha = 1);
/// The factor of the entity's `Scale`, or ones if it has none.
glm::vec3 scale_of(const Entity& entity);

/// The direction in which the entity looks in 2D. It starts facing down the screen.
struct Facing {
    glm::vec2 direction{0, 1}; ///< A vector of length one; y is down.

    void visit(IVisitor& v);
};

/// The animation clip that gameplay wants the entity to play. Call `ask(clip, priority)` in every step, since the
/// animation system takes the request in the Animate pass.
struct AnimationRequest {
    std::string clip{}; ///< The clip that has been asked for in this step, or empty.
    int priority = 0;   ///< Of several requests in one step, the highest priority wins, and among equals the last.

    void ask(std::string_view wanted, int wanted_priority = 0) {
        if (!clip.empty() && wanted_priority < priority) return;
        clip = wanted;
        priority = wanted_priority;
    }
    void visit(IVisitor& v);
};

} // namespace septet
