// Prefabs whose functions are a script's.

#include "game/game_commands.hpp"
#include "machine/conversion.hpp"

#include <set>

namespace septet::lisp {
namespace {

/// Scene component.
struct ScriptPrefabs {
    std::set<std::string> defined;
    std::map<std::string, Root> extensions; ///< By what tells one from the others over reloads.
    const PrefabArgs* building = nullptr;
};

/// Where no script has led here, an error is reported, and the prefab declines.
bool build_prefab(Machine& machine, const Datum& function, Entity& entity, const PrefabArgs& args) {
    const PrefabArgs*& building = machine.scene.singleton<ScriptPrefabs>().building;
    const PrefabArgs* const outer = std::exchange(building, &args);
    try {
        const auto thread = machine.new_thread(function, {}, entity.id());
        thread->may_wait = false;
        machine.resume(*thread);
        building = outer;
        return true;
    } catch (const Error& error) {
        building = outer;
        if (machine.is_running()) throw;
        machine.report(error.what());
        return false;
    }
}

Datum define_prefab(Call& call) {
    Machine& machine = call.machine;
    machine.spend(1000);
    const std::string& name = call.text(0);
    if (call.args[2].tag != Tag::map)
        throw Error("the arguments of a prefab's base are a map, not " + describe(call.args[2]));
    Value::Object defaults = to_data(machine, call.args[2]).as_object();
    const PrefabFunction build = [&machine, function = machine.keep(call.args[3])](Entity& entity,
                                                                                   const PrefabArgs& args) {
        return build_prefab(machine, *function, entity, args);
    };
    Prefabs& prefabs = machine.scene.prefabs();
    auto& defined = machine.scene.singleton<ScriptPrefabs>().defined;
    if (defined.contains(name)) {
        prefabs.redefine(name, call.text(1), build, std::move(defaults));
        return {};
    }
    try {
        prefabs.add(name, call.text(1), build, std::move(defaults));
    } catch (const Error&) {
        if (!prefabs.contains(name)) throw;
        throw Error("there is already a prefab \"" + name + "\"; extend-prefab changes it");
    }
    defined.insert(name);
    return {};
}

Datum extend_prefab(Call& call) {
    Machine& machine = call.machine;
    machine.spend(1000);
    Root& function = machine.scene.singleton<ScriptPrefabs>().extensions[call.text(1)];
    if (!function) {
        machine.scene.prefabs().extend(call.text(0), [&machine, &function](Entity& entity, const PrefabArgs& args) {
            return build_prefab(machine, *function, entity, args);
        });
    }
    function = machine.keep(call.args[2]);
    return {};
}

} // namespace

constinit const Native define_prefab_native{"define-prefab", 4, 4, define_prefab};
constinit const Native extend_prefab_native{"extend-prefab", 3, 3, extend_prefab};

/// The default says of what kind it is, so that a map's `"30"` is a number and its `[8, 4]` a vector.
Datum read_argument(Call& call) {
    Machine& machine = call.machine;
    machine.spend(100);
    const PrefabArgs of_state(state_arguments(machine.scene), machine.scene.assets());
    const PrefabArgs* building = machine.scene.singleton<ScriptPrefabs>().building;
    const PrefabArgs& args = building != nullptr ? *building : of_state;
    const std::string& name = call.text(0);
    const Datum fallback = call.args.size() > 1 ? call.args[1] : Datum{};
    const Value* given = args.find(name);
    if (given == nullptr) return fallback;
    switch (fallback.tag) {
    case Tag::no:
    case Tag::yes: return Datum::of(args.get<bool>(name));
    case Tag::number: return Datum::of(args.get<double>(name));
    case Tag::vec2: return Datum::of(args.get<glm::vec2>(name));
    case Tag::vec3: return Datum::of(args.get<glm::vec3>(name));
    case Tag::text: return machine.heap.text(args.get<std::string>(name));
    default: return from_data(machine, *given);
    }
}

} // namespace septet::lisp
