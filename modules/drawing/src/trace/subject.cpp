#include "trace/subject.hpp"

#include "trace/light.hpp"

#include <algorithm>
#include <cmath>

namespace septet::drawing {
namespace {

using polygon::Model;

/// A ray gives up after this many surfaces that it could pass.
constexpr int most_layers = 64;

int wrapped(float texel, int size, TextureWrap wrap) {
    const int at = static_cast<int>(std::fmin(std::fmax(texel, -1e9F), 1e9F));
    if (wrap == TextureWrap::clamp) return glm::clamp(at, 0, size - 1);
    const int period = wrap == TextureWrap::mirror ? 2 * size : size;
    const int within = (at % period + period) % period;
    return within < size ? within : period - 1 - within;
}

} // namespace

Subject::Subject(const Model& model, const polygon::Pose& pose) : model_(model), mesh_(pose.triangles(model)) {
    for (const Model::Node& node : model.nodes) {
        if (!node.mesh) continue;
        for (const Model::Part& part : model.meshes[*node.mesh].parts) {
            materials_.insert(materials_.end(), part.data.indices.size() / 3, &model.materials.at(part.material));
        }
    }
    tree_ = Bvh(mesh_, [&](std::size_t triangle) { return materials_[triangle]->double_sided; });
    hair_ = glm::length(bounds().size()) * 1e-5F;
}

glm::vec4 Subject::texel(const std::optional<std::size_t>& texture, glm::vec2 uv) const {
    if (!texture) return glm::vec4(1);
    const TextureOptions& options = model_.textures.at(*texture).options;
    const Image& image = model_.images.at(model_.textures[*texture].image);
    if (image.pixels().empty()) return glm::vec4(1);
    const auto at = [&](glm::vec2 p) {
        return to_light(image.at({wrapped(p.x, image.size().x, options.wrap),
                                  wrapped(p.y, image.size().y, options.wrap_y.value_or(options.wrap))}));
    };
    const glm::vec2 place = glm::clamp(uv, -1e4F, 1e4F) * glm::vec2(image.size());
    if (options.filter == TextureFilter::nearest) return at(glm::floor(place));
    const glm::vec2 corner = glm::floor(place - 0.5F);
    const glm::vec2 past = place - 0.5F - corner;
    return glm::mix(glm::mix(at(corner), at(corner + glm::vec2(1, 0)), past.x),
                    glm::mix(at(corner + glm::vec2(0, 1)), at(corner + 1.0F), past.x), past.y);
}

Subject::Surface Subject::surface_at(const Bvh::Meeting& meeting) const {
    const Model::Material& material = *materials_[meeting.triangle];
    const auto corner = [&](std::size_t k) -> const MeshVertex& {
        return mesh_.vertices[mesh_.indices[std::size_t{meeting.triangle} * 3 + k]];
    };
    const auto between = [&](auto a, auto b, auto c) {
        return a + (b - a) * meeting.along.x + (c - a) * meeting.along.y;
    };
    const MeshVertex& a = corner(0);
    const MeshVertex& b = corner(1);
    const MeshVertex& c = corner(2);
    const glm::vec2 uv = between(a.uv, b.uv, c.uv);
    const float side = meeting.front ? 1.0F : -1.0F;

    glm::vec4 color = to_light(material.color) * texel(material.texture, uv) *
                      between(to_light(a.color), to_light(b.color), to_light(c.color));
    if (material.alpha == Model::Alpha::opaque) color.a = 1;
    if (material.alpha == Model::Alpha::mask) color.a = color.a < material.alpha_cutoff ? 0 : 1;
    const glm::vec3 glow(to_light(material.emissive) * texel(material.emissive_texture, uv) *
                         material.emissive_strength);
    return {.distance = meeting.distance,
            .normal = direction_of(between(a.normal, b.normal, c.normal)) * side,
            .face_normal = direction_of(glm::cross(b.position - a.position, c.position - a.position)) * side,
            .color = color,
            .glow = glow / std::max({glow.r, glow.g, glow.b, 1.0F}),
            .unlit = material.unlit};
}

std::optional<Subject::Surface> Subject::seen(glm::vec3 origin, glm::vec3 direction, float after) const {
    for (int layer = 0; layer < most_layers; ++layer) {
        const std::optional<Bvh::Meeting> meeting = tree_.first(origin, direction, after, Bvh::Backs::as_marked);
        if (!meeting) break;
        if (const Surface surface = surface_at(*meeting); surface.color.a > 0) return surface;
        after = meeting->distance + hair_;
    }
    return std::nullopt;
}

float Subject::clearness(glm::vec3 point, glm::vec3 direction) const {
    float light = 1;
    float after = 0;
    for (int layer = 0; layer < most_layers && light > 0; ++layer) {
        const std::optional<Bvh::Meeting> meeting = tree_.first(point, direction, after, Bvh::Backs::met);
        if (!meeting) break;
        light *= materials_[meeting->triangle]->alpha == Model::Alpha::opaque ? 0 : 1 - surface_at(*meeting).color.a;
        after = meeting->distance + hair_;
    }
    return light;
}

} // namespace septet::drawing
