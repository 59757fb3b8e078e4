#pragma once

#include "draw/local_lights.hpp"

namespace septet::polygon {

/// The shadow maps of point and spot lights. One target has a row for each light, with a map for each face of a cube,
/// or one map for a narrow spot. A map keeps a stamp of all that is in it, and is drawn again only when that changes.
class LightShadows {
public:
    static constexpr int faces = 6;
    /// Nothing casts a shadow that is nearer to a light than this share of its range.
    static constexpr float nearest_share = 0.004F;

    /// Draws those copies of the draw list into the pass that has been begun.
    using DrawCasters = FunctionRef<void(std::span<std::uint32_t> copies, const glm::mat4& to_clip)>;

    explicit LightShadows(IRenderer& renderer) : renderer_(renderer) {}

    /// Gives a row to each of the first lights that ask for one. They must last until the picture is drawn.
    void begin_picture(LocalLights& lights, const Shadows& settings);
    bool in_use() const { return !casting_.empty(); }
    /// A bit for each of those lights that reaches the box.
    unsigned reaching(const PlacedBox& box) const { return in_use() ? find_reaching(box) : 0; }
    /// `stamp` changes whenever the shape or the place of the copy does.
    void add_caster(unsigned lights, const Entity& entity, std::uint32_t copy, const PlacedBox& box,
                    std::uint64_t stamp);
    /// Brings up to date the maps that the picture can see into. It begins passes of its own.
    void draw_changed(const Viewpoint& viewpoint, DrawCasters draw);

    const ITexture* texture() const { return target_ ? &target_->depth() : nullptr; }
    /// As the surface shader's `septet_atlas` wants it.
    glm::vec4 uniform() const;

private:
    /// What the target holds.
    struct Row {
        EntityId entity{};
        bool spot = false;
        std::uint64_t wanted_in = 0;
        std::array<std::uint64_t, faces> stamps{};
    };
    /// A map of this picture.
    struct Map {
        glm::mat3 axes;
        std::array<glm::vec4, 5> sides; ///< Planes whose normals point inwards. The last goes through the light.
        std::uint64_t stamp;
    };
    /// A light of this picture.
    struct Casting {
        const LocalLight* light;
        std::size_t row;
        float focal_length;
        std::size_t map_count;
        std::array<Map, faces> maps;
    };

    std::optional<std::size_t> row_of(const LocalLight& light) const;
    std::size_t free_row(std::size_t most_rows);
    void start_casting(LocalLight& light, std::size_t row);
    unsigned find_reaching(const PlacedBox& box) const;

    IRenderer& renderer_;
    std::unique_ptr<IRenderTarget> target_;
    int side_ = 0;
    std::uint64_t picture_ = 0;
    std::uint64_t restores_ = 0;
    std::vector<Row> rows_;
    std::vector<Casting> casting_;
    /// For each of those and each of its maps.
    std::array<std::array<std::vector<std::uint32_t>, faces>, Shadows::max_lights> casters_;
};

} // namespace septet::polygon
