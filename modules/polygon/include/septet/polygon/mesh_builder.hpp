#pragma once

#include <septet/engine/math/random.hpp>
#include <septet/polygon/model.hpp>

#include <span>

namespace septet::polygon {

/// Makes one mesh out of facets, rough forms and other meshes, with colours on its vertices. It is in metres, with y
/// up.
///
///     MeshBuilder tree;
///     tree.prism({.height = 1, .radius = 0.2F, .end_radius = 0.15F, .color = brown});
///     tree.add(shapes::sphere(0.8F), green, {.translation = {0, 1.5F, 0}});
///     return tree.model();
class MeshBuilder {
public:
    /// Tapers from one radius to the other, upwards or downwards as `height` says.
    struct Prism {
        glm::vec3 base{};
        float height = 1;
        float radius = 0.5F;
        float end_radius = 0.5F;
        int sides = 6; ///< From 3 to 1024.
        Color color{};
        float turn = 0;   ///< About y, in radians.
        glm::vec2 lean{}; ///< Of its end, along x and z.
    };
    /// Points that go anticlockwise as seen from above.
    using Ring = std::vector<glm::vec3>;

    /// Each side of a form is lighter or darker by up to the share `mottle`. The same seed gives the same mesh.
    explicit MeshBuilder(float mottle = 0, std::uint64_t seed = 0) : random_(seed), mottle_(mottle) {}

    /// Flat-shaded, and anticlockwise from the front.
    void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Color color = {});
    void quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, Color color = {});
    /// Another mesh, tinted and placed. It keeps its smooth normals and its texture coordinates.
    void add(const MeshData& mesh, Color color = {}, const Transform& place = {});

    /// Joins convex rings, from the lowest up, and closes both ends. Throws unless there are two or more, of the same
    /// three or more points.
    void loft(std::span<const Ring> rings, Color color = {});
    void prism(const Prism& form);
    /// Upright on the middle of its base, with the edge of its top cut back by `bevel`.
    void block(glm::vec3 base, glm::vec3 size, Color color = {}, float bevel = 0, float turn = 0);
    /// An uneven ball, as for a rock or a bush.
    void lump(glm::vec3 middle, glm::vec3 radii, Color color = {});

    /// Lighter or darker by up to that share.
    Color vary(Color color, float by = 0.06F);
    /// Its own, so that what is built takes nothing from `Scene::random`.
    Random& random() { return random_; }

    const MeshData& mesh() const { return mesh_; }
    Model model() const { return Model::from_mesh(mesh_); }

private:
    Random random_;
    float mottle_;
    MeshData mesh_;
};

} // namespace septet::polygon
