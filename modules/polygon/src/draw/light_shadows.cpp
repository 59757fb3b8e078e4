#include "draw/light_shadows.hpp"

#include "draw/stamp.hpp"
#include "draw/surface_shader.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace septet::polygon {
namespace {

/// In radians. A wider spot has a cube, since one map would be too coarse.
constexpr float widest_single_map = 1.05F;
/// A light that has been out of sight for fewer pictures keeps its row, if the target can grow instead.
constexpr std::uint64_t pictures_a_row_is_kept = 600;

/// A map sees a little past its share, so that filtering stays inside it.
float map_margin(int side) {
    return 1 - 4 / static_cast<float>(side);
}

/// Right, up and forward, in the order that the surface shader finds them in: +x, -x, +y and so on.
glm::mat3 cube_face_axes(std::size_t face) {
    const auto axis = static_cast<int>(face / 2);
    const float sign = face % 2 == 0 ? 1 : -1;
    const glm::mat3 unit(1);
    return {unit[(axis + 2) % 3] * sign, unit[(axis + 1) % 3], unit[axis] * sign};
}

glm::mat4 light_to_clip(const LocalLight& light, const glm::mat3& axes, float focal_length) {
    const auto row = [&](int axis) { return glm::vec4(axes[axis], -glm::dot(axes[axis], light.position)); };
    constexpr float share = LightShadows::nearest_share;
    const glm::vec4 depth = (row(2) * (1 + share) - glm::vec4(0, 0, 0, 2 * share * light.range)) / (1 - share);
    return glm::transpose(glm::mat4(row(0) * focal_length, row(1) * focal_length, depth, row(2)));
}

} // namespace

void LightShadows::begin_picture(LocalLights& lights, const Shadows& settings) {
    ++picture_;
    casting_.clear();
    if ((lights.features() & feature::light_shadows) == 0) return;
    const auto most = static_cast<std::size_t>(settings.lights);
    const int side =
        std::min(settings.light_resolution, renderer_.max_texture_side() / std::max(faces, settings.lights));
    if (std::exchange(side_, side) != side || rows_.size() > most || rows_.empty()) rows_.assign(1, {});

    const auto each_wanting = [&](auto use) {
        std::size_t count = 0;
        for (LocalLight& light : lights.chosen()) {
            if (light.shadows && count++ < most) use(light, row_of(light));
        }
    };
    // First those that have a row, so that no other light takes it.
    each_wanting([this](const LocalLight&, std::optional<std::size_t> row) {
        if (row) rows_[*row].wanted_in = picture_;
    });
    each_wanting([&](LocalLight& light, std::optional<std::size_t> row) {
        if (!row) {
            row = free_row(most);
            rows_[*row] = {light.entity->id(), light.spot, picture_};
        }
        start_casting(light, *row);
    });

    const glm::ivec2 size = side_ * glm::ivec2(faces, rows_.size());
    const bool fits = target_ && target_->depth().size() == size;
    if (std::exchange(restores_, restore_count()) == restore_count() && fits) return;
    for (Row& row : rows_) row.stamps = {};
    if (fits) return;
    target_.reset();
    target_ = renderer_.create_target(size, {.format = TargetFormat::depth});
}

std::optional<std::size_t> LightShadows::row_of(const LocalLight& light) const {
    const auto found = std::ranges::find_if(
        rows_, [&](const Row& row) { return row.entity == light.entity->id() && row.spot == light.spot; });
    if (found == rows_.end()) return std::nullopt;
    return static_cast<std::size_t>(found - rows_.begin());
}

std::size_t LightShadows::free_row(std::size_t most_rows) {
    const auto oldest = std::ranges::min_element(rows_, {}, &Row::wanted_in);
    const bool idle = oldest->wanted_in == 0 || picture_ - oldest->wanted_in > pictures_a_row_is_kept;
    if (idle || rows_.size() == most_rows) return static_cast<std::size_t>(oldest - rows_.begin());
    const std::size_t first_new = rows_.size();
    rows_.resize(std::min(2 * rows_.size(), most_rows));
    return first_new;
}

void LightShadows::start_casting(LocalLight& light, std::size_t row) {
    const bool single = light.spot && light.outer_angle <= widest_single_map;
    const float focal_length = map_margin(side_) / (single ? std::tan(std::max(light.outer_angle, 0.01F)) : 1);
    light.shadow = {single ? light.axes[0] * focal_length : glm::vec3(0), row};

    Casting casting{&light, row, focal_length, single ? 1 : std::size_t{faces}, {}};
    for (std::size_t face = 0; face < casting.map_count; ++face) {
        Map& map = casting.maps[face];
        map.axes = single ? light.axes : cube_face_axes(face);
        for (std::size_t side = 0; side < 4; ++side) {
            const glm::vec3 aside =
                map.axes[static_cast<int>(side / 2)] * (side % 2 == 0 ? focal_length : -focal_length);
            const glm::vec3 normal = glm::normalize(map.axes[2] + aside);
            map.sides[side] = {normal, -glm::dot(normal, light.position)};
        }
        map.sides[4] = {map.axes[2], -glm::dot(map.axes[2], light.position)};
        Stamp stamp;
        stamp.add_words(light_to_clip(light, map.axes, focal_length));
        map.stamp = stamp.value;
        casters_[casting_.size()][face].clear();
    }
    casting_.push_back(casting);
}

unsigned LightShadows::find_reaching(const PlacedBox& box) const {
    const glm::vec3 extent = box.extent();
    unsigned lights = 0;
    for (std::size_t index = 0; index < casting_.size(); ++index) {
        const glm::vec4 sphere = casting_[index].light->sphere;
        const glm::vec3 gap = glm::max(glm::abs(box.center - glm::vec3(sphere)) - extent, 0.0F);
        if (glm::dot(gap, gap) <= sphere.w * sphere.w) lights |= 1U << index;
    }
    return lights;
}

void LightShadows::add_caster(unsigned lights, const Entity& entity, std::uint32_t copy, const PlacedBox& box,
                              std::uint64_t stamp) {
    for (; lights != 0; lights &= lights - 1) {
        const auto index = static_cast<std::size_t>(std::countr_zero(lights));
        Casting& casting = casting_[index];
        if (casting.light->entity == &entity) continue;
        for (std::size_t face = 0; face < casting.map_count; ++face) {
            Map& map = casting.maps[face];
            if (!std::ranges::all_of(map.sides, [&](glm::vec4 side) { return box.reaches_over(side); })) continue;
            map.stamp += stamp; // a sum, since the order does not matter
            casters_[index][face].push_back(copy);
        }
    }
}

void LightShadows::draw_changed(const Viewpoint& viewpoint, DrawCasters draw) {
    for (std::size_t index = 0; index < casting_.size(); ++index) {
        const Casting& casting = casting_[index];
        const LocalLight& light = *casting.light;
        const float half = light.range / casting.focal_length;
        const Bounds covered{{-half, -half, 0}, {half, half, light.range}};
        for (std::size_t face = 0; face < casting.map_count; ++face) {
            const Map& map = casting.maps[face];
            std::uint64_t& held = rows_[casting.row].stamps[face];
            if (held == map.stamp) continue;
            glm::mat4 to_world(map.axes);
            to_world[3] = {light.position, 1};
            if (!viewpoint.sees(PlacedBox(covered, to_world))) continue;

            held = 0; // in case drawing throws
            const IntRect area{side_ * glm::ivec2(face, casting.row), glm::ivec2(side_)};
            renderer_.begin_pass({.target = target_.get(), .viewport = area, .clear_depth = 1.0F, .clear_stencil = 0});
            draw(casters_[index][face], light_to_clip(light, map.axes, casting.focal_length));
            held = map.stamp;
        }
    }
}

glm::vec4 LightShadows::uniform() const {
    const int side = std::max(side_, Shadows::min_resolution);
    return {1.0F / faces, 1 / static_cast<float>(std::max<std::size_t>(rows_.size(), 1)), 1 / static_cast<float>(side),
            map_margin(side)};
}

} // namespace septet::polygon
