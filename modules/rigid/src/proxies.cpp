#include "proxies.hpp"

#include <fmt/format.h>

namespace septet::rigid {

Asset<bullet::Geometry> prism(std::span<const glm::vec2> corners) {
    Rect bounds{corners.front(), {}};
    std::string name;
    for (const glm::vec2 corner : corners) {
        bounds = bounds.joined({corner, {}});
        name += fmt::format("({} {})", corner.x, corner.y);
    }
    // Only its hull is used, so its two faces are enough.
    MeshData mesh;
    for (const float side : {-0.5F, 0.5F}) {
        for (std::size_t i = 2; i < corners.size(); ++i) {
            for (const glm::vec2 corner : {corners[0], corners[i - 1], corners[i]})
                mesh.vertices.push_back({.position = {corner / pixels_a_metre, side * slab(bounds.size).z}});
        }
    }
    // Assets keep all that they have made. With its own, it is freed with its last collider.
    Assets assets(std::make_shared<MemoryFilesystem>());
    return bullet::Geometry::make(assets, name, mesh);
}

} // namespace septet::rigid
