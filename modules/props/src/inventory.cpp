#include <septet/props/inventory.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/reload.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

namespace septet::props {
namespace {

const Item& checked_item(const Scene& scene, std::string_view item, int count) {
    if (count < 0) throw Error(fmt::format("item \"{}\": the count {} is negative", item, count));
    return scene.singleton<Items>().at(item);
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
}

void Items::define(std::string_view name, Item item) {
    items_.insert_or_assign(std::string(name), std::move(item));
}

const Item* Items::find(std::string_view name) const {
    const auto found = items_.find(name);
    return found != items_.end() ? &found->second : nullptr;
}

const Item& Items::at(std::string_view name) const {
    if (const Item* item = find(name)) return *item;
    throw Error(fmt::format("no item \"{}\"{}", name, did_you_mean(name, names())));
}

std::vector<std::string> Items::names() const {
    std::vector<std::string> names;
    names.reserve(items_.size());
    for (const auto& entry : items_) names.push_back(entry.first);
    return names;
}

void Items::visit(IVisitor& v) {
    if (v.reading()) {
        Value given;
        v.value(given);
        for (const auto& member : given.as_object()) items_.try_emplace(member.first);
    }
    for (auto& [name, item] : items_) v.field(name, item);
}

void load_items(Scene& scene, std::string_view path) {
    const ReloadOnChange live(scene, path, [path = std::string(path)](Scene& in) { load_items(in, path); });
    const Value file = parse_json(scene.assets().files().read(path), path);
    if (!file.is_object()) throw Error(fmt::format("{}: expected an object of items, not {}", path, file.describe()));

    Items items = scene.singleton<Items>();
    for (const auto& [name, fields] : file.as_object()) {
        Item item = items.find(name) != nullptr ? items.at(name) : Item{};
        read_value(fields, item, {.file = path, .name = name});
        items.define(name, std::move(item));
    }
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

void ItemGained::visit(IVisitor& v) {
    v.field("item", item);
    v.field("count", count);
    v.field("receiver", receiver);
}

void give(Scene& scene, std::string_view item, int count, EntityId receiver) {
    const Item& kind = checked_item(scene, item, count);
    if (count == 0) return;
    auto& inventory = scene.session<Inventory>();
    const std::int64_t sum = std::int64_t{inventory.count(item)} + count;
    set_count(inventory, item, static_cast<int>(std::min<std::int64_t>(sum, kind.limit)));
    if (!kind.flag.empty()) scene.session<Flags>().set(kind.flag);
    scene.emit(ItemGained{std::string(item), count, receiver});
}

bool take(Scene& scene, std::string_view item, int count) {
    checked_item(scene, item, count);
    auto& inventory = scene.session<Inventory>();
    if (inventory.count(item) < count) return false;
    set_count(inventory, item, inventory.count(item) - count);
    return true;
}

} // namespace septet::props
