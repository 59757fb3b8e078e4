#include <septet/pixel/slice_attachment.hpp>

#include "drawing.hpp"

#include <septet/engine/core/hierarchy.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace septet::pixel {
namespace {

void mirror_with(Entity& child, SliceAttachment& attachment, const Sprite& parent) {
    const auto* inherit = child.find<Inherit>();
    if (inherit != nullptr && !inherit->scale) return;
    const bool x = std::exchange(attachment.flipped_x, parent.flip_x) != parent.flip_x;
    const bool y = std::exchange(attachment.flipped_y, parent.flip_y) != parent.flip_y;
    if (x || y) child.set_local_scale(child.local_scale() * glm::vec3(x ? -1 : 1, y ? -1 : 1, 1));
    if (x != y) child.set_local_rotation(glm::conjugate(child.local_rotation()));
}

} // namespace

void SliceAttachment::visit(IVisitor& v) {
    v.field("slice", slice);
    v.field("flipped_x", flipped_x);
    v.field("flipped_y", flipped_y);
}

void SliceAttachmentSystem::animate(Scene& scene) {
    bool any = false;
    scene.each<SliceAttachment>([&](Entity& child, SliceAttachment& attachment) {
        const Entity* parent = child.parent();
        if (parent == nullptr) return;
        if (!parent->owns<Sprite>() || !parent->get<Sprite>().sheet) {
            throw Error(
                fmt::format("SliceAttachment \"{}\": its parent needs a Sprite with a sheet", attachment.slice));
        }
        const auto& sprite = parent->get<Sprite>();
        const int frame = std::clamp(sprite.frame, 0, static_cast<int>(sprite.sheet->frames().size()) - 1);
        const SliceKey* key = required_slice(sprite.sheet, attachment.slice).at(frame);
        if (key == nullptr) return;
        const glm::vec2 within = key->pivot ? glm::vec2(*key->pivot) : glm::vec2(key->bounds.size) / 2.0F;
        const glm::vec2 place = local_point(*parent, sprite, glm::vec2(key->bounds.position) + within);
        child.set_local_position({place, child.local_position().z});
        mirror_with(child, attachment, sprite);
        any = true;
    });
    if (any) update_hierarchy(scene);
}

} // namespace septet::pixel
