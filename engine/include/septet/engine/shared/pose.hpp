#pragma once

#include <septet/engine/math/vectors.hpp>

#include <string>

// How an entity stands, besides its position. Gameplay writes these and drawing reads them.
namespace septet {

class IVisitor;

/// How large it is drawn. Colliders do not scale.
struct Scale {
    glm::vec3 factor{1};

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
