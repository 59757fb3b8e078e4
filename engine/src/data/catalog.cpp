#include <septet/engine/data/catalog.hpp>

#include <fmt/format.h>

namespace septet::detail {

void throw_unknown_entry(std::string_view noun, std::string_view name, const std::vector<std::string>& known) {
    throw Error(fmt::format("no {} \"{}\"{}", noun, name, did_you_mean(name, known)));
}

const Value::Object& catalog_entries(std::string_view noun, const Value& file, std::string_view path) {
    if (!file.is_object())
        throw Error(fmt::format("{}: expected an object of {}s, not {}", path, noun, file.describe()));
    return file.as_object();
}

} // namespace septet::detail
