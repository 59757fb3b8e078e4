#include "room_code.hpp"

#include "wire.hpp"

#include <fmt/format.h>

#include <random>

namespace septet::net {
namespace {

constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t code_length = 10;

std::string random_characters(std::size_t count) {
    std::random_device entropy;
    std::string text;
    while (text.size() < count) text += code_alphabet[entropy() % code_alphabet.size()];
    return text;
}

} // namespace

std::string new_room_code() {
    return random_characters(code_length).insert(code_length / 2, "-");
}

std::string new_room_key() {
    return random_characters(26);
}

std::string read_room_code(std::string_view typed) {
    std::string_view given = typed;
    if (const std::size_t mark = given.find("join="); mark != std::string_view::npos) {
        given.remove_prefix(mark + 5);
        given = given.substr(0, given.find_first_of("&#"));
    }
    std::string code;
    for (char each : given) {
        if (each >= 'a' && each <= 'z') each = static_cast<char>(each - 'a' + 'A');
        if (each == 'O') each = '0';
        if (each == 'I' || each == 'L') each = '1';
        // A chat program may have made the hyphen a dash, or the space one that does not break.
        if (each != '-' && static_cast<unsigned char>(each) > ' ' && static_cast<unsigned char>(each) < 0x80)
            code += each;
    }
    if (code.size() != code_length || code.find_first_not_of(code_alphabet) != std::string::npos) {
        throw Error(
            fmt::format("\"{}\" is no room code; one has ten letters and digits, as K7QM2-X9D4A", printable(typed)));
    }
    return code.insert(code_length / 2, "-");
}

} // namespace septet::net
