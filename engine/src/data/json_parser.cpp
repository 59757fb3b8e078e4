#include <septet/engine/data/json.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>

#include "base/out_of_memory.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace septet {
namespace {

constexpr std::size_t max_json_values = std::size_t{1} << 25U;

bool is_json_blank(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

bool is_json_sign(char c) {
    return c == ',' || c == ':' || c == '[' || c == ']' || c == '{' || c == '}';
}

/// Turns each comma that follows the last item of a list or object into a space, since the parser would refuse it.
/// Gives about how many values there are.
std::size_t blank_trailing_commas(std::string& text) {
    std::size_t values = 1;
    std::size_t comma = 0; // the last token, if that is a comma after an item
    bool opened = true;
    for (std::size_t at = 0;;) {
        const std::string_view token = next_json_token(text, at);
        if (token.empty()) return values;
        const char first = token[0];
        if (comma != 0 && (first == ']' || first == '}')) text[comma] = ' ';
        comma = first == ',' && !opened ? at - 1 : 0;
        opened = first == '[' || first == '{';
        if (opened || first == ',') ++values;
    }
}

/// What is wrong with the word that the parser has stopped in, at `at`.
std::string describe_stray_word(std::string_view text, std::size_t at) {
    constexpr std::string_view gaps = " \t\r\n,:[]{}\"";
    constexpr std::size_t longest_shown = 30;
    const std::size_t start = at == 0 ? 0 : text.find_last_of(gaps, at - 1) + 1;
    const std::string_view rest = text.substr(start, longest_shown);
    const std::string_view word = rest.substr(0, rest.find_first_of(gaps));
    if (word.find("\u00A0") != std::string_view::npos) return "there is a no-break space; use a plain one";
    if (word.starts_with('\'') || word.starts_with("\u201C") || word.starts_with("\u201E"))
        return "a text or key stands in straight double quotes";
    return fmt::format("{} is no number, true, false or null; a text or key stands in double quotes",
                       to_json(word, JsonStyle::one_line));
}

/// Shows how far the parser has read, which its callbacks do not tell.
struct WatchedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** last_read;

    reference operator*() const { return *(*last_read = at); }
    WatchedIterator& operator++() {
        ++at;
        return *this;
    }
    bool operator==(const WatchedIterator& other) const { return at == other.at; }
};

class ValueBuilder {
public:
    ValueBuilder(const std::string& text, std::string_view file)
        : text_(text), file_(file), counted_(text.data()), last_read_(text.data()) {}

    Value parse() {
        if (text_.find_first_not_of(" \t\r\n") == std::string_view::npos) fail("not valid JSON: it is empty");
        // The parser would take it for the end of the text, or of a comment.
        if (const std::size_t zero = text_.find('\0'); zero < text_.size() - 1) {
            last_read_ += zero;
            fail("not valid JSON: there is a zero byte in it");
        }
        const WatchedIterator first{std::to_address(text_.begin()), &last_read_};
        const WatchedIterator last{std::to_address(text_.end()), &last_read_};
        nlohmann::json::sax_parse(first, last, this, nlohmann::json::input_format_t::json, true, true);
        return std::move(root_);
    }

    bool null() { return add({}); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& value) { return add(value); }
    static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
    bool start_array(std::size_t /*size*/) { return open(Value::List{}); }
    bool start_object(std::size_t /*size*/) { return open(Value::Object{}); }
    bool key(std::string& name) {
        open_.back()->as_object().emplace_back(name, Value());
        return true;
    }
    bool end_array() {
        open_.pop_back();
        return true;
    }
    bool end_object() {
        members_.clear();
        for (const auto& [name, member] : open_.back()->as_object()) members_.emplace_back(name, member.line());
        std::sort(members_.begin(), members_.end());
        const auto twice = std::adjacent_find(members_.begin(), members_.end(),
                                              [](const auto& a, const auto& b) { return a.first == b.first; });
        if (twice != members_.end()) {
            throw Error(fmt::format("{}:{}: the key {} is also on line {}", file_, twice[1].second,
                                    to_json(twice->first, JsonStyle::one_line), twice->second));
        }
        return end_array();
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const nlohmann::json::exception& error) {
        // Its text is "[json.exception...] parse error at line 1, column 2: syntax error while ... - CAUSE; last read:
        // ..."
        std::string_view cause = error.what();
        for (const std::string_view mark : {"] ", " - "}) {
            if (const std::size_t at = cause.find(mark); at != std::string_view::npos)
                cause.remove_prefix(at + mark.size());
        }
        if (cause.starts_with("invalid string: ill-formed UTF-8")) fail("this is not UTF-8 text; save it as UTF-8");
        if (cause.starts_with("invalid literal"))
            fail("not valid JSON: " + describe_stray_word(text_, static_cast<std::size_t>(last_read_ - text_.data())));
        fail(fmt::format("not valid JSON: {}", cause.substr(0, cause.find("; last read")).substr(0, 200)));
    }

private:
    [[noreturn]] void fail(std::string_view cause) { throw Error(fmt::format("{}:{}: {}", file_, line(), cause)); }

    std::uint32_t line() {
        line_ += static_cast<std::uint32_t>(std::count(counted_, last_read_, '\n'));
        counted_ = last_read_;
        return line_;
    }

    Value& place(Value value) {
        value.set_line(line());
        if (open_.empty()) return root_ = std::move(value);
        Value& parent = *open_.back();
        if (parent.is_list()) return parent.as_list().emplace_back(std::move(value));
        return parent.as_object().back().second = std::move(value);
    }
    bool add(Value value) {
        place(std::move(value));
        return true;
    }
    bool open(Value value) {
        if (open_.size() == max_json_depth) fail(fmt::format("nested more than {} deep", max_json_depth));
        open_.push_back(&place(std::move(value)));
        return true;
    }

    std::string_view text_;
    std::string_view file_;
    const char* counted_;
    const char* last_read_;
    std::uint32_t line_ = 1;
    Value root_;
    std::vector<Value*> open_;
    std::vector<std::pair<std::string_view, std::uint32_t>> members_;
};

} // namespace

std::string_view next_json_token(std::string_view text, std::size_t& at) {
    while (at < text.size() && (is_json_blank(text[at]) || text[at] == '/')) {
        if (text[at] != '/') {
            ++at;
        } else if (text.substr(at, 2) == "/*") {
            at = std::min(text.find("*/", at + 2), text.size() - 2) + 2;
        } else {
            at = std::min(text.find_first_of("\r\n", at), text.size());
        }
    }
    if (at >= text.size()) return {};
    const std::size_t start = at++;
    if (text[start] == '"') {
        while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
        at = std::min(at + 1, text.size());
    } else if (!is_json_sign(text[start])) {
        while (at < text.size() && !is_json_blank(text[at]) && !is_json_sign(text[at]) && text[at] != '/') ++at;
    }
    return text.substr(start, at - start);
}

Value parse_json(std::string_view text, std::string_view file) {
    return detail::reading_file(file, [&] {
        std::string decoded = decode_text(text, file);
        if (blank_trailing_commas(decoded) > max_json_values)
            throw Error(fmt::format("{}: it is past the limit of {} values", file, max_json_values));
        return ValueBuilder(decoded, file).parse();
    });
}

} // namespace septet
