#pragma once

#include <septet/engine/data/convert.hpp>

#include <map>

namespace septet {

/// Who defined an entry of a `Catalog`, from the lowest priority to the highest.
enum class DefinedBy : std::uint8_t { file, module, preset, game };

namespace detail {
[[noreturn]] void throw_unknown_entry(std::string_view noun, std::string_view name,
                                      const std::vector<std::string>& known);
const Value::Object& catalog_entries(std::string_view noun, const Value& file, std::string_view path);
} // namespace detail

/// Definitions by name, such as items or cues, that modules, presets, a file and the game all add to, in any order.
/// `T` has a `visit`, and a `static constexpr std::string_view noun` for messages.
template <class T> class Catalog {
public:
    /// The game's definition replaces any other. A module's or a preset's definition replaces only a definition of
    /// lower priority, and the fields that files have given still override it.
    void define(std::string_view name, T value, DefinedBy by = DefinedBy::game) {
        Entry& entry = entries_[std::string(name)];
        if (by != DefinedBy::game && by <= entry.by) return;
        if (by != DefinedBy::game && !entry.from_file.is_null())
            read_value(entry.from_file, value, {.assets = assets_});
        entry.value = std::move(value);
        entry.by = by;
    }

    /// Reads a file's object of entries: it sets the fields that it names, and adds new entries. Throws
    /// `path:line: cause`, and then changes nothing.
    void lay_over(const Value& file, std::string_view path, Assets* assets = nullptr) {
        const Value::Object& given = detail::catalog_entries(T::noun, file, path);
        for (const auto& [name, fields] : given) from_value<T>(fields, {.file = path, .name = name, .assets = assets});
        assets_ = assets;
        for (const auto& [name, fields] : given) {
            read_value(fields, entries_[name].value, {.assets = assets});
            for (const auto& [field, value] : fields.as_object()) entries_[name].from_file.set(field, value);
        }
    }

    /// Null if there is none. It allocates nothing.
    const T* find(std::string_view name) const {
        const auto found = entries_.find(name);
        return found != entries_.end() ? &found->second.value : nullptr;
    }

    /// Throws if there is no such entry, and suggests the nearest name.
    const T& at(std::string_view name) const {
        if (const T* value = find(name)) return *value;
        detail::throw_unknown_entry(T::noun, name, names());
    }

    /// Sorted.
    std::vector<std::string> names() const {
        std::vector<std::string> names;
        names.reserve(entries_.size());
        for (const auto& entry : entries_) names.push_back(entry.first);
        return names;
    }

    /// Each entry is a field, so reading changes the named fields of existing entries, and adds new entries.
    void visit(IVisitor& v) {
        if (v.reading()) {
            Value given;
            v.value(given);
            for (const auto& member : given.as_object()) entries_.try_emplace(member.first);
        }
        for (auto& [name, entry] : entries_) v.field(name, entry.value);
    }

private:
    struct Entry {
        T value{};
        DefinedBy by = DefinedBy::file;
        Value from_file{};
    };

    std::map<std::string, Entry, std::less<>> entries_;
    Assets* assets_ = nullptr;
};

} // namespace septet
