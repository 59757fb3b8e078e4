#include "draw/light_grid.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace septet::polygon {
namespace {

constexpr std::size_t grid_cells = std::size_t{LightGrid::columns} * LightGrid::rows * LightGrid::slices;
/// In metres. Slices that began at the camera would be wasted on its first metre.
constexpr float least_grid_depth = 0.5F;

} // namespace

void LightGrid::build(IRenderer& renderer, const Viewpoint& viewpoint, std::span<const LocalLight> lights,
                      std::span<const glm::vec4> packed) {
    const glm::vec4 depth_row(viewpoint.forward, -glm::dot(viewpoint.forward, viewpoint.camera.position));
    float nearest = viewpoint.camera.farthest;
    float farthest = 0;
    for (const LocalLight& light : lights) {
        const float depth = glm::dot(depth_row, glm::vec4(glm::vec3(light.sphere), 1));
        nearest = std::min(nearest, depth - light.sphere.w);
        farthest = std::max(farthest, std::min(depth + light.sphere.w, viewpoint.camera.farthest));
    }
    first_depth_ = std::max(nearest, least_grid_depth);
    slices_an_octave_ = slices / std::log2(std::max(farthest / first_depth_, 1.01F));

    patches_.clear();
    for (std::uint32_t light = 0; light < lights.size(); ++light) add_patches(viewpoint, lights[light].sphere, light);
    write_lists(packed);
    if (!texture_) texture_ = renderer.create_texture(Image({1, 1}), {TextureFilter::nearest});
    texture_->assign(image_);

    const glm::mat4 clip_rows = glm::transpose(viewpoint.to_clip);
    uniforms_ = {clip_rows[0], clip_rows[1], clip_rows[3], depth_row / first_depth_,
                 glm::vec4(slices_an_octave_, packed.size(), 0, 0)};
}

void LightGrid::add_patches(const Viewpoint& viewpoint, glm::vec4 sphere, std::uint32_t light) {
    const Camera3D& camera = viewpoint.camera;
    const glm::vec3 middle(viewpoint.view * glm::vec4(glm::vec3(sphere), 1));
    const float depth = -middle.z;
    const glm::vec2 lens(viewpoint.projection[0].x, viewpoint.projection[1].y);
    const auto start_of = [&](int slice) {
        return first_depth_ * std::exp2(static_cast<float>(slice) / slices_an_octave_);
    };
    const auto cell_of = [](glm::vec2 clip) {
        const glm::vec2 cells(columns, rows);
        return glm::ivec2(glm::clamp((clip * 0.5F + 0.5F) * cells, glm::vec2(0), cells - 1.0F));
    };
    for (int slice = 0; slice < slices; ++slice) {
        const float front = std::max({slice == 0 ? 0 : start_of(slice), depth - sphere.w, camera.nearest});
        const float back = std::min(slice == slices - 1 ? camera.farthest : start_of(slice + 1), depth + sphere.w);
        if (front > back) continue;
        const float off = depth - std::clamp(depth, front, back);
        const float radius = std::sqrt(std::max(sphere.w * sphere.w - off * off, 0.0F));
        glm::vec2 low = (glm::vec2(middle) - radius) * lens;
        glm::vec2 high = (glm::vec2(middle) + radius) * lens;
        if (!(camera.flat_height > 0)) {
            low = glm::min(low / front, low / back);
            high = glm::max(high / front, high / back);
        }
        if (low.x <= 1 && low.y <= 1 && high.x >= -1 && high.y >= -1)
            patches_.push_back({light, slice, cell_of(low), cell_of(high)});
    }
}

void LightGrid::write_lists(std::span<const glm::vec4> packed) {
    const auto each_entry = [this](auto use) {
        for (const Patch& patch : patches_) {
            for (int y = patch.first.y; y <= patch.last.y; ++y) {
                const int row_start = (patch.slice * rows + y) * columns;
                for (int cell = row_start + patch.first.x; cell <= row_start + patch.last.x; ++cell)
                    use(next_entry_[static_cast<std::size_t>(cell)], patch.light);
            }
        }
    };
    next_entry_.assign(grid_cells, 0);
    each_entry([](std::uint32_t& count, std::uint32_t) { ++count; });

    std::vector<glm::vec4>& texels = image_.pixels;
    texels.assign(packed.begin(), packed.end());
    auto end = static_cast<std::uint32_t>((packed.size() + grid_cells) * 4);
    for (std::uint32_t& next : next_entry_) {
        texels.emplace_back(end, next, 0, 0);
        const std::uint32_t count = std::exchange(next, end);
        end += count;
    }
    image_.size = {texture_width, static_cast<int>(end / 4) / texture_width + 1};
    texels.resize(static_cast<std::size_t>(image_.size.y) * texture_width);
    each_entry([&](std::uint32_t& next, std::uint32_t light) {
        texels[next / 4][static_cast<glm::length_t>(next % 4)] = static_cast<float>(light);
        ++next;
    });
}

} // namespace septet::polygon
