#pragma once

#include <septet/engine.hpp>

namespace duel {

/// Models a flat-shaded mesh from a few rough forms. Its dice are its own, so it is the same in every game.
class Clay {
public:
    /// Tapers from one radius to the other, upwards or downwards as `height` says.
    struct Prism {
        glm::vec3 base{};
        float height = 1;
        float radius = 0.5F;
        float end_radius = 0.5F;
        int sides = 6;
        septet::Color color{};
        float turn = 0;   ///< Radians.
        glm::vec2 lean{}; ///< Of its end, along x and z.
    };

    void prism(const Prism& form);
    /// Upright on the middle of its base, with the edge of its top cut back by `bevel`.
    void block(glm::vec3 base, glm::vec3 size, septet::Color color, float bevel = 0, float turn = 0);
    /// A lumpy ball.
    void lump(glm::vec3 middle, glm::vec3 radii, septet::Color color);

    float roll(float low, float high) { return dice_.real(low, high); }
    /// A level offset of up to `reach` either way.
    glm::vec3 scatter(float reach);
    /// A little lighter or darker.
    septet::Color vary(septet::Color color, float by = 0.06F);

    const septet::MeshData& mesh() const { return mesh_; }

private:
    using Ring = std::vector<glm::vec3>;

    /// Joins rings of as many points, from the lowest up, and closes both ends.
    void loft(const std::vector<Ring>& rings, septet::Color color, float mottle = 0);
    void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, septet::Color color);

    septet::Random dice_{7};
    septet::MeshData mesh_;
};

} // namespace duel
