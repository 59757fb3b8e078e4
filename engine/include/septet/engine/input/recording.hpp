#pragma once

#include <septet/engine/input/controls.hpp>
#include <septet/engine/input/text_edit.hpp>
#include <septet/engine/math/vectors.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace septet {

/// One change of input: one line of an input file.
struct InputChange {
    enum class Kind : std::uint8_t {
        press,
        release,
        axis,
        pointer,
        text,
        control,
        window,
        edit,
        key_name,
        fill_window
    };

    std::uint64_t frame = 0; ///< How many steps come before the one that sees it.
    Kind kind = Kind::press;
    int player = 0;     ///< From 0; a file's `p1` is 0.
    std::string name{}; ///< The action, the axis, the text that was typed, or a key's name.
    glm::vec2 value{};  ///< Of an axis or the pointer, or the window's size.
    Control control{};
    Edit edit{};
    std::uint32_t line = 0;

    /// The change as a line of an input file, with its newline.
    std::string to_text() const;
};

/// Everything that is needed to replay a game: the seed, the flags, the saves that it started from, and the input.
struct Recording {
    std::string file{}; ///< For messages.
    std::optional<std::uint64_t> seed{};
    std::map<std::string, std::string> saves{}; ///< The text of each file in the save folder, by name.
    std::vector<InputChange> changes{};         ///< In order of frame.
    std::uint64_t frames = 0;                   ///< How many steps it lasts.
    /// The values of each command-line flag that changes the game, by its name: `--players`, or `MAP`.
    std::map<std::string, std::vector<std::string>> flags{};
    bool edited = false; ///< The game was changed by other means than input, so a replay may differ.

    /// Throws `file:line: cause`.
    static Recording parse(std::string_view text, std::string_view file);
    std::string to_text() const;
};

} // namespace septet
