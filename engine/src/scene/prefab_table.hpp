#pragma once

#include <septet/engine/scene/prefabs.hpp>

#include <deque>
#include <map>

namespace septet::detail {

/// Fields to set, by component, as a file gives them. Null removes the component.
using ComponentValues = std::map<std::string, Value>;

/// The inside of `Prefabs`.
struct PrefabTable {
    struct Prefab {
        std::string name;
        const Prefab* base = nullptr;
        std::vector<std::shared_ptr<const PrefabFunction>> steps{}; ///< Shared, so that one may be replaced as it runs.
        Value::Object defaults{};
        std::string file{};               ///< The prefab file that defines it, if one does.
        ComponentValues from_file{};      ///< What that file says, to tell what a reload changes.
        std::string full_name{};          ///< Of a bundled one.
        std::vector<std::string> asked{}; ///< As in `Prefabs::arguments`.
        bool is_fallback = false;
    };

    static PrefabTable& of(const Prefabs& prefabs) { return *prefabs.table_; }

    std::vector<std::string> names() const;
    std::uint32_t number_of(std::string_view name) const;
    Prefab& at(std::string_view name) { return by_number[number_of(name)]; }
    /// Whether the one is the other, or a variant of it.
    bool is_a(std::string_view variant, std::string_view base) const;
    /// If a fallback has that short name, it goes by its full one from now on.
    void free_short_name(std::string_view name);
    Prefab& insert(std::string_view name, const Prefab* base, PrefabFunction build);
    bool run(const Prefab& prefab, Entity& entity, const PrefabArgs& args, const ArgumentReads& reads) const;
    /// Runs the prefab and sets the fields that `values` name. The first `given` of them are not defaults.
    bool fill(const Prefab& prefab, Entity& entity, const Value& values, std::size_t given, ArgumentReads& reads);

    std::deque<Prefab> by_number = std::deque<Prefab>(1); ///< Group 0 is no prefab.
    std::map<std::string, std::uint32_t, std::less<>> numbers;
    std::map<std::string, ComponentValues, std::less<>> tuning; ///< By prefab, which need not exist yet.
    int depth = 0;
};

} // namespace septet::detail
