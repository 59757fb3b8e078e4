#include <septet/engine/data/json.hpp>

#include <septet/engine/base/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace septet {
namespace {

class JsonWriter {
public:
    explicit JsonWriter(JsonStyle style) : style_(style) {}

    std::string text;

    void write(const Value& value) {
        switch (value.kind()) {
        case Value::Kind::null: text += "null"; break;
        case Value::Kind::boolean: text += value.as_bool() ? "true" : "false"; break;
        case Value::Kind::integer:
            text += value.as_real() < 0 ? std::to_string(value.as_integer()) : std::to_string(value.as_unsigned());
            break;
        case Value::Kind::real: write_real(value.as_real()); break;
        case Value::Kind::string: write_string(value.as_string()); break;
        case Value::Kind::list: write_list(value.as_list()); break;
        case Value::Kind::object:
            write_items("{}", value.as_object(), style_ == JsonStyle::indented, [this](const auto& member) {
                write_string(member.first);
                text += ": ";
                write(member.second);
            });
            break;
        }
    }

private:
    void write_real(double number) {
        if (!std::isfinite(number)) return write_string(std::isnan(number) ? "nan" : number > 0 ? "inf" : "-inf");
        std::array<char, 32> digits{};
        const std::string_view shortest(digits.data(),
                                        std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
        text += shortest;
        if (shortest.find_first_of(".e") == std::string_view::npos) text += ".0";
    }

    void write_string(std::string_view string) {
        text += '"';
        for (std::size_t at = 0; at < string.size();) {
            const char32_t character = next_character(string, at);
            if (character == '"' || character == '\\') text += '\\';
            if (character == '\n') {
                text += "\\n";
            } else if (character < ' ') {
                text += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
            } else {
                append_utf8(text, character);
            }
        }
        text += '"';
    }

    void write_list(const Value::List& list) {
        const bool nested =
            std::any_of(list.begin(), list.end(), [](const Value& item) { return item.is_list() || item.is_object(); });
        write_items("[]", list, nested && style_ == JsonStyle::indented, [this](const Value& item) { write(item); });
    }

    template <class Items, class Write>
    void write_items(std::string_view brackets, const Items& items, bool on_lines, Write write_item) {
        text += brackets[0];
        ++depth_;
        for (const auto& item : items) {
            if (&item != &items.front()) text += on_lines ? "," : ", ";
            if (on_lines) new_line();
            write_item(item);
        }
        --depth_;
        if (on_lines && !items.empty()) new_line();
        text += brackets[1];
    }

    void new_line() { text.append(1, '\n').append(2 * depth_, ' '); }

    JsonStyle style_;
    std::size_t depth_ = 0;
};

} // namespace

std::string to_json(const Value& value, JsonStyle style) {
    JsonWriter writer(style);
    writer.write(value);
    if (style == JsonStyle::indented) writer.text += '\n';
    return std::move(writer.text);
}

} // namespace septet
