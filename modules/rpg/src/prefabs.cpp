#include <septet/rpg.hpp>

#include "preset.hpp"

namespace septet::rpg {
namespace {

constexpr float figure_shadow = 12;

/// A tile object keeps its tile, unless it is given a `sprite`.
void add_figure(Entity& entity, const PrefabArgs& args, std::string_view usual, std::string_view spare) {
    Scene& scene = entity.scene();
    const auto given = args.get<std::string>("sprite", {});
    if (given.empty() && entity.has<TileSprite>()) return;
    feedback::Picture picture = find_figure(scene, given.empty() ? usual : given);
    if (!picture) picture = feedback::require_picture(scene, given.empty() ? spare : given);
    entity.remove<TileSprite>();
    feedback::show_picture(entity, picture);
    entity.get<pixel::Sprite>().shadow = figure_shadow;
}

/// With each of those fields from the argument of its name.
template <class T> T from_arguments(const PrefabArgs& args, std::initializer_list<std::string_view> names) {
    Value fields = Value::Object{};
    for (const std::string_view name : names) {
        if (const Value* value = args.find(name)) fields.set(name, *value);
    }
    return from_value<T>(fields, {.typed_by_hand = true});
}

const Encounter& add_encounter(Entity& entity, const PrefabArgs& args) {
    auto encounter = from_arguments<Encounter>(args, {"foes", "flag", "flee_chance", "music", "backdrop", "distance"});
    if (!encounter.music.empty()) entity.scene().assets().load<Sound>(encounter.music);
    if (!encounter.backdrop.empty()) feedback::require_picture(entity.scene(), encounter.backdrop);
    if (!encounter.foes.empty()) foes_of(rules_of(entity.scene()), encounter);
    return entity.add(std::move(encounter));
}

/// Prefab rpg/encounter: A monster that stands still on a map, and starts a battle when it touches a player or is hit
/// by one. Arguments: `foes` (required, as `slime goblin:3`), `flag` (set by a victory), `flee_chance` (50 percent),
/// `music`, `backdrop`, `drops` (none), `sprite` (its first foe's picture).
bool make_encounter(Entity& entity, const PrefabArgs& args) {
    const Scene& scene = entity.scene();
    const Encounter& encounter = add_encounter(entity, args);
    add_figure(entity, args, encounter.foes.empty() ? "" : foes_of(rules_of(scene), encounter)[0][0].character,
               "enemy");
    entity.add<combat::Hurtbox>();
    if (args.has("drops")) combat::add_drops(entity, args);
    return encounter.flag.empty() || !scene.session<Flags>().is_set(encounter.flag);
}

/// Prefab rpg/encounter_area: A rectangle in which a walking player meets random battles. Arguments: `foes` (required),
/// `distance` (240 pixels between battles), `flag` (no battles come while it is set), `flee_chance` (50 percent),
/// `music`, `backdrop`, `size` (16 by 16).
void make_encounter_area(Entity& entity, const PrefabArgs& args) {
    add_encounter(entity, args);
    entity.add<maps::Area>({.size = args.get("size", maps::Area{}.size)});
}

/// Prefab rpg/shop: A shopkeeper, who can be used across a counter. Arguments: `stock` (the items for sale, as `potion
/// sword:1`), `title` (`Shop`), `currency` (`coin`), `sell_percent` (50), `sprite`.
void make_shop(Entity& entity, const PrefabArgs& args) {
    auto shop = from_arguments<flow::Shop>(args, {"stock", "title", "currency", "sell_percent"});
    flow::wares_of(entity.scene(), shop);
    add_figure(entity, args, "shop", "npc");
    entity.add(std::move(shop));
    entity.add<props::Usable>({.prompt = "Shop", .area = {{-8, -20}, {16, 20}}, .through_walls = true});
    // Seen from the side, a solid keeper would block the way.
    if (entity.scene().singleton<motion::MotionSettings>().view == motion::View::top_down) {
        entity.add<motion::Collider>({.size = {12, 10}, .mask = motion::layer::none});
        entity.add<motion::Solid>();
    }
}

} // namespace

void add_map_prefabs(Scene& scene) {
    scene.prefabs().add_bundled("rpg/encounter", make_encounter);
    scene.prefabs().add_bundled("rpg/encounter_area", make_encounter_area);
    scene.prefabs().add_bundled("rpg/shop", make_shop);
}

} // namespace septet::rpg
