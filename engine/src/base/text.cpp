#include <septet/engine/base/text.hpp>

#include <septet/engine/base/error.hpp>

#include "base/float_text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>

namespace septet {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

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

std::string from_any_encoding(std::string_view bytes, std::string_view file) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        throw Error(std::string(file) +
                    ":1: this is not UTF-8 text, but may be UTF-16 with no byte-order mark; save it as UTF-8");
    }
    return std::string(bytes);
}

char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool parts_words(char c) {
    return c == ' ' || c == '_' || c == '-' || c == '\t' || c == '\r' || c == '\n';
}

} // namespace

std::string decode_text(std::string_view bytes, std::string_view file) {
    std::string text = from_any_encoding(bytes, file);
    // A file from an old Mac has only carriage returns, so that its first comment would run to its end.
    if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    static constexpr auto values = [] {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<std::uint8_t, 256> table{}; // one more than each digit's value
        for (std::size_t i = 0; i < digits.size(); ++i)
            table[static_cast<unsigned char>(digits[i])] = static_cast<std::uint8_t>(i + 1);
        return table;
    }();
    std::string bytes;
    unsigned pending = 0;
    unsigned bits = 0;
    for (const char c : text) {
        const unsigned value = values[static_cast<unsigned char>(c)];
        if (value == 0) {
            if (c == '=' || c == ' ' || c == '\t' || c == '\r' || c == '\n') continue;
            return std::nullopt;
        }
        pending = pending << 6U | (value - 1);
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes += static_cast<char>(pending >> bits & 0xffU);
    }
    return bytes;
}

char32_t next_character(std::string_view text, std::size_t& at) {
    std::int32_t character = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(&text[at]), std::ssize(text.substr(at)), &character);
    at += length > 0 ? static_cast<std::size_t>(length) : 1;
    return length > 0 ? static_cast<char32_t>(character) : replacement_character;
}

bool is_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        if (next_character(text, at) == U'\uFFFD' && at == start + 1) return false;
    }
    return true;
}

void append_utf8(std::string& text, char32_t character) {
    if (!utf8proc_codepoint_valid(static_cast<std::int32_t>(character))) character = replacement_character;
    std::array<std::uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<std::int32_t>(character), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

std::string to_lower(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = lower_letter(letter);
    return lower;
}

std::string folded_name(std::string_view name) {
    std::string folded = to_lower(name);
    std::erase_if(folded, parts_words);
    return folded;
}

bool same_name(std::string_view a, std::string_view b) {
    for (std::size_t i = 0, j = 0;; ++i, ++j) {
        while (i < a.size() && parts_words(a[i])) ++i;
        while (j < b.size() && parts_words(b[j])) ++j;
        if (i == a.size() || j == b.size()) return i == a.size() && j == b.size();
        if (lower_letter(a[i]) != lower_letter(b[j])) return false;
    }
}

template <class Number> std::optional<Number> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const char* first = std::to_address(text.begin());
    const auto [end, error] = detail::number_from_chars(first, first + text.size(), number);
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
