#include "reading/node.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace septet::maps {

Node::Node(const Value& value, std::string file)
    : value_(&value), context_(std::make_shared<const Context>(Context{std::move(file), {}})) {}

std::string Node::where() const {
    if (value_->line() == 0) return file() + context_->place;
    return fmt::format("{}:{}{}", file(), value_->line(), context_->place);
}

void Node::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {}", where(), cause));
}

void Node::expected(std::string_view what) const {
    if (key_.empty()) fail(fmt::format("expected {}, not {}", what, value_->describe()));
    fail(fmt::format("{} must be {}, not {}", in_quotes(key_), what, value_->describe()));
}

Node Node::in(std::string_view place) const {
    Node inner = *this;
    inner.context_ = std::make_shared<const Context>(Context{file(), fmt::format("{}: {}", context_->place, place)});
    return inner;
}

Node Node::part(const Value& value) const {
    Node other = *this;
    other.value_ = &value;
    other.key_ = {};
    return other;
}

const Value* Node::member(std::string_view key) const {
    if (!value_->is_object()) expected("an object");
    const Value* found = value_->find(key);
    return found != nullptr && !found->is_null() ? found : nullptr;
}

Node Node::at(std::string_view key) const {
    const Value* found = member(key);
    if (found == nullptr) fail(fmt::format("{} is missing", in_quotes(key)));
    Node inner = part(*found);
    inner.key_ = key;
    return inner;
}

std::vector<Node> Node::items() const {
    if (!value_->is_list()) expected("a list");
    std::vector<Node> all;
    all.reserve(value_->as_list().size());
    for (const Value& item : value_->as_list()) all.push_back(part(item));
    return all;
}

std::optional<Node> Node::property(std::string_view name) const {
    const Value* found = value_->find_property(name);
    if (found == nullptr || found->is_null()) return std::nullopt;
    Node inner = part(*found);
    inner.key_ = name;
    return inner;
}

std::vector<Node> Node::list(std::string_view key) const {
    return has(key) ? at(key).items() : std::vector<Node>();
}

std::vector<Node> Node::tuple(std::string_view key, std::size_t count) const {
    std::vector<Node> all = list(key);
    if (all.size() != count) at(key).fail(fmt::format("{} must be a list of {}", in_quotes(key), count));
    return all;
}

std::string Node::text() const {
    if (!value_->is_string()) expected("a text");
    return value_->as_string();
}

std::string Node::text(std::string_view key, std::string_view fallback) const {
    return has(key) ? at(key).text() : std::string(fallback);
}

bool Node::flag() const {
    if (value_->kind() == Value::Kind::boolean) return value_->as_bool();
    if (value_->is_number()) return value_->as_real() != 0;
    const std::string word = value_->is_string() ? to_lower(trimmed(value_->as_string())) : "";
    if (word != "1" && word != "true" && word != "0" && word != "false") expected("true or false");
    return word == "1" || word == "true";
}

double Node::real() const {
    if (value_->is_number()) return value_->as_real();
    const auto parsed = value_->is_string() ? parse_number<double>(trimmed(value_->as_string())) : std::nullopt;
    if (!parsed) expected("a number");
    return *parsed;
}

float Node::number() const {
    const double found = real();
    if (!(std::abs(found) <= max_coordinate)) expected(fmt::format("a number from -{0} to {0}", max_coordinate));
    return static_cast<float>(found);
}

std::int64_t Node::whole(std::int64_t min, std::int64_t max) const {
    const double found = real();
    if (found != std::floor(found) || found < static_cast<double>(min) || found > static_cast<double>(max)) {
        expected(fmt::format("a whole number from {} to {}", min, max));
    }
    return static_cast<std::int64_t>(found);
}

void set_members(Value& object, Value::Object members) {
    if (members.empty()) return;
    Value::Object& all = object.as_object();
    all.reserve(all.size() + members.size()); // so that the names stay where they are
    std::map<std::string_view, Value*> by_name;
    for (auto& [name, value] : all) by_name.emplace(name, &value);
    for (auto& member : members) {
        if (const auto old = by_name.find(member.first); old != by_name.end()) {
            *old->second = std::move(member.second);
        } else {
            auto& added = all.emplace_back(std::move(member));
            by_name.emplace(added.first, &added.second);
        }
    }
}

void override_properties(Value& inherited, Value::Object own) {
    // A class may name a component, which is not the argument of that name.
    std::set<std::string_view> exact;
    std::set<std::string> folded;
    for (const auto& [name, value] : own) {
        exact.insert(name);
        if (!value.is_object()) folded.insert(folded_name(name));
    }
    std::erase_if(inherited.as_object(), [&](const auto& old) {
        return !old.second.is_object() && !exact.contains(old.first) && folded.contains(folded_name(old.first));
    });
    set_members(inherited, std::move(own));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blank = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
    return text.substr(0, text.find_last_not_of(blank) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::string in_quotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 200);
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80) --length;
    std::string line(text.substr(0, length));
    std::ranges::replace_if(line, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return fmt::format("\"{}{}\"", line, length < text.size() ? "..." : "");
}

} // namespace septet::maps
