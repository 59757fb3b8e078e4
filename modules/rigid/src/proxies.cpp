#include "proxies.hpp"

#include "outline.hpp"

namespace septet::rigid {

Asset<bullet::Geometry> prism(std::span<const glm::vec2> corners) {
    const float depth = slab(Rect::around(corners).size).z;
    // Only its hull is used, so its two faces are enough.
    MeshData mesh;
    for (const float side : {-0.5F, 0.5F}) {
        for (std::size_t i = 2; i < corners.size(); ++i) {
            for (const glm::vec2 corner : {corners[0], corners[i - 1], corners[i]})
                mesh.vertices.push_back({.position = {corner / pixels_a_metre, side * depth}});
        }
    }
    // Assets keep all that they have made. With its own, it is freed with its last collider.
    Assets assets(std::make_shared<MemoryFilesystem>());
    return bullet::Geometry::make(assets, "polygon", mesh);
}

} // namespace septet::rigid
