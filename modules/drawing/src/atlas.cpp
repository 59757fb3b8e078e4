#include <septet/drawing/atlas.hpp>

#include <septet/drawing/bitmap.hpp>
#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

// Static, so that a game may have its own copy.
#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace septet::drawing {
namespace {

/// Places the boxes within a width, and gives how far they reach; nothing if some did not fit.
std::optional<glm::ivec2> place_boxes(std::vector<stbrp_rect>& boxes, glm::ivec2 room) {
    stbrp_context context{};
    std::vector<stbrp_node> nodes(static_cast<std::size_t>(room.x));
    stbrp_init_target(&context, room.x, room.y, nodes.data(), room.x);
    if (stbrp_pack_rects(&context, boxes.data(), static_cast<int>(boxes.size())) == 0) return std::nullopt;
    glm::ivec2 reach(0);
    for (const stbrp_rect& box : boxes) reach = glm::max(reach, glm::ivec2(box.x + box.w, box.y + box.h));
    return reach;
}

} // namespace

Atlas pack(std::span<const Image> images, int spacing) {
    if (spacing < 0 || spacing > 1024) throw Error(fmt::format("pack: spacing goes from 0 to 1024, not {}", spacing));
    std::vector<stbrp_rect> boxes;
    std::vector<std::optional<std::size_t>> box_of(images.size());
    std::map<std::pair<int, std::string_view>, std::size_t> distinct;
    double area = 0;
    int widest = 0;
    for (std::size_t i = 0; i < images.size(); ++i) {
        const std::span<const Color> pixels = images[i].pixels();
        if (pixels.empty()) continue;
        const std::string_view bytes(reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes());
        const auto [known, added] = distinct.try_emplace({images[i].size().x, bytes}, boxes.size());
        box_of[i] = known->second;
        if (!added) continue;
        stbrp_rect& box = boxes.emplace_back();
        box.id = static_cast<int>(i);
        box.w = images[i].size().x + spacing;
        box.h = images[i].size().y + spacing;
        area += static_cast<double>(box.w) * box.h;
        widest = std::max(widest, box.w);
    }
    Atlas atlas{.places = std::vector<IntRect>(images.size())};
    if (boxes.empty()) return atlas;

    const int side = Image::max_side + spacing;
    const double square = std::min(std::sqrt(area) * 1.05, static_cast<double>(side));
    const std::optional<glm::ivec2> reach = place_boxes(boxes, {std::max(widest, static_cast<int>(square)), side});
    if (!reach || std::int64_t{reach->x - spacing} * (reach->y - spacing) > Image::max_pixels) {
        throw Error(
            fmt::format("pack: the {} images do not fit in one of {} pixels", images.size(), Image::max_pixels));
    }
    atlas.image = Image(*reach - spacing);
    for (const stbrp_rect& box : boxes) blit(atlas.image, images[static_cast<std::size_t>(box.id)], {box.x, box.y});
    for (std::size_t i = 0; i < images.size(); ++i) {
        if (box_of[i]) atlas.places[i] = {{boxes[*box_of[i]].x, boxes[*box_of[i]].y}, images[i].size()};
    }
    return atlas;
}

} // namespace septet::drawing
