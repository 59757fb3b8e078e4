#include <septet/lisp/parser.hpp>

#include "compiler/source_error.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/platform/filesystem.hpp>

#include <bit>
#include <set>

namespace septet::lisp {
namespace {

constexpr std::size_t max_script_bytes = std::size_t{16} << 20U;

bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\f';
}

bool ends_word(char c) {
    return is_blank(c) || std::string_view("()[]{}\";'").find(c) != std::string_view::npos;
}

bool looks_like_number(std::string_view word) {
    if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
    if (word.starts_with('.')) word.remove_prefix(1);
    return !word.empty() && word[0] >= '0' && word[0] <= '9';
}

class Parser {
public:
    Parser(std::string_view text, std::string_view file) : text_(text), file_(file) {}

    Value script() {
        check_characters();
        Value::List forms;
        while (skip_blanks()) forms.push_back(form(0));
        return forms;
    }

private:
    [[noreturn]] void fail(std::uint32_t line, std::string_view cause) const {
        throw Error(fmt::format("{}: {}", place_in(file_, line), cause));
    }
    [[noreturn]] void unfinished(std::uint32_t line, std::string_view cause) const {
        throw UnfinishedText(fmt::format("{}: {}", place_in(file_, line), cause));
    }

    void check_characters() const {
        std::uint32_t line = 1;
        int owed = 0; // bytes that the character being read still lacks
        for (const char c : text_) {
            const auto byte = static_cast<unsigned char>(c);
            const int ones = std::countl_one(byte);
            if ((ones == 1) != (owed > 0) || ones > 4) fail(line, "this is not UTF-8 text");
            if (byte < ' ' && !is_blank(c)) fail(line, fmt::format("a script cannot hold the byte {}", int{byte}));
            owed = ones > 1 ? ones - 1 : owed - ones;
            if (c == '\n') ++line;
        }
        if (owed > 0) fail(line, "this is not UTF-8 text");
    }

    char take() {
        if (text_[at_] == '\n') ++line_;
        return text_[at_++];
    }

    /// Whether any text is left.
    bool skip_blanks() {
        while (at_ < text_.size()) {
            if (text_[at_] == ';') {
                while (at_ < text_.size() && text_[at_] != '\n') ++at_;
            } else if (text_.substr(at_).starts_with("#|")) {
                const std::size_t end = text_.find("|#", at_ + 2);
                if (end == std::string_view::npos) unfinished(line_, "this #| comment is never closed");
                while (at_ < end + 2) take();
            } else if (is_blank(text_[at_])) {
                take();
            } else {
                return true;
            }
        }
        return false;
    }

    Value form(int depth) {
        const std::uint32_t line = line_;
        Value result = form_without_line(depth);
        result.set_line(line);
        return result;
    }

    Value form_without_line(int depth) {
        switch (text_[at_]) {
        case '(': return items(')', depth + 1);
        case '[': return items(']', depth + 1);
        case '{': return object(items('}', depth + 1));
        case ')':
        case ']':
        case '}': fail(line_, fmt::format("this {} closes nothing", text_[at_]));
        case '"': return quoted(string());
        case '\'':
            check_depth(depth + 1);
            take();
            if (!skip_blanks()) unfinished(line_, "nothing follows the '");
            return quoted(form(depth + 1));
        default: return word();
        }
    }

    void check_depth(int depth) const {
        if (depth > max_nesting) fail(line_, fmt::format("brackets nest more than {} deep", max_nesting));
    }

    static Value quoted(Value item) {
        Value::List list{"quote"};
        list.push_back(std::move(item));
        return list;
    }

    Value::List items(char closer, int depth) {
        check_depth(depth);
        const std::uint32_t opened = line_;
        const char opener = take();
        Value::List list;
        while (skip_blanks()) {
            const char next = text_[at_];
            if (next == ')' || next == ']' || next == '}') {
                if (take() == closer) return list;
                fail(line_, fmt::format("this {} does not match the {} of line {}", next, opener, opened));
            }
            list.push_back(form(depth));
        }
        unfinished(opened, fmt::format("this {} is never closed", opener));
    }

    Value object(Value::List list) const {
        if (list.size() % 2 != 0) fail(list.back().line(), "the last key in these braces has no value");
        Value::Object members;
        members.reserve(list.size() / 2);
        std::set<std::string_view> seen;
        for (std::size_t i = 0; i < list.size(); i += 2) {
            const Value* key = &list[i];
            if (key->is_list() && key->as_list().size() == 2 && key->as_list()[0] == "quote") key = &key->as_list()[1];
            if (!key->is_string()) fail(list[i].line(), "a key in braces is a name or a text; for others use put!");
            const std::string& name = key->as_string();
            if (!seen.insert(name).second) fail(list[i].line(), fmt::format("the key \"{}\" is there twice", name));
            members.emplace_back(name, std::move(list[i + 1]));
        }
        return members;
    }

    std::string string() {
        const std::uint32_t opened = line_;
        take();
        std::string result;
        while (at_ < text_.size()) {
            const char c = take();
            if (c == '"') return result;
            if (c == '\r') continue;
            if (c != '\\') {
                result += c;
            } else if (at_ < text_.size()) {
                const std::size_t escape = std::string_view("ntf\"\\").find(take());
                if (escape == std::string_view::npos) fail(line_, R"(a backslash in a text is one of \n \t \f \" \\)");
                result += "\n\t\f\"\\"[escape];
            }
        }
        unfinished(opened, "this text is never closed");
    }

    Value word() {
        const std::size_t start = at_;
        while (at_ < text_.size() && !ends_word(text_[at_])) ++at_;
        const std::string_view word = text_.substr(start, at_ - start);
        if (word.find("\u00A0") != std::string_view::npos) fail(line_, "there is a no-break space; use a plain one");
        if (word.starts_with("\u201C") || word.starts_with("\u201E"))
            fail(line_, "a text stands in straight double quotes");
        if (word == "#t" || word == "true") return true;
        if (word == "#f" || word == "false") return false;
        if (word == "nil") return {};
        if (!looks_like_number(word)) return word;
        if (const auto integer = parse_number<std::int64_t>(word)) return *integer;
        if (const auto real = parse_number<double>(word)) return *real;
        fail(line_, fmt::format("\"{}\" is not a number that a script can hold", word));
    }

    std::string_view text_;
    std::string_view file_;
    std::size_t at_ = 0;
    std::uint32_t line_ = 1;
};

} // namespace

Value parse(std::string_view text, std::string_view file) {
    if (text.size() > max_script_bytes)
        throw Error(fmt::format("{}: it is past the limit of {} MB for a script", file, max_script_bytes >> 20U));
    if (path_extension(file) == ".json") return parse_json(text, file);
    return Parser(decode_text(text, file), file).script();
}

} // namespace septet::lisp
