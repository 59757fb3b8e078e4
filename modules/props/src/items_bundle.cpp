#include <septet/props/inventory.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/reload.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/scripting/commands.hpp>

namespace septet::props {
namespace {

constexpr std::string_view items_file = "items.json";

struct ItemsFile {
    static constexpr bool game_wide = true;
    static constexpr Storage storage = Storage::transient;

    bool read = false;
    std::vector<std::string> defined_before{}; ///< By the game, before any scene added the bundle.
};

/// Laying the whole file over again would undo what the game has defined or loaded since. But a setup that defines an
/// item before it adds the bundle does so each time, and must get the file's fields each time.
void read_items_file(Scene& scene, std::vector<std::string> defined) {
    auto& state = scene.singleton<ItemsFile>();
    if (!state.read) {
        load_items(scene, items_file);
        state = {true, std::move(defined)};
        return;
    }
    const ReloadOnChange live(scene, items_file, [](Scene& in) { load_items(in, items_file); });
    const std::string text = scene.assets().files().read(items_file);
    if (state.defined_before.empty()) return;
    const Value file = parse_json(text, items_file);
    for (const std::string& name : state.defined_before) {
        if (const Value* fields = file.find(name))
            scene.singleton<Items>().lay_over(Value::Object{{name, *fields}}, items_file);
    }
}

int checked_count(const Scene& scene, std::string_view item, std::optional<EntityId> who) {
    scene.singleton<Items>().at(item);
    return inventory_of(scene, who.value_or(EntityId{})).count(item);
}

void add_item_commands(Commands& commands) {
    using Count = std::optional<int>;
    using Who = std::optional<EntityId>;
    /// (give ITEM [COUNT] [WHO]): Adds COUNT of the item, by default 1, up to its limit; sets its flag, and emits
    /// `item-gained`. It uses WHO's own inventory, or else the shared one.
    commands.add("give", [](Scene& scene, std::string_view item, Count count, Who who) {
        give(scene, item, count.value_or(1), who.value_or(EntityId{}));
    });
    /// (take-item ITEM [COUNT] [WHO]): Removes COUNT of the item, by default 1, and gives true. If there are too few,
    /// it removes nothing and gives false. It uses WHO's own inventory, or else the shared one.
    commands.add("take-item", [](Scene& scene, std::string_view item, Count count, Who who) {
        return take(scene, item, count.value_or(1), who.value_or(EntityId{}));
    });
    /// (has-item? ITEM [COUNT] [WHO]): Gives whether at least COUNT of the item are held, by default 1. It uses WHO's
    /// own inventory, or else the shared one.
    commands.add("has-item?", [](Scene& scene, std::string_view item, Count count, Who who) {
        return checked_count(scene, item, who) >= count.value_or(1);
    });
    /// (item-count ITEM [WHO]): Gives how many of the item are in WHO's own inventory, or else in the shared one.
    commands.add("item-count",
                 [](Scene& scene, std::string_view item, Who who) { return checked_count(scene, item, who); });
    commands.add_event<ItemGained>("item-gained");
}

} // namespace

void ItemsBundle::register_components(Scene& scene) {
    scene.register_component<Inventory>("Inventory");
    scene.register_component<PlayerInventories>("PlayerInventories");
    scene.register_component<OwnInventory>("OwnInventory");
    scene.register_component<Items>("Items", Storage::transient);
    add_item_commands(scene.singleton<Commands>());
}

void ItemsBundle::add_prefabs(Scene& scene) {
    std::vector<std::string> defined = scene.singleton<Items>().names();
    const auto define = [&](std::string_view name, Item item) {
        scene.singleton<Items>().define(name, std::move(item), DefinedBy::module);
    };
    define("coin", {.title = "Coin", .limit = 999'999, .counted = true});
    define("key", {.title = "Key", .counted = true});
    define("heart", {.title = "Heart", .limit = 0, .heals = 1});
    define("heart_container", {.title = "Heart container", .limit = 0, .heals = 1000, .extra_health = 1});
    define("arrow", {.title = "Arrow", .limit = 99, .counted = true});
    define("bomb", {.title = "Bomb", .limit = 99, .counted = true});
    if (scene.assets().files().exists(items_file)) read_items_file(scene, std::move(defined));
}

} // namespace septet::props
