#include "files/json_text.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::editor {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Where a member of an object or an element of a list stands in valid JSON.
struct JsonItem {
    std::size_t begin = nowhere; ///< Of its key, or if it has none, of its value.
    std::size_t value = nowhere;
    std::size_t end = 0;
    std::size_t comma = nowhere; ///< The one after it.
};

/// Those that are inside `depth` brackets of `text`: with 0 the one value that it holds, and with 1 that value's items.
std::vector<JsonItem> json_items(std::string_view text, int depth = 1) {
    std::vector<JsonItem> items;
    int open = 0;
    std::size_t at = 0;
    for (std::string_view token; !(token = next_json_token(text, at)).empty();) {
        const std::size_t start = at - token.size();
        if (token == "]" || token == "}") --open;
        if (open == depth) {
            if (items.empty() || items.back().comma != nowhere) items.push_back({.begin = start});
            JsonItem& item = items.back();
            if (item.value == nowhere) item.value = start;
            if (token == ":") item.value = nowhere;
            if (token == ",") item.comma = start;
            if (token != ",") item.end = at;
        }
        if (token == "[" || token == "{") ++open;
    }
    return items;
}

/// `text` as bytes in the encoding of `model`, which is what `decode_text` finds.
std::string encode_like(std::string_view model, std::string_view text) {
    if (model.starts_with("\xEF\xBB\xBF")) return "\xEF\xBB\xBF" + std::string(text);
    const bool big_endian = model.starts_with("\xFE\xFF");
    if (!big_endian && !model.starts_with("\xFF\xFE")) return std::string(text);
    std::string bytes(model.substr(0, 2));
    const auto add_unit = [&](char32_t unit) {
        for (const unsigned shift : {big_endian ? 8U : 0U, big_endian ? 0U : 8U})
            bytes += static_cast<char>(unit >> shift);
    };
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = next_character(text, at);
        if (character >= 0x10000) add_unit(0xD800 + ((character - 0x10000) >> 10U));
        add_unit(character >= 0x10000 ? 0xDC00 + (character & 0x3FFU) : character);
    }
    return bytes;
}

/// With 3 for 3.0, as people write it.
Value with_plain_numbers(Value value) {
    if (value.kind() == Value::Kind::real) {
        const double number = value.as_real();
        if (std::abs(number) < 1e15 && number == std::floor(number)) return value.as_integer();
    } else if (value.is_list()) {
        for (Value& item : value.as_list()) item = with_plain_numbers(std::move(item));
    } else if (value.is_object()) {
        for (auto& member : value.as_object()) member.second = with_plain_numbers(std::move(member.second));
    }
    return value;
}

class JsonRewriter {
public:
    explicit JsonRewriter(std::string_view whole) : line_end_(whole.find("\r\n") != nowhere ? "\r\n" : "\n") {
        for (std::size_t at = whole.find('\n'); at != nowhere; at = whole.find('\n', at + 1)) {
            const std::size_t first = whole.find_first_not_of(" \t", at + 1);
            if (first == nowhere || first == at + 1 || whole[first] != '"') continue;
            step_ = whole.substr(at + 1, first - at - 1);
            break;
        }
    }

    /// `text` is that of `old`, and starts on a line with that indent.
    std::string rewrite(std::string text, const Value& old, const Value& wanted, const std::string& indent) const {
        if (same_data(old, wanted)) return text;
        if (old.is_object() && wanted.is_object()) {
            rewrite_object(text, old, wanted, indent);
        } else if (old.is_list() && wanted.is_list()) {
            rewrite_list(text, old.as_list(), wanted.as_list(), indent);
        } else {
            text = format(wanted, indent, text.find('\n') != nowhere);
        }
        return text;
    }

private:
    static std::string indent_at(std::string_view text, std::size_t at, const std::string& first_indent) {
        const std::size_t line = text.rfind('\n', at);
        if (line == nowhere) return first_indent;
        return std::string(text.substr(line + 1, text.find_first_not_of(" \t", line + 1) - line - 1));
    }

    std::string format(const Value& value, const std::string& indent, bool on_lines) const {
        if (!on_lines) return to_json(with_plain_numbers(value), JsonStyle::one_line);
        const std::string plain = to_json(with_plain_numbers(value));
        std::string text;
        for (std::size_t at = 0; at + 1 < plain.size(); ++at) {
            if (plain[at] != '\n') {
                text += plain[at];
                continue;
            }
            for (text += line_end_ + indent; plain.compare(at + 1, 2, "  ") == 0; at += 2) text += step_;
        }
        return text;
    }

    void rewrite_item(std::string& text, const JsonItem& item, const Value& old, const Value& wanted,
                      const std::string& indent) const {
        const std::size_t length = item.end - item.value;
        text.replace(item.value, length,
                     rewrite(text.substr(item.value, length), old, wanted, indent_at(text, item.begin, indent)));
    }

    // Both go from the last item to the first, so that the places of those before stay true.

    void rewrite_object(std::string& text, const Value& old, const Value& wanted, const std::string& indent) const {
        const std::vector<JsonItem> items = json_items(text);
        for (std::size_t i = items.size(); i-- > 0;) {
            const auto& [key, value] = old.as_object()[i];
            const Value* kept = wanted.find(key);
            kept != nullptr ? rewrite_item(text, items[i], value, *kept, indent) : erase(text, i);
        }
        for (const auto& [key, value] : wanted.as_object()) {
            if (old.find(key) == nullptr) append(text, to_json(key, JsonStyle::one_line) + ": ", value, indent);
        }
    }

    void rewrite_list(std::string& text, const Value::List& old, const Value::List& wanted,
                      const std::string& indent) const {
        const std::vector<JsonItem> items = json_items(text);
        const std::size_t tail = wanted.size() < old.size() ? common_ends(old, wanted).tail : 0;
        for (std::size_t i = old.size() - tail; i-- > 0;) {
            i < wanted.size() - tail ? rewrite_item(text, items[i], old[i], wanted[i], indent) : erase(text, i);
        }
        for (std::size_t i = old.size(); i < wanted.size(); ++i) append(text, "", wanted[i], indent);
    }

    /// Comments round the item stay.
    static void erase(std::string& text, std::size_t index) {
        const std::vector<JsonItem> items = json_items(text);
        const JsonItem& item = items[index];
        if (item.comma != nowhere) text.erase(item.comma, 1);
        std::size_t from = item.begin;
        std::size_t to = text.find_first_not_of(" \t", item.end);
        const std::size_t before = text.find_last_not_of(" \t", from - 1);
        if (text[before] == '\n' && (text[to] == '\r' || text[to] == '\n')) {
            from = before + 1;
            to += text.compare(to, 2, "\r\n") == 0 ? 2U : 1U;
        } else if (item.comma == nowhere && text[before] != '\n') {
            from = before + 1;
            to = item.end;
        }
        text.erase(from, to - from);
        if (item.comma == nowhere && index > 0) text.erase(items[index - 1].comma, 1);
    }

    void append(std::string& text, const std::string& key, const Value& value, const std::string& indent) const {
        const std::vector<JsonItem> items = json_items(text);
        const std::size_t last = text.find_last_not_of(" \t\r\n", text.size() - 2) + 1; // of the comments too
        const bool closes_below = text.find_first_of("\r\n", last) != nowhere;
        if (items.empty()) {
            const std::string inner = indent + step_;
            const bool on_lines = closes_below || value.is_object();
            text.insert(last, on_lines ? line_end_ + inner + key + format(value, inner, true) +
                                             (closes_below ? "" : line_end_ + indent)
                                       : key + format(value, indent, false));
            return;
        }
        const JsonItem& previous = items.back();
        const std::string comma = previous.comma != nowhere ? "," : "";
        const std::string inner = indent_at(text, previous.begin, indent + step_);
        text.insert(last, (closes_below ? line_end_ + inner : " ") + key + format(value, inner, closes_below) + comma);
        if (comma.empty()) text.insert(previous.end, ",");
    }

    std::string line_end_;
    std::string step_ = "  ";
};

} // namespace

bool same_data(const Value& a, const Value& b) {
    if (a.is_list() && b.is_list()) {
        return std::equal(a.as_list().begin(), a.as_list().end(), b.as_list().begin(), b.as_list().end(), same_data);
    }
    if (!a.is_object() || !b.is_object()) {
        // An infinity is a number until it is written, and a text when it is read.
        const auto endless = [](const Value& value) { return value.is_number() && !std::isfinite(value.as_real()); };
        return endless(a) || endless(b) ? to_json(a) == to_json(b) : a == b;
    }
    const Value::Object& ours = a.as_object();
    const Value::Object& theirs = b.as_object();
    if (ours.size() != theirs.size()) return false;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        const Value* other = theirs[i].first == ours[i].first ? &theirs[i].second : b.find(ours[i].first);
        if (other == nullptr || !same_data(ours[i].second, *other)) return false;
    }
    return true;
}

CommonEnds common_ends(const Value::List& a, const Value::List& b) {
    const std::size_t most = std::min(a.size(), b.size());
    CommonEnds ends;
    while (ends.head < most && same_data(a[ends.head], b[ends.head])) ++ends.head;
    while (ends.head + ends.tail < most && same_data(a[a.size() - 1 - ends.tail], b[b.size() - 1 - ends.tail]))
        ++ends.tail;
    return ends;
}

std::string rewrite_json(std::string_view bytes, std::string_view file, const Value& wanted) {
    const Value old = parse_json(bytes, file);
    std::string text = decode_text(bytes, file);
    const JsonItem root = json_items(text, 0).front();
    const std::size_t length = root.end - root.begin;
    text.replace(root.begin, length, JsonRewriter(text).rewrite(text.substr(root.begin, length), old, wanted, ""));
    if (!same_data(parse_json(text, file), wanted)) {
        throw Error(fmt::format("{}: it would not read back as it should, so it was left as it is", file));
    }
    return encode_like(bytes, text);
}

} // namespace septet::editor
