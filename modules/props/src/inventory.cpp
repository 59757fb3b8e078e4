#include <septet/props/inventory.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/reload.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::props {
namespace {

constexpr std::string_view blanks = " \t\r\n";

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

std::string_view without_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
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

void Items::lay_over(const Value& file, std::string_view path) {
    Catalog::lay_over(file, path);
    for (const auto& [name, fields] : file.as_object()) {
        for (const auto& [field, value] : fields.as_object())
            places_[fmt::format("{}.{}", name, field)] = fmt::format("{}:{}", path, value.line());
    }
}

std::string Items::place_of(std::string_view item, std::string_view field) const {
    const auto found = places_.find(fmt::format("{}.{}", item, field));
    return found != places_.end() ? fmt::format("{}: {}", found->second, found->first)
                                  : fmt::format("item \"{}\": {}", item, field);
}

void load_items(Scene& scene, std::string_view path) {
    const ReloadOnChange live(scene, path, [path = std::string(path)](Scene& in) { load_items(in, path); });
    const Value file = parse_json(scene.assets().files().read(path), path);
    Items items = scene.singleton<Items>();
    items.lay_over(file, path);
    for (const auto& given : file.as_object()) {
        const std::string& ammo = items.at(given.first).ammo;
        if (ammo.empty() || items.find(ammo) != nullptr) continue;
        throw Error(fmt::format("{}: no item \"{}\"{}", items.place_of(given.first, "ammo"), ammo,
                                did_you_mean(ammo, items.names())));
    }
    for (const auto& check : scene.singleton<ItemChecks>().all) check(scene, items);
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
    const int held = std::max(inventory.count(item), 0);
    set_count(inventory, item, held + std::clamp(kind.limit - held, 0, count));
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

std::vector<NamedCount> parse_counts(std::string_view field, std::string_view text, int most) {
    const std::string_view dividers = text.find(',') != std::string_view::npos ? "," : blanks;
    std::vector<NamedCount> list;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of(dividers, start), text.size());
        const std::string_view word = without_blanks(text.substr(start, end - start));
        if (word.empty()) continue;
        const std::size_t colon = word.rfind(':');
        NamedCount& named = list.emplace_back(NamedCount{std::string(without_blanks(word.substr(0, colon)))});
        if (colon == std::string_view::npos) continue;
        named.count = parse_number<int>(without_blanks(word.substr(colon + 1)));
        if (!named.count || *named.count < 1 || *named.count > most)
            throw Error(fmt::format("{}: \"{}\" needs a number from 1 to {} after its colon", field, word, most));
    }
    return list;
}

} // namespace septet::props
