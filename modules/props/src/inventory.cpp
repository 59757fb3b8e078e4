#include <septet/props/inventory.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/reload.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

namespace septet::props {
namespace {

const Item& checked_item(const Scene& scene, std::string_view item, int count) {
    if (count < 0) throw Error(fmt::format("item \"{}\": the count {} is negative", item, count));
    return scene.singleton<Items>().at(item);
}

/// Null unless the holder has an inventory of its own.
const Player* owner_of(const Scene& scene, EntityId holder) {
    const Entity* entity = scene.find(holder);
    if (entity == nullptr || !entity->has<OwnInventory>()) return nullptr;
    if (entity->owns<Player>()) return &entity->get<Player>();
    throw Error("OwnInventory is for an entity with a Player, whose index it is saved under; add a Player");
}

void set_count(Inventory& inventory, std::string_view item, int count) {
    if (count > 0) {
        inventory.counts[std::string(item)] = count;
    } else {
        inventory.counts.erase(std::string(item));
    }
}

} // namespace

void Item::visit(IVisitor& v) {
    v.field("title", title);
    v.field("description", description);
    v.field("limit", limit, {.min = 0});
    v.field("flag", flag);
    v.field("icon", icon);
    v.field("counted", counted);
    v.field("heals", heals, {.min = 0});
    v.field("extra_health", extra_health, {.min = 0});
    v.field("tool", tool);
    v.field("ammo", ammo);
    v.field("price", price, {.min = 0});
    v.field("slot", slot);
    v.field("stats", stats);
    v.field("skills", skills);
}

void load_items(Scene& scene, std::string_view path) {
    const ReloadOnChange live(scene, path, [path = std::string(path)](Scene& in) { load_items(in, path); });
    const Value file = parse_json(scene.assets().files().read(path), path);
    Items items = scene.singleton<Items>();
    items.lay_over(file, path);
    for (const auto& [name, fields] : file.as_object()) {
        const std::string& ammo = items.at(name).ammo;
        if (ammo.empty() || items.find(ammo) != nullptr) continue;
        throw Error(fmt::format("{}:{}: {}.ammo: no item \"{}\"{}", path, fields.line(), name, ammo,
                                did_you_mean(ammo, items.names())));
    }
    scene.singleton<Items>() = std::move(items);
}

int Inventory::count(std::string_view item) const {
    const auto found = counts.find(item);
    return found != counts.end() ? found->second : 0;
}

void Inventory::visit(IVisitor& v) {
    v.value(counts);
}

void PlayerInventories::visit(IVisitor& v) {
    v.value(by_player);
}

Inventory& inventory_of(Scene& scene, EntityId holder) {
    const Player* owner = owner_of(scene, holder);
    if (owner == nullptr) return scene.session<Inventory>();
    return scene.session<PlayerInventories>().by_player[std::to_string(owner->index)];
}

const Inventory& inventory_of(const Scene& scene, EntityId holder) {
    const Player* owner = owner_of(scene, holder);
    if (owner == nullptr) return scene.session<Inventory>();
    static const Inventory empty;
    const auto& all = scene.session<PlayerInventories>().by_player;
    const auto found = all.find(std::to_string(owner->index));
    return found != all.end() ? found->second : empty;
}

void ItemGained::visit(IVisitor& v) {
    v.field("item", item);
    v.field("count", count);
    v.field("receiver", receiver);
}

void give(Scene& scene, std::string_view item, int count, EntityId receiver) {
    const Item& kind = checked_item(scene, item, count);
    if (count == 0) return;
    Inventory& inventory = inventory_of(scene, receiver);
    const std::int64_t sum = std::int64_t{inventory.count(item)} + count;
    set_count(inventory, item, static_cast<int>(std::min<std::int64_t>(sum, kind.limit)));
    if (!kind.flag.empty()) scene.session<Flags>().set(kind.flag);
    scene.emit(ItemGained{std::string(item), count, receiver});
}

bool take(Scene& scene, std::string_view item, int count, EntityId holder) {
    checked_item(scene, item, count);
    Inventory& inventory = inventory_of(scene, holder);
    if (inventory.count(item) < count) return false;
    set_count(inventory, item, inventory.count(item) - count);
    return true;
}

} // namespace septet::props
