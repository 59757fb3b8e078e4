#pragma once

#include <septet/engine/math/random.hpp>
#include <septet/polygon/model.hpp>

#include <span>

namespace septet::polygon {

/// Builds one low-poly mesh with vertex colours out of triangles, simple solids and other meshes. It works in metres,
/// with y up.
///
///     MeshBuilder tree;
///     tree.prism({.height = 1, .radius = 0.2F, .end_radius = 0.15F, .color = brown});
///     tree.add(shapes::sphere(0.8F), green, {.translation = {0, 1.5F, 0}});
///     return tree.model();
class MeshBuilder {
public:
    /// A prism that tapers from `radius` at its base to `end_radius`. A negative `height` points it downwards.
    struct Prism {
        glm::vec3 base{};
        float height = 1;
        float radius = 0.5F;
        float end_radius = 0.5F;
        int sides = 6; ///< From 3 to 1024.
        Color color{};
        float turn = 0;   ///< The rotation about y, in radians.
        glm::vec2 lean{}; ///< How far the end is shifted along x and z.
    };
    /// Points that go anticlockwise as seen from above.
    using Ring = std::vector<glm::vec3>;

    /// Each face of a solid is made lighter or darker at random, by up to the share `mottle`. The same seed gives the
    /// same mesh.
    explicit MeshBuilder(float mottle = 0, std::uint64_t seed = 0) : random_(seed), mottle_(mottle) {}

    /// Flat-shaded. The corners go anticlockwise as seen from the front.
    void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Color color = {});
    void quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, Color color = {});
    /// Adds another mesh, tinted and transformed. It keeps its smooth normals and its texture coordinates.
    void add(const MeshData& mesh, Color color = {}, const Transform& place = {});

    /// Joins convex rings, from the lowest up, and closes both ends. Throws unless there are at least two rings, all
    /// with the same number of points, which must be at least three.
    void loft(std::span<const Ring> rings, Color color = {});
    void prism(const Prism& form);
    /// An upright box. `base` is the middle of its bottom, and `bevel` cuts back the edge of its top.
    void block(glm::vec3 base, glm::vec3 size, Color color = {}, float bevel = 0, float turn = 0);
    /// An uneven ball, as for a rock or a bush.
    void lump(glm::vec3 middle, glm::vec3 radii, Color color = {});

    /// The colour, made lighter or darker at random by up to the share `by`.
    Color vary(Color color, float by = 0.06F);
    /// The builder's own generator, so that building takes no numbers from `Scene::random`.
    Random& random() { return random_; }

    const MeshData& mesh() const { return mesh_; }
    Model model() const { return Model::from_mesh(mesh_); }

private:
    Random random_;
    float mottle_;
    MeshData mesh_;
};

} // namespace septet::polygon
