#include <septet/engine/platform/renderer.hpp>

namespace septet {

glm::mat4 projection_2d(const Rect& area) {
    const glm::vec2 scale = glm::vec2(2, -2) / area.size;
    glm::mat4 transform(1);
    transform[0][0] = scale.x;
    transform[1][1] = scale.y;
    transform[3] = glm::vec4(-area.center() * scale, 0, 1);
    return transform;
}

IRenderer::IRenderer() : identity_(std::make_shared<char>()) {}

IRenderer::~IRenderer() = default;

} // namespace septet
