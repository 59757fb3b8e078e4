#include "scenery.hpp"

#include <septet/engine/scene/scene.hpp>

#include <algorithm>

namespace septet::maps {
namespace {

void add_object_tiles(Tilemap& tilemap, const Level& level, bool scenery_only) {
    std::vector<const Object*> shown;
    for (const Object& object : level.objects) {
        if (object.tile && object.visible && (object.scenery || !scenery_only)) shown.push_back(&object);
    }
    std::ranges::stable_sort(shown, {}, &Object::order);
    for (const Object* object : shown) tilemap.layers[object->layer].loose.add(*object->tile);
}

void drop_parallax(LayerStyle& style) {
    style.parallax = glm::vec2(1);
    style.scale = 1;
}

} // namespace

Tilemap tilemap_for_play(const Level& level) {
    Tilemap tilemap = level.tilemap;
    if (!level.has_tiles) return tilemap;
    tilemap.background = level.background.value_or(colors::transparent);
    add_object_tiles(tilemap, level, true);

    std::vector<bool> holds_actors(level.roles.size());
    for (const Object& object : level.objects) {
        if (!object.type.empty()) holds_actors[object.layer] = true;
    }
    // The ground ends just under `layers::ground`, so that what a game lays there is on top of it.
    const int count = static_cast<int>(level.roles.size());
    for (std::size_t i = 0; i < level.roles.size(); ++i) {
        const LayerRole& role = level.roles[i];
        LayerStyle& style = tilemap.layers[i].style;
        style.y_sorted = role.y_sort.value_or(holds_actors[i]) && !role.above;
        style.layer = static_cast<int>(i) + (role.above ? layers::above : layers::ground - count - 1);
        if (style.y_sorted) style.layer = layers::actors;
        style.shading.unlit = style.shading.unlit || role.unlit;
    }
    return tilemap;
}

Tilemap tilemap_for_picture(const Level& level) {
    Tilemap tilemap = level.tilemap;
    if (level.picture_has_background) tilemap.background = level.background.value_or(colors::transparent);
    if (level.picture_has_objects) add_object_tiles(tilemap, level, false);
    for (TileLayer& layer : tilemap.layers) drop_parallax(layer.style);
    return tilemap;
}

TileSprite sprite_for(const Object& object, const Level& level, const Tilemap& tilemap, bool is_actor) {
    TileSprite sprite{level.tilemap.art[object.tile->tile.index()], *object.tile, tilemap.layers[object.layer].style};
    sprite.placed.rect.position += sprite.style.offset - object.position;
    sprite.style.offset = {};
    sprite.style.visible = sprite.style.visible && object.visible;
    if (is_actor) drop_parallax(sprite.style); // it must be seen where it collides
    return sprite;
}

const ComponentType* label_type(const Scene& scene) {
    return scene.components().find("Label");
}

void add_label(Entity& entity, const Object& object, const Tilemap& tilemap) {
    const ComponentType* type = object.label.is_null() ? nullptr : label_type(entity.scene());
    if (type == nullptr) return;
    Value fields = object.label;
    fields.set("layer", tilemap.layers[object.layer].style.layer);
    type->set(entity, fields);
}

} // namespace septet::maps
