#include <septet/engine/scene/prefab_file.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/reload.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/scene/scene.hpp>

#include "data/file_error.hpp"
#include "scene/renaming.hpp"
#include "scene/retune.hpp"

#include <algorithm>
#include <set>

namespace septet {
namespace {

constexpr int prefab_format_version = 1;
constexpr std::size_t longest_prefab_chain = 100;
constexpr std::size_t most_prefab_children = 65536;

/// What a prefab and a child have in common.
struct Recipe {
    Value base; ///< A name, kept with its line.
    std::map<std::string, Value> args;
    std::map<std::string, Value> components;
    std::vector<Value> disabled;

    void visit_parts(IVisitor& v) {
        v.field("args", args);
        v.field("components", components);
        v.field("disabled", disabled);
    }
    Value::Object arguments() const { return {args.begin(), args.end()}; }
    void lay_over(Entity& entity) const {
        const Components& types = entity.scene().components();
        for (const auto& [name, fields] : components) {
            fields.is_null() ? types.at(name).remove(entity) : types.at(name).set(entity, fields);
        }
        for (const Value& name : disabled) types.at(name.as_string()).enable(entity, false);
    }
};

struct ChildRecipe : Recipe {
    std::string name;
    glm::vec3 offset{};
    std::vector<ChildRecipe> children;

    void visit(IVisitor& v) {
        v.field("prefab", base);
        v.field("name", name);
        v.field("offset", offset);
        visit_parts(v);
        v.field("children", children);
    }
};

struct PrefabRecipe : Recipe {
    std::vector<ChildRecipe> children;

    void visit(IVisitor& v) {
        v.field("base", base);
        visit_parts(v);
        v.field("children", children);
    }
};

struct PrefabFile {
    int version = prefab_format_version;
    std::map<std::string, PrefabRecipe> prefabs;

    void visit(IVisitor& v) {
        v.field("version", version);
        v.field("prefabs", prefabs);
    }
};

/// Scene component: the prefabs that each file has defined.
struct LoadedPrefabFiles {
    std::map<std::string, std::set<std::string>> names;
};

template <class AnyRecipe> void rename_in(const Scene& scene, AnyRecipe& recipe) {
    Value::Object arguments = recipe.arguments();
    detail::rename_arguments(scene, arguments);
    recipe.args = {arguments.begin(), arguments.end()};
    detail::apply_renames(scene, recipe.components);
    for (Value& name : recipe.disabled) {
        if (!name.is_string()) continue;
        const std::uint32_t line = name.line();
        name = detail::renamed_component(scene, name.as_string());
        name.set_line(line);
    }
    std::erase(recipe.disabled, Value(""));
    for (ChildRecipe& child : recipe.children) rename_in(scene, child);
}

void spawn_children(Entity& parent, const std::vector<ChildRecipe>& children, std::string_view file) {
    Scene& scene = parent.scene();
    for (const ChildRecipe& recipe : children) {
        const glm::vec3 position = parent.position + recipe.offset;
        const bool plain = recipe.base.is_null();
        Entity& child = plain ? scene.spawn(position) : scene.prefabs().reserve(recipe.base.as_string(), position);
        child.set_name(recipe.name);
        child.set_parent(&parent);
        const std::string place = recipe.args.empty() ? "" : fmt::format("{}:{}", file, recipe.base.line());
        if (!plain && !scene.prefabs().build(child, recipe.arguments(), {place})) continue;
        recipe.lay_over(child);
        spawn_children(child, recipe.children, file);
    }
}

/// Checks a file's prefabs, and puts them in an order in which each comes after those that it needs.
class PrefabChecker {
public:
    PrefabChecker(const Scene& scene, const PrefabFile& contents, std::string_view file)
        : scene_(scene), contents_(contents), file_(file) {}

    std::vector<std::string> order;

    /// How far a prefab reaches, through the others of its file.
    struct Reach {
        std::size_t chain = 0;
        std::size_t children = 0;
    };

    Reach check_prefab(const std::string& name, const Value& mention) {
        if (const auto known = done_.find(name); known != done_.end()) {
            if (known->second) return *known->second;
            detail::throw_at(file_, mention, fmt::format("the prefab \"{}\" is made from itself", name));
        }
        check_chain(++depth_, mention);
        done_[name].reset();
        const PrefabRecipe& recipe = contents_.prefabs.at(name);
        Reach reach = check_recipe(recipe, recipe.children, false);
        check_chain(++reach.chain, mention);
        if (reach.children > most_prefab_children) {
            detail::throw_at(
                file_, mention,
                fmt::format("the prefab \"{}\" is past the limit of {} children in all", name, most_prefab_children));
        }
        done_[name] = reach;
        order.push_back(name);
        --depth_;
        return reach;
    }

private:
    void check_chain(std::size_t length, const Value& mention) const {
        if (length <= longest_prefab_chain) return;
        detail::throw_at(file_, mention,
                         fmt::format("prefabs are made from each other more than {} deep", longest_prefab_chain));
    }

    Reach check_recipe(const Recipe& recipe, const std::vector<ChildRecipe>& children, bool is_child) {
        Reach reach = recipe.base.is_null() ? Reach() : check_base(recipe.base);
        for (const auto& [name, fields] : recipe.components) {
            const ComponentType& type = component(name, fields);
            if (!fields.is_null()) type.check(fields, {.file = file_});
        }
        if (recipe.base.is_null() && is_child && !recipe.args.empty()) {
            scene_.warn(fmt::format(R"({}:{}: a child with no "prefab" has no use for "args")", file_,
                                    recipe.args.begin()->second.line()));
        }
        for (const Value& name : recipe.disabled) component(text_of(name), name);
        for (const ChildRecipe& child : children) {
            const Reach below = check_recipe(child, child.children, true);
            reach = {std::max(reach.chain, below.chain), reach.children + 1 + below.children};
        }
        return reach;
    }

    Reach check_base(const Value& base) {
        const std::string name = text_of(base);
        if (contents_.prefabs.contains(name)) return check_prefab(name, base);
        if (scene_.prefabs().contains(name)) return {};
        std::vector<std::string> known = scene_.prefabs().names();
        for (const auto& entry : contents_.prefabs) known.push_back(entry.first);
        detail::throw_at(file_, base, fmt::format("no prefab \"{}\"{}", name, did_you_mean(name, known)));
    }

    std::string text_of(const Value& value) const { return from_value<std::string>(value, {.file = file_}); }
    const ComponentType& component(const std::string& name, const Value& place) const {
        return *detail::blaming(file_, place, [&] { return &scene_.components().at(name); });
    }

    const Scene& scene_;
    const PrefabFile& contents_;
    std::string_view file_;
    std::map<std::string, std::optional<Reach>> done_; ///< Empty while it is being checked.
    std::size_t depth_ = 0;
};

/// A prefab that another file or code has made a variant of this one must not become its base.
void refuse_cycle(const detail::PrefabTable& table, const PrefabFile& contents, const std::string& name,
                  std::string_view file) {
    const Value& own_base = contents.prefabs.at(name).base;
    std::string link = name;
    for (std::size_t length = 0; !link.empty(); ++length) {
        if (length > table.numbers.size() + contents.prefabs.size()) {
            detail::throw_at(file, own_base, fmt::format("the prefab \"{}\" is made from itself", name));
        }
        if (const auto own = contents.prefabs.find(link); own != contents.prefabs.end()) {
            link = own->second.base.is_null() ? "" : own->second.base.as_string();
        } else {
            const auto* base = table.by_number[table.number_of(link)].base;
            link = base == nullptr ? "" : base->name;
        }
    }
}

/// Adds it, or gives it its new recipe and leaves what `extend` has added.
void define_prefab(Scene& scene, const std::string& name, const PrefabRecipe& recipe, const std::string& file) {
    const PrefabFunction build = [recipe, file](Entity& entity) {
        recipe.lay_over(entity);
        spawn_children(entity, recipe.children, file);
    };
    if (!scene.prefabs().contains(name)) scene.prefabs().add(name, build);
    detail::PrefabTable& table = detail::PrefabTable::of(scene.prefabs());
    detail::PrefabTable::Prefab& prefab = table.at(name);
    prefab.base = recipe.base.is_null() ? nullptr : &table.at(recipe.base.as_string());
    prefab.steps.front() = std::make_shared<PrefabFunction>(build);
    prefab.defaults = recipe.arguments();
    const detail::ComponentValues before = std::exchange(prefab.from_file, recipe.components);
    if (!std::exchange(prefab.file, file).empty()) detail::retune(scene, name, before, recipe.components);
}

void read_prefab_file(Scene& scene, const std::string& path, bool again) {
    const ReloadOnChange live(scene, path, [path](Scene& in) { read_prefab_file(in, path, true); });
    const Value root = parse_json(scene.assets().files().read(path), path);
    detail::check_format_version(path, root, "version", prefab_format_version, false);
    auto contents = from_value<PrefabFile>(root, {.file = path});
    for (auto& prefab : contents.prefabs) rename_in(scene, prefab.second);

    auto& loaded = scene.singleton<LoadedPrefabFiles>().names[path];
    PrefabChecker checker(scene, contents, path);
    for (const auto& [name, source] : detail::blaming(path, root, [&] { return &root.at("prefabs"); })->as_object()) {
        if (name.empty()) detail::throw_at(path, source, "a prefab needs a name");
        detail::PrefabTable::of(scene.prefabs()).free_short_name(name);
        if (scene.prefabs().contains(name) && !(again && loaded.contains(name))) {
            detail::throw_at(
                path, source,
                fmt::format(R"(there is already a prefab "{0}"; give this one another name and "base": "{0}")", name));
        }
        checker.check_prefab(name, source);
    }
    for (const std::string& name : checker.order) {
        refuse_cycle(detail::PrefabTable::of(scene.prefabs()), contents, name, path);
    }

    for (const std::string& name : checker.order) {
        loaded.insert(name);
        const bool replaced_by_code = scene.prefabs().contains(name) && scene.prefabs().file(name) != path;
        if (!replaced_by_code) define_prefab(scene, name, contents.prefabs.at(name), path);
    }
}

} // namespace

void load_prefabs(Scene& scene, std::string_view path) {
    read_prefab_file(scene, std::string(path), false);
}

} // namespace septet
