#include "smooth_glyphs.hpp"

#include "unicode.hpp"

#include <algorithm>
#include <array>

namespace septet::ui {
namespace {

struct GlyphPath {
    char32_t code;
    std::string_view path;
};

/// Another glyph as a part of this one. A scale of -1 turns it upside down.
struct GlyphPart {
    char32_t code;
    char32_t part;
    glm::vec2 at{};
    float scale = 1;
};

constexpr auto glyph_paths = std::to_array<GlyphPath>({
    {U'A', "M0 0 L26 64 L52 0 M8 18 H44"},
    {U'B', "M0 33 H21 X38 49 Y21 64 H0 V0 H23 X42 17 Y23 33 H21"},
    {U'C', "M50 56 Q42 65 30 65 X0 32 Y30 -1 Q42 -1 50 8"},
    {U'D', "M0 0 V64 H18 X49 32 Y18 0 H0"},
    {U'E', "M37 64 H0 V0 H37 M0 33 H33"},
    {U'F', "M36 64 H0 V0 M0 32 H32"},
    {U'G', "M50 57 Q42 65 30 65 X0 32 Y31 -1 Q44 -1 53 5 V30 H33"},
    {U'H', "M0 0 V64 M47 0 V64 M0 33 H47"},
    {U'I', "M0 0 V64"},
    {U'J', "M28 64 V17 Y12 -1 Q4 -1 0 4"},
    {U'K', "M0 0 V64 M40 64 L0 24 M15 38 L43 0"},
    {U'L', "M0 64 V0 H35"},
    {U'M', "M0 0 L2 64 L30 14 L58 64 L60 0"},
    {U'N', "M0 0 V64 L47 0 V64"},
    {U'O', "O30 32 30 33"},
    {U'P', "M0 0 V64 H21 X41 45 Y21 26 H0"},
    {U'Q', "O30 32 30 33 M37 17 L58 -6"},
    {U'R', "M0 0 V64 H21 X40 46 Y21 28 H0 M22 28 L42 0"},
    {U'S', "M39 59 Q32 65 21 65 X2 49 C2 29 41 37 41 16 Y20 -1 Q8 -1 0 6"},
    {U'T', "M0 64 H48 M24 64 V0"},
    {U'U', "M0 64 V24 Y23 -1 X46 24 V64"},
    {U'V', "M0 64 L25 0 L50 64"},
    {U'W', "M0 64 L19 0 L39 60 L59 0 L78 64"},
    {U'X', "M1 64 L46 0 M45 64 L0 0"},
    {U'Y', "M0 64 L23 28 L46 64 M23 28 V0"},
    {U'Z', "M1 64 H43 L0 0 H44"},
    {U'a', "M4 43 Q11 47 19 47 X35 30 V0 M35 26 H20 X0 12 Y14 -1 X35 19"},
    {U'b', "M0 69 V0 O20 23 20 24"},
    {U'c', "M35 42 Q30 47 22 47 X0 23 Y22 -1 Q30 -1 35 4"},
    {U'd', "M40 69 V0 O20 23 20 24"},
    {U'e', "M0 24 H39 Y20 47 X0 23 Y22 -1 Q30 -1 36 3"},
    {U'f', "M9 0 V55 Y23 70 H26 M0 46 H25"},
    {U'g', "M40 46 V-1 Y20 -21 Q11 -21 4 -17 O20 24 20 23"},
    {U'h', "M0 69 V0 M0 26 Y20 47 X36 29 V0"},
    {U'i', "M0 0 V46 D0 67"},
    {U'\u0131', "M0 0 V46"},
    {U'j', "M0 46 V-8 Y-11 -20 D0 67"},
    {U'k', "M0 69 V0 M30 46 L0 18 M12 28 L32 0"},
    {U'l', "M0 69 V11 Y10 0"},
    {U'm', "M0 46 V0 M0 28 Y17 47 X31 31 V0 M31 28 Y48 47 X62 31 V0"},
    {U'n', "M0 46 V0 M0 26 Y20 47 X36 29 V0"},
    {U'o', "O21 23 21 24"},
    {U'p', "M0 46 V-20 O20 23 20 24"},
    {U'q', "M40 46 V-20 O20 23 20 24"},
    {U'r', "M0 46 V0 M0 25 Y21 47 H23"},
    {U's', "M30 43 Q24 47 16 47 X1 35 C1 20 32 27 32 11 Y16 -1 Q6 -1 0 4"},
    {U't', "M9 61 V13 Y22 0 H26 M0 46 H26"},
    {U'u', "M0 46 V17 Y16 -1 X36 20 M36 46 V0"},
    {U'v', "M0 46 L19 0 L38 46"},
    {U'w', "M0 46 L15 0 L31 44 L47 0 L62 46"},
    {U'x', "M1 46 L36 0 M35 46 L0 0"},
    {U'y', "M0 46 L20 1 M39 46 L16 -10 Q12 -20 3 -20"},
    {U'z', "M1 46 H33 L0 0 H34"},
    {U'0', "O21 32 21 33"},
    {U'1', "M4 53 L22 64 V0 M4 0 H39"},
    {U'2', "M1 57 Q9 65 20 65 X38 47 C38 33 22 22 1 0 H40"},
    {U'3', "M2 59 Q9 65 20 65 X37 50 Y15 34 X40 17 Y20 -1 Q8 -1 0 5"},
    {U'4', "M32 0 V64 L0 17 H43"},
    {U'5', "M37 64 H6 L3 35 Q10 40 20 40 X40 20 Y19 -1 Q8 -1 1 5"},
    {U'6', "M36 62 Q31 65 25 65 X0 30 V20 O20 20 20 21"},
    {U'7', "M0 64 H40 L12 0"},
    {U'8', "O20 49 17 16 O20 16 20 17"},
    {U'9', "M4 2 Q9 -1 15 -1 X40 34 V44 O20 44 20 21"},
    {U'!', "M0 64 V21 D0 1"},
    {U'"', "M0 67 V50 M17 67 V50"},
    {U'#', "W85 M17 64 L9 0 M39 64 L31 0 M2 44 H48 M0 20 H46"},
    {U'$', "M37 56 Q30 61 20 61 X2 47 C2 29 39 36 39 17 Y19 3 Q8 3 0 9 W80 M20 73 V-9"},
    {U'%', "W85 O12 50 12 15 O54 14 12 15 M52 64 L14 0"},
    {U'&', "M53 0 L17 38 Q10 45 10 52 Y23 65 X36 53 C36 36 0 36 0 16 Y20 -1 Q44 -1 50 30"},
    {U'\'', "M0 67 V50"},
    {U'(', "M14 71 C-4 47 -4 9 14 -15"},
    {U')', "M0 71 C18 47 18 9 0 -15"},
    {U'*', "W80 M15 68 V52 L0 57 M30 57 L15 52 L6 39 M15 52 L24 39"},
    {U'+', "M0 29 H40 M20 49 V9"},
    {U',', "D3 2 M4 1 Q4 -7 0 -12"},
    {U'-', "M0 26 H22"},
    {U'.', "D0 1"},
    {U'/', "M0 -7 L27 69"},
    {U':', "D0 1 D0 43"},
    {U';', "D3 2 M4 1 Q4 -7 0 -12 D3 43"},
    {U'<', "M38 48 L0 29 L38 10"},
    {U'=', "M0 40 H40 M0 18 H40"},
    {U'>', "M0 48 L38 29 L0 10"},
    {U'?', "M0 58 Q7 65 17 65 X34 50 C34 36 16 36 16 21 D16 1"},
    {U'@', "W80 O35 27 14 17 M50 44 V20 Y60 9 X74 31 Y38 65 X0 27 Y37 -11 Q46 -11 53 -8"},
    {U'[', "M15 70 H0 V-14 H15"},
    {U'\\', "M0 69 L27 -7"},
    {U']', "M0 70 H15 V-14 H0"},
    {U'^', "M0 38 L17 64 L34 38"},
    {U'_', "M0 -13 H44"},
    {U'`', "M0 70 L10 59"},
    {U'{', "M21 70 X10 59 V40 Y0 28 X10 16 V-3 Y21 -14"},
    {U'|', "M0 71 V-17"},
    {U'}', "M0 70 X11 59 V40 Y21 28 X11 16 V-3 Y0 -14"},
    {U'~', "M0 25 C12 48 28 10 40 33"},
    {U'¢', "M35 50 Q30 55 22 55 X0 32 Y22 9 Q30 9 35 14 W80 M21 67 V-3"},
    {U'£', "M40 60 Q35 65 26 65 X9 47 V18 Q9 6 1 0 H42 M0 32 H29"},
    {U'¤', "W85 O21 32 15 15 M0 53 L10 43 M42 53 L32 43 M0 11 L10 21 M42 11 L32 21"},
    {U'¥', "M0 64 L22 33 L44 64 M22 33 V0 W80 M5 30 H39 M5 15 H39"},
    {U'¦', "M0 71 V40 M0 14 V-17"},
    {U'§', "W90 M30 62 Q24 66 16 66 X3 55 C3 41 34 42 34 26 Q34 18 25 15 M9 43 Q0 40 0 32 C0 16 31 17 31 3 Y18 -8 "
           "Q9 -8 3 -4"},
    {U'¨', "D0 65 D20 65"},
    {U'©', "W70 O34 32 34 34"},
    {U'«', "W90 M14 40 L0 24 L14 8 M34 40 L20 24 L34 8"},
    {U'¬', "M0 36 H40 V17"},
    {U'®', "W70 O34 32 34 34"},
    {U'¯', "M0 66 H26"},
    {U'°', "W80 O12 53 12 12"},
    {U'±', "M0 36 H40 M20 54 V18 M0 0 H40"},
    {U'´', "M0 59 L10 70"},
    {U'µ', "M0 46 V-20 M0 17 Y16 -1 X36 20 M36 46 V0"},
    {U'¶', "W85 M24 -8 V64 M42 -8 V64 H16 F M24 64 H16 X0 48 Y16 32 H24 V64"},
    {U'·', "D0 28"},
    {U'¸', "W75 M6 -1 L4 -8 X12 -14 Y0 -20"},
    {U'»', "W90 M0 40 L14 24 L0 8 M20 40 L34 24 L20 8"},
    {U'¼', "W80 M53 64 L15 0"},
    {U'½', "W80 M53 64 L15 0"},
    {U'¾', "W80 M55 64 L17 0"},
    {U'×', "M0 45 L32 13 M32 45 L0 13"},
    {U'÷', "M0 29 H40 D20 48 D20 10"},
    {U'Æ', "M0 0 L34 64 H76 M42 64 V0 H76 M42 33 H72 M10 18 H42"},
    {U'Ð', "M-8 33 H19"},
    {U'Ø', "W85 M3 -3 L57 67"},
    {U'Þ', "M0 0 V64 M0 51 H21 X41 33 Y21 15 H0"},
    {U'ß', "M0 0 V50 Y18 70 X34 55 C34 44 21 44 21 36 C21 27 42 27 42 12 Y27 -1 Q20 -1 16 2"},
    {U'ð', "O21 21 21 22 M42 21 Q42 57 12 69 W80 M14 54 L38 67"},
    {U'ø', "W80 M1 -3 L41 49"},
    {U'þ', "M0 69 V-20 O20 23 20 24"},
    {U'Đ', "M-8 33 H19"},
    {U'đ', "W80 M24 59 H48"},
    {U'Ł', "W85 M-7 25 L18 41"},
    {U'ł', "W85 M-9 29 L11 43"},
    {U'Œ', "M80 64 H31 X0 32 Y31 0 H80 M46 64 V0 M46 33 H76"},
    {U'–', "M0 26 H42"},
    {U'—', "M0 26 H80"},
    {U'•', "W240 M0 28 H0"},
    {U'…', "D0 1 D25 1 D50 1"},
    {U'‹', "W90 M14 40 L0 24 L14 8"},
    {U'›', "W90 M0 40 L14 24 L0 8"},
    {U'€', "M48 60 Q42 65 33 65 X7 32 Y33 -1 Q42 -1 48 4 W80 M-2 40 H33 M-2 24 H31"},
    {U'←', "M56 30 H0 M20 50 L0 30 L20 10"},
    {U'↑', "M20 2 V60 M0 40 L20 60 L40 40"},
    {U'→', "M0 30 H56 M36 50 L56 30 L36 10"},
    {U'↓', "M20 60 V2 M0 22 L20 2 L40 22"},
    {U'♥', "F M29 2 C20 12 0 24 0 43 C0 62 24 63 29 45 C34 63 58 62 58 43 C58 24 38 12 29 2"},
    {U'★', "W70 F M33 65 L41 42 L66 41 L46 26 L53 2 L33 16 L13 2 L20 26 L0 41 L25 42 L33 65"},
    {U'♪', "M20 8 V65 C23 52 38 54 36 36 F O10 7 10 7"},
    {U'\uFFFD', "W70 M0 -2 V66 H46 V-2 H0"},
});

constexpr auto glyph_parts = std::to_array<GlyphPart>({
    {U'¡', U'!', {0, 46}, -1},
    {U'¿', U'?', {0, 46}, -1},
    {U'©', U'C', {20, 15}, 0.52F},
    {U'®', U'R', {25, 16}, 0.5F},
    {U'ª', U'a', {0, 35}, 0.64F},
    {U'º', U'o', {0, 35}, 0.64F},
    {U'¹', U'1', {0, 33}, 0.54F},
    {U'²', U'2', {0, 33}, 0.54F},
    {U'³', U'3', {0, 33}, 0.54F},
    {U'¼', U'1', {-2, 32}, 0.5F},
    {U'¼', U'4', {48, 0}, 0.5F},
    {U'½', U'1', {-2, 32}, 0.5F},
    {U'½', U'2', {50, 0}, 0.5F},
    {U'¾', U'3', {0, 32}, 0.5F},
    {U'¾', U'4', {50, 0}, 0.5F},
    {U'Ð', U'D'},
    {U'Đ', U'D'},
    {U'đ', U'd'},
    {U'Ł', U'L'},
    {U'ł', U'l'},
    {U'Ø', U'O'},
    {U'ø', U'o'},
    {U'æ', U'a'},
    {U'æ', U'e', {35, 0}},
    {U'œ', U'o'},
    {U'œ', U'e', {42, 0}},
    {U'‚', U','},
    {U'„', U','},
    {U'„', U',', {18, 0}},
    {U'’', U',', {0, 63}},
    {U'”', U',', {0, 63}},
    {U'”', U',', {18, 63}},
    {U'‘', U',', {0, 56}, -1},
    {U'“', U',', {0, 56}, -1},
    {U'“', U',', {18, 56}, -1},
});

/// Combining marks, centred on x = 0. Those that go above a letter stand on y = 0.
constexpr auto mark_paths = std::to_array<GlyphPath>({
    {U'\u0300', "W90 M-7 11 L3 1"},
    {U'\u0301', "W90 M-3 1 L7 11"},
    {U'\u0302', "W85 M-11 1 L0 11 L11 1"},
    {U'\u0303', "W80 M-14 2 C-6 19 6 -8 14 9"},
    {U'\u0304', "W85 M-12 4 H12"},
    {U'\u0306', "W80 M-12 11 Y0 1 X12 11"},
    {U'\u0307', "D0 5"},
    {U'\u0308', "W92 D-10 4 D10 4"},
    {U'\u030A', "W65 O0 6 7 7"},
    {U'\u030B', "W80 M-10 1 L-3 11 M6 1 L13 11"},
    {U'\u030C', "W85 M-11 11 L0 1 L11 11"},
    {U'\u0326', "W85 M2 -13 L-2 -22"},
    {U'\u0327', "W75 M1 -1 L-1 -8 X7 -14 Y-5 -20"},
    {U'\u0328', "W80 M0 0 Q-10 -6 -10 -13 Y1 -19"},
});

constexpr char32_t caron = U'\u030C';
constexpr char32_t ogonek = U'\u0328';
constexpr char32_t first_mark_below = U'\u0326';
/// The end of the Latin letters that the font composes.
constexpr char32_t composed_end = 0x220;

void add_part(std::vector<Stroke>& drawing, std::span<const Stroke> part, glm::vec2 at, float scale = 1) {
    const float weight = std::abs(scale) < 1 ? 0.75F : 1; // a small figure would be too faint in proportion
    for (const Stroke& stroke : part) {
        drawing.push_back({at + stroke.from * scale, at + stroke.to * scale, stroke.weight * weight, stroke.filled});
    }
}

std::vector<Stroke> with_accent(char32_t base, std::vector<Stroke> letter, const GlyphPath& mark) {
    glm::vec2 extent{};
    for (const Stroke& stroke : letter) extent = glm::max(extent, glm::max(stroke.from, stroke.to));
    const auto is_among = [base](std::u32string_view codes) { return codes.find(base) != codes.npos; };
    if (mark.code == caron && is_among(U"dltL")) { // beside a tall stem it is written as an apostrophe
        add_part(letter, read_path("W80 M2 71 L0 58"), {base == U'd' ? 54 : base == U'l' ? 14 : 23, 0});
        return letter;
    }
    glm::vec2 at(is_among(U"hlL") ? 0 : extent.x / 2, extent.y + 15);
    if (mark.code >= first_mark_below) at = {mark.code == ogonek && base != U'U' ? extent.x * 0.9F : extent.x / 2, 0};
    add_part(letter, read_path(mark.path), at);
    return letter;
}

} // namespace

std::map<char32_t, std::vector<Stroke>> smooth_drawings() {
    std::map<char32_t, std::vector<Stroke>> drawings;
    for (const auto& [code, path] : glyph_paths) drawings[code] = read_path(path);
    for (const GlyphPart& part : glyph_parts)
        add_part(drawings[part.code], drawings.at(part.part), part.at, part.scale);
    for (const GlyphPath& mark : mark_paths) {
        for (char32_t base = U'A'; base <= U'z'; ++base) {
            const char32_t code = composed(base, mark.code);
            if (code == 0 || code >= composed_end || base == U'j' || code == U'ģ') continue;
            const bool loses_dot = base == U'i' && mark.code < first_mark_below;
            drawings[code] = with_accent(base, drawings.at(loses_dot ? U'\u0131' : base), mark);
        }
    }
    return drawings;
}

} // namespace septet::ui
