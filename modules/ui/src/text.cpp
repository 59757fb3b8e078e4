#include <septet/ui/text.hpp>

#include "text/font_face.hpp"
#include "text/lines.hpp"
#include "text/reading.hpp"
#include "text/shaping.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/ui/theme.hpp>

#include <array>

namespace septet::ui {

TextLayout lay_out(const Scene& scene, std::string_view text, const TextStyle& style) {
    TextLayout layout{.style = style};
    if (!style.font) layout.style.font = font_of(scene);
    if (!style.color) layout.style.color = scene.session<Theme>().text;
    layout.line_height = layout.style.font->line_height() * style.scale;

    std::array<std::byte, 8192> stack; // enough for a sentence
    std::pmr::monotonic_buffer_resource memory(stack.data(), stack.size());
    ShapedText shaped(memory);
    read_clusters(scene, text, layout, shaped);
    shape_clusters(scene, layout, shaped);
    place_lines(shaped, text, layout);
    return layout;
}

Asset<Font> font_of(const Scene& scene) {
    const auto& theme = scene.session<Theme>();
    return theme.font ? theme.font : built_in_font(scene);
}

void TextStyle::visit(IVisitor& v) {
    v.field("anchor", anchor);
    v.field("color", color);
    v.field("edge", edge);
    v.field("scale", scale, {.min = 0, .max = 1000});
    v.field("width", width, {.min = 0});
    v.field("align", align);
    v.field("opacity", opacity, {.min = 0, .max = 1});
    v.field("markup", markup);
    v.field("font", font);
}

} // namespace septet::ui
