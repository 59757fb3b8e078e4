#pragma once

#include <septet/polygon/mesh_builder.hpp>

namespace duel {

/// A mesh builder whose facets are a little mottled, with short names for its dice.
struct Clay : septet::polygon::MeshBuilder {
    Clay() : MeshBuilder(0.03F, 7) {}

    float roll(float low, float high) { return random().real(low, high); }
    /// A level offset of up to `reach` either way.
    glm::vec3 scatter(float reach) {
        const float x = roll(-reach, reach);
        return {x, 0, roll(-reach, reach)};
    }
};

} // namespace duel
