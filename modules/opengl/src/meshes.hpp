#pragma once

#include "device.hpp"

// Sprites and meshes feed the same attributes, so any shader draws either.
namespace septet::opengl {

struct Attribute {
    const char* name;
    GLuint location;
};

namespace attributes {
inline constexpr Attribute position{"a_position", 0};
inline constexpr Attribute normal{"a_normal", 1};
inline constexpr Attribute uv{"a_uv", 2};
inline constexpr Attribute color{"a_color", 3};
inline constexpr Attribute flash{"a_flash", 4};
inline constexpr Attribute tint{"a_tint", 5};
inline constexpr Attribute model{"a_model", 6}; ///< A location for each of its four columns.
inline constexpr Attribute joints{"a_joints", 10};
inline constexpr Attribute weights{"a_weights", 11};
inline constexpr Attribute second_uv{"a_uv2", 12};
inline constexpr std::array all{position, normal, uv, color, flash, tint, model, joints, weights, second_uv};
} // namespace attributes

class GlMesh final : public IMesh {
public:
    GlMesh(const std::shared_ptr<Device>& device, const MeshData& data);

    void update(const MeshData& data) override;

    const Object& object() const { return layout_; }
    /// All of it for no range. Throws if the range is not inside it.
    IndexRange part(const std::optional<IndexRange>& range) const;
    void draw(std::span<const MeshInstance> instances, IndexRange range) const;

private:
    void fill(const MeshData& data, GLenum usage);

    Object layout_;
    Object vertices_;
    Object indices_;
    Object instances_;
    Object skin_;
    std::optional<Object> second_uvs_;
    std::uint32_t corners_ = 0;
    bool indexed_ = false;
    bool skinned_ = false;
};

/// Draws sprites as four vertices each, which both graphics cards and software drivers take faster than instances.
class SpriteBatch {
public:
    explicit SpriteBatch(const std::shared_ptr<Device>& device);

    void draw(std::span<const SpriteInstance> sprites);

private:
    struct Vertex {
        glm::vec2 position;
        glm::vec2 uv;
        Color color;
        Color flash;
    };

    void grow(std::size_t sprites);

    Object layout_;
    Object vertices_;
    Object indices_;
    std::vector<Vertex> staged_;
};

} // namespace septet::opengl
