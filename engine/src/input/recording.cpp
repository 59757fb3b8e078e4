#include <septet/engine/input/recording.hpp>

#include <septet/engine/base/text.hpp>
#include <septet/engine/data/convert.hpp>
#include <septet/engine/data/json.hpp>

#include "base/out_of_memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace septet {
namespace {

constexpr int input_format_version = 1;
/// Over three years of play, and far from overflow.
constexpr std::uint64_t last_input_frame = 6'000'000'000;
/// A day of play in which both sticks and the mouse never rest.
constexpr std::ptrdiff_t max_input_lines = std::ptrdiff_t{1} << 24U;

/// Starts a word of hexadecimal digits, for bytes that are not UTF-8 and so have no place in a JSON string.
constexpr std::string_view bytes_mark = "hex:";

std::string from_hex(std::string_view digits, std::string_view wanted) {
    std::string bytes;
    for (; !digits.empty(); digits.remove_prefix(2)) {
        std::uint8_t byte = 0;
        const std::string_view pair = digits.substr(0, 2);
        if (std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16).ptr - pair.data() != 2) {
            throw Error(fmt::format("expected {} as pairs of hexadecimal digits after {}", wanted, bytes_mark));
        }
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

/// The words of one line. A word in double quotes is a JSON string, and `#` starts a comment.
class InputLine {
public:
    explicit InputLine(std::string_view text) : rest_(text) {}

    bool done() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r"), rest_.size()));
        return rest_.empty() || rest_.starts_with('#');
    }

    std::string_view word(std::string_view wanted) {
        if (done()) throw Error(fmt::format("expected {}, but the line ends", wanted));
        std::size_t end = rest_.find_first_of(" \t\r#");
        if (rest_.starts_with('"')) {
            for (end = 1; end < rest_.size() && rest_[end] != '"';) end += rest_[end] == '\\' ? 2U : 1U;
            ++end;
        }
        const std::string_view found = rest_.substr(0, end);
        rest_.remove_prefix(found.size());
        return found;
    }

    std::string text(std::string_view wanted) {
        const std::string_view found = word(wanted);
        if (found.starts_with(bytes_mark)) return from_hex(found.substr(bytes_mark.size()), wanted);
        if (!found.starts_with('"')) return std::string(found);
        try {
            return parse_json(found, "").as_string();
        } catch (const Error&) {
            throw Error(fmt::format("expected {} in double quotes, in UTF-8 and with JSON's escapes", wanted));
        }
    }

    template <class Number> Number number(std::string_view wanted) { return as_number<Number>(word(wanted), wanted); }

    template <class Number> static Number as_number(std::string_view found, std::string_view wanted) {
        const std::optional<Number> parsed = parse_number<Number>(found);
        if (!parsed) throw Error(fmt::format("expected {}, but found {}", wanted, Value(found).describe()));
        return *parsed;
    }

private:
    std::string_view rest_;
};

Control parse_control(InputLine& line) {
    const std::string_view device = line.word("key, mouse or pad");
    const Value name = line.word("the name of a key or button");
    if (device == "key") return from_value<Key>(name);
    if (device == "mouse") return from_value<MouseButton>(name);
    if (device == "pad") return from_value<PadButton>(name);
    throw Error(fmt::format("expected key, mouse or pad, but found {}", Value(device).describe()));
}

bool has_point(InputChange::Kind kind) {
    return kind == InputChange::Kind::axis || kind == InputChange::Kind::pointer || kind == InputChange::Kind::window;
}

bool has_text(const InputChange& change) {
    return change.kind == InputChange::Kind::text || change.kind == InputChange::Kind::key_name ||
           (change.kind == InputChange::Kind::edit && change.edit <= Edit::compose);
}

InputChange parse_change(InputLine& line, std::string_view first_word) {
    using Kind = InputChange::Kind;
    InputChange change;
    std::string verb = to_lower(first_word);
    if (const auto player = verb.starts_with('p') ? parse_number<int>(verb.substr(1)) : std::nullopt) {
        if (*player < 1 || *player > max_players) {
            throw Error(fmt::format("there is no player {}; they are p1 to p{}", verb, max_players));
        }
        change.player = *player - 1;
        verb = to_lower(line.word("press, release or axis"));
    }
    const std::optional<Kind> kind = enum_from_name<Kind>(verb);
    if (!kind) {
        throw Error(fmt::format(
            "expected press, release, axis, pointer, click, text, edit, control, key_name, window, fill_window or "
            "end, but found {}",
            Value(verb).describe()));
    }
    change.kind = *kind;
    if (*kind == Kind::press || *kind == Kind::release) change.name = line.text("the name of an action");
    if (*kind == Kind::axis) change.name = line.text("the name of an axis");
    if (*kind == Kind::control) change.control = parse_control(line);
    if (*kind == Kind::edit) change.edit = from_value<Edit>(Value(line.word("an edit, such as backspace")));
    if (*kind == Kind::key_name) change.control = from_value<Key>(Value(line.word("a key")));
    if (has_text(change)) change.name = line.text("a text");
    if (has_point(*kind)) {
        change.value.x = line.number<float>("a number for x");
        change.value.y = line.number<float>("a number for y");
    }
    return change;
}

void add_change(Recording& recording, InputChange change, std::uint64_t frame, std::uint32_t line_number) {
    change.frame = frame;
    change.line = line_number;
    recording.changes.push_back(std::move(change));
    recording.frames = std::max(recording.frames, frame + 1);
}

void parse_input_line(InputLine& line, std::uint32_t line_number, Recording& recording, bool& ended) {
    const std::string first = to_lower(line.word(""));
    if (first == "version") {
        const int version = line.number<int>("a version number");
        if (version < 1 || version > input_format_version) {
            throw Error(fmt::format("it has version {}, but this game reads up to {}", version, input_format_version));
        }
    } else if (first == "seed") {
        recording.seed = line.number<std::uint64_t>("a whole number for the seed");
    } else if (first == "flag") {
        std::vector<std::string>& values = recording.flags[line.text("the name of a flag")];
        while (!line.done()) values.push_back(line.text("the flag's value"));
    } else if (first == "edited") {
        recording.edited = true;
    } else if (first == "save") {
        const std::string name = line.text("a file name");
        recording.saves[name] = line.text("the file's text");
    } else {
        const auto frame = InputLine::as_number<std::uint64_t>(first, "a frame number, as in `30 press right`");
        if (frame > last_input_frame) throw Error(fmt::format("frames go up to {}", last_input_frame));
        if (ended) throw Error("there is input after the line that ends it");
        const std::string_view second = line.word("press, release or axis");
        if (to_lower(second) == "end") {
            if (frame + 1 < recording.frames)
                throw Error(fmt::format("it ends before the input on frame {}", recording.frames - 1));
            recording.frames = frame;
            ended = true;
        } else if (to_lower(second) == "click") { // short for three lines
            add_change(recording, parse_change(line, "pointer"), frame, line_number);
            add_change(recording, {.kind = InputChange::Kind::press, .name = "click"}, frame, line_number);
            add_change(recording, {.kind = InputChange::Kind::release, .name = "click"}, frame + 1, line_number);
        } else {
            add_change(recording, parse_change(line, second), frame, line_number);
        }
    }
    if (!line.done())
        throw Error(fmt::format("expected the line to end, but found {}", Value(line.word("")).describe()));
}

std::string in_quotes(const std::string& text) {
    if (is_utf8(text)) return to_json(text, JsonStyle::one_line);
    std::string word(bytes_mark);
    for (const char byte : text) word += fmt::format("{:02x}", static_cast<std::uint8_t>(byte));
    return word;
}

std::string as_word(const std::string& name) {
    const bool plain = !name.empty() && std::all_of(name.begin(), name.end(), [](char c) { return c > '#'; });
    return plain && !name.starts_with(bytes_mark) ? name : in_quotes(name);
}

Recording parse_recording(std::string_view text, std::string_view file) {
    Recording recording{.file = std::string(file)};
    const std::string decoded = decode_text(text, file);
    if (std::ranges::count(decoded, '\n') > max_input_lines)
        throw Error(fmt::format("{}: it is past the limit of {} lines", file, max_input_lines));
    bool ended = false;
    std::string_view rest = decoded;
    for (std::uint32_t number = 1; !rest.empty(); ++number) {
        const std::size_t length = std::min(rest.find('\n'), rest.size());
        InputLine line(rest.substr(0, length));
        rest.remove_prefix(std::min(length + 1, rest.size()));
        try {
            if (!line.done()) parse_input_line(line, number, recording, ended);
        } catch (const Error& error) {
            throw Error(fmt::format("{}:{}: {}", file, number, error.what()));
        }
    }
    std::stable_sort(recording.changes.begin(), recording.changes.end(),
                     [](const InputChange& a, const InputChange& b) { return a.frame < b.frame; });
    return recording;
}

} // namespace

Recording Recording::parse(std::string_view text, std::string_view file) {
    return detail::reading_file(file, [&] { return parse_recording(text, file); });
}

std::string InputChange::to_text() const {
    std::string text = std::to_string(frame);
    if (player != 0) text += fmt::format(" p{}", player + 1);
    text += fmt::format(" {}", enum_name(kind));
    if (kind == Kind::edit) {
        text += fmt::format(" {}", enum_name(edit));
    } else if (kind == Kind::key_name) {
        text += fmt::format(" {}", enum_name(std::get<Key>(control)));
    } else if (kind == Kind::control) {
        constexpr std::array<std::string_view, 3> devices{"key", "mouse", "pad"};
        text += fmt::format(" {} {}", devices[control.index()],
                            std::visit([](auto which) { return enum_name(which); }, control));
    } else if (kind == Kind::press || kind == Kind::release || kind == Kind::axis) {
        text += " " + as_word(name);
    }
    if (has_text(*this)) text += " " + in_quotes(name);
    if (has_point(kind)) text += fmt::format(" {} {}", value.x, value.y);
    return text + '\n';
}

std::string Recording::to_text() const {
    std::string text = fmt::format("version {}\n", input_format_version);
    if (seed) text += fmt::format("seed {}\n", *seed);
    for (const auto& [name, values] : flags) {
        text += "flag " + as_word(name);
        for (const std::string& value : values) text += " " + in_quotes(value);
        text += '\n';
    }
    if (edited) text += "edited\n";
    for (const auto& [name, contents] : saves)
        text += fmt::format("save {} {}\n", in_quotes(name), in_quotes(contents));
    for (const InputChange& change : changes) text += change.to_text();
    return text + fmt::format("{} end\n", frames);
}

} // namespace septet
