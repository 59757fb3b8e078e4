#pragma once

#include <septet/engine/math/vectors.hpp>

#include <glm/ext/quaternion_float.hpp>

#include <string>

// How an entity stands, besides its position. Gameplay writes these and drawing reads them.
namespace septet {

class IVisitor;

/// How large it is drawn. Colliders do not scale.
struct Scale {
    glm::vec3 factor{1};

    void visit(IVisitor& v);
};

/// How it is turned in 3D. Unturned, its front is towards +z and its top towards +y, as in glTF.
struct Orientation {
    glm::quat rotation{1, 0, 0, 0};

    /// Anticlockwise as seen from the axis's tip.
    static Orientation turned(float radians, glm::vec3 axis = {0, 1, 0});
    /// With its front along `direction` and its top as near to +y as that allows. Zero gives the unturned one.
    static Orientation facing(glm::vec3 direction);
    glm::vec3 front() const { return rotation * glm::vec3(0, 0, 1); }

    void visit(IVisitor& v);
};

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
