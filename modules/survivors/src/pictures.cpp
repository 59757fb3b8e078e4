#include "pictures.hpp"

#include "parts.hpp"

#include <fmt/format.h>

namespace septet::survivors {
namespace {

using feedback::Picture;

const Picture& given_or_named(const Scene& scene, std::string_view given, std::string_view name,
                              std::string_view spare) {
    return given.empty() ? picture_named(scene, name, spare) : picture_named(scene, given);
}

} // namespace

const Picture& picture_named(const Scene& scene, std::string_view name, std::string_view spare) {
    fmt::memory_buffer full; // on the stack, since this runs at each spawn
    fmt::format_to(fmt::appender(full), "survivors/{}", name);
    if (const Picture& found = feedback::find_picture(scene, {full.data(), full.size()})) return found;
    return spare.empty() ? feedback::require_picture(scene, name) : picture_named(scene, spare);
}

const Picture& picture_of(const Scene& scene, std::string_view name, const EnemyKind& kind) {
    return given_or_named(scene, kind.sprite, name, kind.flies ? "flier" : "enemy");
}

const Picture& picture_of(const Scene& scene, std::string_view name, const Weapon& weapon) {
    return given_or_named(scene, weapon.sprite, name, is_blast(weapon) ? "ring" : "shot");
}

const Picture& picture_of(const Scene& scene, std::string_view name, const Upgrade& upgrade) {
    const std::string& weapon = upgrade.grants.empty() ? upgrade.weapon : upgrade.grants;
    if (upgrade.sprite.empty() && !weapon.empty()) return picture_of(scene, weapon, weapon_named(scene, weapon));
    return given_or_named(scene, upgrade.sprite, name, "might");
}

void draw_icon(RenderContext& context, const Picture& picture, glm::vec2 center, float scale, int layer) {
    const pixel::Sheet& sheet = *picture.sheet;
    const IntRect source = sheet.frames()[static_cast<std::size_t>(picture.first_frame())].source;
    if (source.empty()) return;
    const glm::vec2 size = glm::vec2(source.size) * scale;
    context.draw(
        {.texture = &sheet.texture(), .source = source, .position = glm::floor(center - size / 2.0F), .size = size},
        {.layer = layer, .space = Space::screen});
}

} // namespace septet::survivors
