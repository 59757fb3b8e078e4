#include "files/json_spans.hpp"

#include <algorithm>

namespace septet::editor {

std::size_t skip_json_blanks(std::string_view text, std::size_t at) {
    while ((at = text.find_first_not_of(" \t\r\n", at)) < text.size() && text[at] == '/') {
        at = text[at + 1] == '*' ? text.find("*/", at + 2) + 2 : text.find_first_of("\r\n", at);
    }
    return std::min(at, text.size());
}

std::size_t skip_json_value(std::string_view text, std::size_t at) {
    int depth = 0;
    do {
        const char first = text[at = skip_json_blanks(text, at)];
        ++at;
        if (first == '"') {
            while (text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
            ++at;
        } else if (first == '{' || first == '[') {
            ++depth;
        } else if (first == '}' || first == ']') {
            --depth;
        } else if (first != ',' && first != ':') {
            at = std::min(text.find_first_of(" \t\r\n,]}/", at), text.size());
        }
    } while (depth > 0);
    return at;
}

std::vector<JsonItem> json_items(std::string_view text) {
    std::vector<JsonItem> items;
    for (std::size_t at = skip_json_blanks(text, 1); at + 1 < text.size();) {
        JsonItem& item = items.emplace_back(JsonItem{.begin = at, .value = at});
        if (text.front() == '{')
            item.value = skip_json_blanks(text, skip_json_blanks(text, skip_json_value(text, at)) + 1);
        item.end = skip_json_value(text, item.value);
        at = skip_json_blanks(text, item.end);
        if (text[at] != ',') break;
        item.comma = at;
        at = skip_json_blanks(text, at + 1);
    }
    return items;
}

} // namespace septet::editor
