#pragma once

#include <septet/engine/math/random.hpp>
#include <septet/polygon/particles.hpp>

namespace septet::polygon {

struct Particle3D {
    glm::vec3 position;
    glm::vec3 previous;
    glm::vec3 velocity;
    glm::vec3 gravity;
    float drag;
    float age;
    float seconds;
    float size;
    float end_scale;
    Color color;
    Color end_color;
    bool glows;
    glm::ivec2 frames;
    Asset<Texture> texture;
};

/// Scene component. It has its own random numbers, so that adding sparks to a game leaves its recordings valid.
struct ParticleField3D {
    std::vector<Particle3D> particles;
    Random random{0};
};

} // namespace septet::polygon
