#include <septet/engine/base/text.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>

namespace septet {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

bool is_surrogate(char32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return replacement_character;
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8U | second : second << 8U | first;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t character = unit_at(at);
        const char32_t next = unit_at(at + 2);
        if (character >> 10U == 0x36 && next >> 10U == 0x37) {
            character = 0x10000 + ((character & 0x3FFU) << 10U | (next & 0x3FFU));
            at += 2;
        }
        append_utf8(text, character);
    }
    return text;
}

std::string from_any_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
    // Without a mark, UTF-16 shows by the zero half of its first character.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) return from_utf16(bytes, bytes[0] == 0);
    return std::string(bytes);
}

} // namespace

std::string decode_text(std::string_view bytes) {
    std::string text = from_any_encoding(bytes);
    // A file from an old Mac has only carriage returns, so that its first comment would run to its end.
    if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
    return text;
}

char32_t next_character(std::string_view text, std::size_t& at) {
    const char32_t lead = static_cast<unsigned char>(text[at++]);
    if (lead < 0x80) return lead;
    if (lead < 0xC0 || lead > 0xF4) return replacement_character;
    const std::size_t more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    if (at + more > text.size()) return replacement_character;

    char32_t character = lead & (0x3FU >> more);
    for (const char byte : text.substr(at, more)) {
        const char32_t bits = static_cast<unsigned char>(byte);
        if (bits >> 6U != 2) return replacement_character;
        character = character << 6U | (bits & 0x3FU);
    }
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    if (character < smallest[more] || character > 0x10FFFF || is_surrogate(character)) return replacement_character;
    at += more;
    return character;
}

void append_utf8(std::string& text, char32_t character) {
    if (character > 0x10FFFF || is_surrogate(character)) character = replacement_character;
    const unsigned more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[more] | character >> (6 * more));
    for (unsigned left = more; left > 0; --left) {
        text += static_cast<char>(0x80U | (character >> (6 * (left - 1)) & 0x3FU));
    }
}

std::string to_lower(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

template <class Number> std::optional<Number> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const char* first = std::to_address(text.begin());
    const auto [end, error] = std::from_chars(first, first + text.size(), number);
    if (error != std::errc{} || end != first + text.size() || number * 0 != 0) return std::nullopt;
    return number;
}

template std::optional<float> parse_number(std::string_view);
template std::optional<double> parse_number(std::string_view);
template std::optional<int> parse_number(std::string_view);
template std::optional<unsigned> parse_number(std::string_view);
template std::optional<long> parse_number(std::string_view);
template std::optional<unsigned long> parse_number(std::string_view);
template std::optional<long long> parse_number(std::string_view);
template std::optional<unsigned long long> parse_number(std::string_view);

} // namespace septet
