#include <septet/flow/presets.hpp>

#include <septet/combat/ai.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/feedback/art.hpp>
#include <septet/flow/talk.hpp>
#include <septet/props/inventory.hpp>

#include <fmt/format.h>

namespace septet::flow {
namespace {

std::string text_argument(const PrefabArgs& args, std::string_view name) {
    return args.get<std::string>(name, {});
}

void check_prefab(const Scene& scene, std::string_view argument, std::string_view name) {
    if (scene.prefabs().contains(name)) return;
    throw Error(fmt::format("{}: no prefab \"{}\"{}", argument, name, did_you_mean(name, scene.prefabs().names())));
}

} // namespace

void follow_players(Entity& person, float distance) {
    // `Aggro` looks for those of another team.
    person.add<combat::Team>({combat::teams::enemies});
    person.add<combat::Aggro>();
    person.add<combat::Chase>({.keep_away = distance});
}

std::string item_argument(const Entity& entity, const PrefabArgs& args, std::string_view name) {
    const Scene& scene = entity.scene();
    std::string item = text_argument(args, name);
    if (item.empty()) return item;
    feedback::icon_of(scene, item);
    const std::string& tool = scene.singleton<props::Items>().at(item).tool;
    if (!tool.empty()) check_prefab(scene, fmt::format("the tool of \"{}\"", item), tool);
    return item;
}

std::string prefab_argument(const Entity& entity, const PrefabArgs& args, std::string_view name) {
    std::string prefab = text_argument(args, name);
    if (!prefab.empty()) check_prefab(entity.scene(), name, prefab);
    return prefab;
}

bool add_talker(Entity& entity, const PrefabArgs& args) {
    Talker talker{text_argument(args, "text"), text_argument(args, "speaker"), text_argument(args, "dialogue")};
    if (talker.text.empty() && talker.dialogue.empty()) return false;
    if (const auto& commands = entity.scene().singleton<Commands>(); !talker.dialogue.empty()) {
        if (!commands.contains(talker.dialogue)) {
            throw Error(
                fmt::format("no dialogue \"{}\"{}", talker.dialogue, did_you_mean(talker.dialogue, commands.names())));
        }
        commands.at(talker.dialogue)->check_count(talker.dialogue, 0);
    }
    entity.add<Talker>(std::move(talker));
    return true;
}

std::string key_argument(const Entity& entity, const PrefabArgs& args) {
    const Value* key = args.find("key");
    const bool spells_tick = key != nullptr && key->is_string() &&
                             (same_name(key->as_string(), "true") || same_name(key->as_string(), "false"));
    if (spells_tick || (key != nullptr && (key->kind() == Value::Kind::boolean || key->is_number())))
        return args.get<bool>("key") ? "key" : "";
    return item_argument(entity, args, "key");
}

int count_argument(const PrefabArgs& args) {
    const int count = args.get("count", 1);
    if (count < 0) throw Error(fmt::format("count: {} is negative", count));
    return count;
}

int index_argument(const PrefabArgs& args, int fallback) {
    const int index = args.get("index", fallback);
    if (index < 0 || index >= max_players) {
        throw Error(fmt::format("index: {} is not from 0 to {}", index, max_players - 1));
    }
    return index;
}

float positive_argument(const PrefabArgs& args, std::string_view name, float fallback) {
    const float value = args.get(name, fallback);
    if (value >= 0 && value <= 1e6F) return value;
    throw Error(fmt::format("{}: {} is not from 0 to 1000000", name, value));
}

props::Switch switch_from(const PrefabArgs& args) {
    return {.flag = text_argument(args, "flag"),
            .latches = args.get("latches", false),
            .seconds = args.get("seconds", 0.0F)};
}

void separate_interact_from_jump(Input& input) {
    const auto& actions = input.bindings().actions;
    const auto bound = actions.find("interact");
    if (bound == actions.end() || bound->second != Bindings::defaults().actions.at("interact")) return;
    input.bind("interact", {.keys = {Key::e}, .pad = {PadButton::east}});
}

} // namespace septet::flow
