#include <septet/ui/theme.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/visitor.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/screen.hpp>

#include <algorithm>

namespace septet::ui {

void NineSlice::visit(IVisitor& v) {
    v.field("texture", texture);
    v.field("border", border, {.min = 0, .max = Image::max_side});
    v.field("source", source);
}

void Icon::visit(IVisitor& v) {
    v.field("texture", texture);
    v.field("source", source);
}

void CursorPicture::visit(IVisitor& v) {
    v.field("texture", texture);
    v.field("hotspot", hotspot);
    v.field("source", source);
}

void Cursors::visit(IVisitor& v) {
    v.field("arrow", arrow);
    v.field("hand", hand);
    v.field("text", text);
    v.field("move", move);
}

float unit_of(const Scene& scene) {
    const auto& screen = scene.singleton<Screen>();
    if (screen.scaling != Scaling::smooth) return 1;
    return std::max(std::round(static_cast<float>(screen.least_size.value_or(screen.size).y) / 360), 1.0F);
}

void Theme::visit(IVisitor& v) {
    v.field("font", font);
    v.field("fallback_fonts", fallback_fonts);
    v.field("icons", icons);
    v.field("text", text);
    v.field("accent", accent);
    v.field("muted", muted);
    v.field("shadow", shadow);
    v.field("fill", fill);
    v.field("frame", frame);
    v.field("health", health);
    v.field("panel", panel);
    v.field("padding", padding, {.min = 0, .max = 1000});
    v.field("button", button);
    v.field("field", field);
    v.field("corner", corner, {.min = 0, .max = 1000});
    v.field("cursors", cursors);
    v.field("hearts", hearts);
    v.field("move_sound", move_sound);
    v.field("confirm_sound", confirm_sound);
    v.field("cancel_sound", cancel_sound);
}

} // namespace septet::ui
