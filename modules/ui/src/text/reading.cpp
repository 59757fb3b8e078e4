#include "reading.hpp"

#include "font_face.hpp"
#include "unicode.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/scene.hpp>

namespace septet::ui {
namespace {

constexpr std::string_view icon_prefix = "icon:";

enum class Coverage : std::uint8_t { none, bare_letter, whole };

/// Spells a cluster with what a face has: a letter and its mark become one code if the face has that code, and a mark
/// that it lacks is left out, since the bare letter reads better than one with a blot on it.
Coverage spell(std::u32string_view codes, const Font::Face& face, std::u32string& spelling) {
    spelling = codes.substr(0, 1);
    bool whole = true;
    for (const char32_t code : codes.substr(1)) {
        if (const char32_t both = composed(spelling.back(), code); both != 0 && face.covers(both)) {
            spelling.back() = both;
        } else if (is_invisible(code) || face.covers(code)) {
            spelling += code;
        } else {
            whole = false;
        }
    }
    return !face.covers(spelling.front()) ? Coverage::none : whole ? Coverage::whole : Coverage::bare_letter;
}

class ClusterReader {
public:
    ClusterReader(const Scene& scene, TextLayout& layout, ShapedText& shaped)
        : scene_(scene),
          theme_(scene.session<Theme>()),
          layout_(layout),
          shaped_(shaped),
          own_face_(face_of(layout, 0)),
          color_(*layout.style.color) {}

    void read(std::string_view text) {
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t offset = at;
            const char32_t code = next_character(text, at);
            if (code == U'{' && layout_.style.markup) {
                if (text.substr(at).starts_with('{')) {
                    ++at;
                } else if (const std::size_t end = text.find_first_of("{}", at);
                           end != std::string_view::npos && text[end] == '}' &&
                           follow_tag(text.substr(at, end - at), offset)) {
                    at = end + 1;
                    continue;
                }
            }
            add(code, offset);
        }
        finish_cluster();
    }

private:
    /// False if it is no tag, and so stays as text.
    bool follow_tag(std::string_view tag, std::size_t offset) {
        if (tag.starts_with(icon_prefix)) {
            const auto found = theme_.icons.find(tag.substr(icon_prefix.size()));
            if (found == theme_.icons.end() || !found->second.texture) return false;
            add(icon_code, offset);
            shaped_.clusters.back().icon = &found->second;
            return true;
        }
        const std::optional<Color> color = tag.empty()       ? layout_.style.color
                                           : tag == "accent" ? theme_.accent
                                           : tag == "muted"  ? theme_.muted
                                                             : Color::parse(tag);
        color_ = color.value_or(color_);
        return color.has_value();
    }

    void add(char32_t code, std::size_t offset) {
        if (code == U'\t') code = U' ';
        if (code == U'\u2028' || code == U'\u2029') code = U'\n';
        const bool extends = breaks_.extended_by(code) && !shaped_.clusters.empty() && code != icon_code;
        if (extends && code == U'\n') { // after a carriage return
            shaped_.clusters.back().base = shaped_.codes.back() = code;
            return;
        }
        if (!extends || code == U' ' || shaped_.clusters.back().base == U' ' ||
            is_invisible(shaped_.clusters.back().base)) {
            finish_cluster();
            const auto first_code = static_cast<std::uint32_t>(shaped_.codes.size());
            shaped_.clusters.push_back({.offset = offset, .first_code = first_code, .base = code, .color = color_});
        }
        shaped_.codes += code;
        ++shaped_.clusters.back().code_count;
    }

    /// Gives the last cluster the first font that has all of it, or else the first that has its letter.
    void finish_cluster() {
        if (shaped_.clusters.empty()) return;
        Cluster& cluster = shaped_.clusters.back();
        if (cluster.code_count == 1 && own_face_.covers(cluster.base)) return;
        if (cluster.icon != nullptr || is_invisible(cluster.base)) return;

        const std::u32string_view codes = shaped_.codes_of(cluster);
        Coverage best = spell(codes, own_face_, spelling_);
        if (best != Coverage::whole && layout_.fallback_fonts.empty()) gather_fallback_fonts();
        for (std::uint32_t font = 1; best != Coverage::whole && font <= layout_.fallback_fonts.size(); ++font) {
            if (const Coverage coverage = spell(codes, face_of(layout_, font), spelling_); coverage > best) {
                best = coverage;
                cluster.font = font;
            }
        }
        if (best != Coverage::whole) spell(codes, face_of(layout_, cluster.font), spelling_);
        shaped_.codes.replace(cluster.first_code, cluster.code_count, spelling_);
        cluster.code_count = static_cast<std::uint32_t>(spelling_.size());
        cluster.base = spelling_.front();
    }

    void gather_fallback_fonts() {
        for (const Asset<Font>& font : theme_.fallback_fonts) {
            if (font) layout_.fallback_fonts.push_back(font);
        }
        layout_.fallback_fonts.push_back(built_in_font(scene_, own_face_.metrics().em));
    }

    const Scene& scene_;
    const Theme& theme_;
    TextLayout& layout_;
    ShapedText& shaped_;
    const Font::Face& own_face_;
    Color color_;
    ClusterBreaks breaks_;
    std::u32string spelling_;
};

} // namespace

void read_clusters(const Scene& scene, std::string_view text, TextLayout& layout, ShapedText& shaped) {
    shaped.codes.reserve(text.size());
    shaped.clusters.reserve(text.size());
    ClusterReader(scene, layout, shaped).read(text);
}

} // namespace septet::ui
