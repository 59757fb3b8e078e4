#include <septet/engine/platform/renderer.hpp>

#include <septet/engine/assets/image.hpp>
#include <septet/engine/base/error.hpp>

#include <atomic>

namespace septet {

void ITexture::assign(const FloatImage& /*image*/) {
    throw Error("renderer: it has no textures of floats");
}

bool IRenderer::has_hdr_targets() const {
    return false;
}

int IRenderer::max_texture_side() const {
    return Image::max_side;
}

glm::ivec2 IRenderer::fit_target_size(glm::ivec2 wanted) const {
    const int longest = glm::max(wanted.x, wanted.y);
    if (const int most = max_texture_side(); longest > most)
        wanted = glm::round(glm::dvec2(wanted) * (static_cast<double>(most) / longest));
    return glm::max(wanted, 1);
}

glm::mat4 projection_2d(const Rect& area) {
    const glm::vec2 scale = glm::vec2(2, -2) / area.size;
    glm::mat4 transform(1);
    transform[0][0] = scale.x;
    transform[1][1] = scale.y;
    transform[3] = glm::vec4(-area.center() * scale, 0, 1);
    return transform;
}

IRenderer::IRenderer() {
    static std::atomic<std::uint64_t> made = 0;
    identity_ = RendererId{++made};
}

IRenderer::~IRenderer() = default;

} // namespace septet
