#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/polygon/model.hpp>

namespace septet::drawing {

/// A tree of boxes over triangles, to find what a ray meets.
class Bvh {
public:
    struct Meeting {
        std::uint32_t triangle = 0;
        float distance = 0;
        glm::vec2 along{}; ///< The shares of the triangle's second and third corners.
        bool front = false;
    };

    /// Whether a ray meets the backs of all triangles, or only of those marked as having two sides.
    enum class Backs : std::uint8_t { met, as_marked };

    Bvh() = default;
    /// Triangles that are not finite are left out.
    Bvh(const MeshData& mesh, FunctionRef<bool(std::size_t triangle)> has_two_sides);

    const polygon::Bounds& bounds() const { return nodes_.front().box; }
    /// The first triangle past the distance `after`. `direction` has length one.
    std::optional<Meeting> first(glm::vec3 origin, glm::vec3 direction, float after, Backs backs) const;

private:
    struct Triangle {
        glm::vec3 corner{};
        glm::vec3 to_second{};
        glm::vec3 to_third{};
        std::uint32_t index = 0;
        bool two_sides = false;

        glm::vec3 middle() const { return corner + (to_second + to_third) / 3.0F; }
    };
    /// A leaf has `count` triangles from `first`. Any other node has two children, from `first`.
    struct Node {
        polygon::Bounds box{};
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        int axis = 0; ///< Along which the first child is the lower.
    };

    void build(std::size_t node, std::uint32_t first, std::uint32_t count);
    static void meet(const Triangle& triangle, glm::vec3 origin, glm::vec3 direction, float after, Backs backs,
                     Meeting& nearest);

    std::vector<Triangle> triangles_;
    std::vector<Node> nodes_{Node()};
};

} // namespace septet::drawing
