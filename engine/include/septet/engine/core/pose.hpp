#pragma once

#include <septet/engine/math/vectors.hpp>

#include <glm/ext/quaternion_float.hpp>

#include <string>

// How an entity stands, besides its position. Gameplay writes these and drawing reads them.
namespace septet {

class Entity;
class IVisitor;

/// How large it is drawn, along its own axes and in the world's terms, also for a child. A factor below zero mirrors
/// it. Hitboxes and children scale with it; colliders do not.
struct Scale {
    glm::vec3 factor{1};

    void visit(IVisitor& v);
};

/// How it is turned in the world, also for a child. In 2D it is an `angle`. In 3D, unturned, its front is towards +z
/// and its top towards +y, as in glTF.
struct Orientation {
    glm::quat rotation{1, 0, 0, 0};

    /// Anticlockwise as seen from the axis's tip.
    static Orientation turned(float radians, glm::vec3 axis = {0, 1, 0});
    /// With its front along `direction` and its top as near to +y as that allows. Zero gives the unturned one.
    static Orientation facing(glm::vec3 direction);
    glm::vec3 front() const { return rotation * glm::vec3(0, 0, 1); }

    /// For 2D: about z, which is clockwise on the screen.
    static Orientation angled(float radians);
    /// In radians from -pi to pi. Zero for a turn about any other axis than z, so that a 3D turn leaves sprites
    /// upright.
    float angle() const;

    void visit(IVisitor& v);
};

/// The `angle` of the entity's `Orientation`, or zero if it has none. With an `alpha` below 1 it is that share of the
/// shorter way from its angle when this frame began, which may lie outside -pi to pi.
float angle_of(const Entity& entity, float alpha = 1);
/// The factor of the entity's `Scale`, or ones if it has none.
glm::vec3 scale_of(const Entity& entity);

/// The way that it looks in 2D, of length one. It starts facing down the screen.
struct Facing {
    glm::vec2 direction{0, 1};

    void visit(IVisitor& v);
};

/// The animation that gameplay asks for. Several systems may ask in one step: the highest priority wins, and of equals
/// the last. The system that animates takes the request in the Animate pass, so ask again in each step.
struct AnimationRequest {
    std::string clip{};
    int priority = 0;

    void ask(std::string_view wanted, int wanted_priority = 0) {
        if (!clip.empty() && wanted_priority < priority) return;
        clip = wanted;
        priority = wanted_priority;
    }
    void visit(IVisitor& v);
};

} // namespace septet
