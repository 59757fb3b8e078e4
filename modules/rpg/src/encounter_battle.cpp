#include <septet/rpg.hpp>

#include "encounters.hpp"
#include "lookup.hpp"
#include "roster.hpp"

#include <septet/engine/assets/assets.hpp>

namespace septet::rpg {
namespace {

constexpr std::string_view usual_battle_music = "music/battle.ogg";
constexpr float least_grace = 1; ///< Seconds, so that a player who comes back is not struck at once.

/// What the map's routine and the battle's scene share, since either may end first.
struct Fight {
    Encounter encounter{};
    std::vector<Member> foes{};
    Asset<Sound> music{};
    Fade fade{};
    BattleEnded ended{.outcome = Outcome::fled}; ///< As it stays if the game pops the battle's scene.
};

/// Marks an encounter as under way for as long as its routine lives.
class UnderWay {
public:
    explicit UnderWay(Scene& scene) : state_(scene.singleton<Encounters>()) { state_.fighting = true; }
    UnderWay(const UnderWay&) = delete;
    UnderWay& operator=(const UnderWay&) = delete;
    ~UnderWay() { state_.fighting = false; }

private:
    Encounters& state_;
};

Asset<Sound> music_of(const Scene& map, const Encounter& encounter) {
    const std::string& file = encounter.music.empty() ? map.singleton<EncounterSettings>().music : encounter.music;
    if (!file.empty()) return map.assets().load<Sound>(file);
    return map.assets().files().exists(usual_battle_music) ? map.assets().load<Sound>(usual_battle_music)
                                                           : Asset<Sound>{};
}

Routine fight_and_leave(Scene& scene, const Fight& fight) {
    co_await battle(scene);
    co_await until([&scene] { return scene.singleton<Banner>().seconds <= 0; });
    scene.states().pop(fight.fade);
}

void spawn_sides(Scene& scene, const Scene& map, const std::vector<Member>& foes) {
    const auto has = [&scene](Side side) {
        bool found = false;
        each_fighter(scene, [&](const Entity&, const Fighter& fighter) { found = found || fighter.side == side; });
        return found;
    };
    if (!has(Side::party)) spawn_party(scene);
    if (!has(Side::enemies)) {
        for (const Member& foe : foes) spawn_fighter(scene, foe);
    }
    each_fighter(scene, [&](const Entity&, Fighter& fighter) {
        const bool has_hero = fighter.member && hero_of(map, static_cast<std::size_t>(*fighter.member)) != nullptr;
        if (has_hero && fighter.player == 0) fighter.player = fighter.member;
    });
}

void set_up_battle(Scene& scene, const Scene& map, Fight& fight) {
    scene.add_bundle<RpgBundle>(std::string(map.singleton<Battle>().rules.path()));
    scene.singleton<Screen>() = map.singleton<Screen>().with_background(scene.singleton<Screen>().background);
    scene.singleton<Presentation>() = map.singleton<Presentation>();
    scene.singleton<Formula>() = map.singleton<Formula>();
    scene.singleton<Battle>().flee_chance = fight.encounter.flee_chance;
    scene.singleton<flow::Hud>().counters = false;
    scene.singleton<flow::PauseMenu>().entries = {flow::resume_entry(), flow::options_entry()};
    if (!fight.encounter.backdrop.empty()) scene.singleton<Presentation>().backdrop = fight.encounter.backdrop;
    if (inventory_holder(map)) {
        Entity& holder = scene.spawn();
        holder.add<Player>();
        holder.add<props::OwnInventory>();
    }
    if (fight.music) scene.audio().play_music({.sound = fight.music, .fade_seconds = fight.fade.seconds / 2});
    if (const auto& set_up = map.singleton<EncounterSettings>().set_up) set_up(scene, fight.foes);
    spawn_sides(scene, map, fight.foes);
    scene.on<BattleEnded>([&fight](const BattleEnded& ended) { fight.ended = ended; });
    scene.start([&scene, &fight] { return fight_and_leave(scene, fight); });
}

void come_back(Scene& map, const Fight& fight) {
    const Outcome outcome = fight.ended.outcome;
    const float grace = outcome == Outcome::fled ? map.singleton<EncounterSettings>().grace : least_grace;
    map.singleton<Encounters>().grace = grace;
    map.each<Player, combat::Health>([&](Entity& hero, Player&, combat::Health& health) {
        if (outcome == Outcome::lost) {
            health.current = 0;
            return;
        }
        const auto* before = hero.find<combat::Invulnerable>();
        if (before == nullptr || before->seconds < grace) hero.set<combat::Invulnerable>({grace});
        if (outcome == Outcome::fled) hero.set<pixel::Blink>({grace});
    });
    if (outcome == Outcome::won && !fight.encounter.flag.empty()) map.session<Flags>().set(fight.encounter.flag);
    // The inventory has the loot. Now hearts heal, and the map's scripts hear of it.
    for (const auto& [item, count] : fight.ended.loot) map.emit(props::ItemGained{item, count, inventory_holder(map)});
    if (fight.music || map.singleton<EncounterSettings>().set_up) feedback::resume_music(map);
}

} // namespace

std::vector<std::vector<Member>> foes_of(const Rules& rules, const Encounter& encounter) {
    const std::string_view text = encounter.foes;
    std::vector<std::vector<Member>> groups;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find('|', start), text.size());
        std::vector<Member>& group = groups.emplace_back();
        for (const props::NamedCount& foe : props::parse_counts("foes", text.substr(start, end - start), max_level)) {
            entry(rules.characters, foe.name, "character");
            group.push_back({.character = foe.name, .level = foe.count.value_or(1)});
        }
        if (group.empty()) throw Error(R"(foes: there is no one to fight; name characters, as in "slime goblin:3")");
    }
    return groups;
}

Task<Outcome> fight_encounter(Scene& scene, Encounter encounter, EntityId entity) {
    co_await until([&scene] { return !scene.singleton<Encounters>().fighting; });
    const UnderWay under_way(scene);
    const std::vector<std::vector<Member>> groups = foes_of(rules_of(scene), encounter);
    if (party_of(scene).members.empty())
        throw Error("an encounter needs a party: list one as \"party\" in the rules, or fill the session's rpg::Party");
    co_await next_frame(); // in which a new party takes up its hero's health

    const auto fight = std::make_shared<Fight>();
    fight->foes = scene.random().pick(groups);
    fight->music = music_of(scene, encounter);
    fight->fade = {.seconds = scene.singleton<EncounterSettings>().fade_seconds};
    fight->encounter = std::move(encounter);
    const StateSetup setup = [&scene, fight](Scene& field) { set_up_battle(field, scene, *fight); };
    StateHandle fighting = scene.states().push(setup, fight->fade);
    co_await fighting;

    come_back(scene, *fight);
    scene.emit(EncounterEnded{entity, fight->ended.outcome});
    co_return fight->ended.outcome;
}

Task<Outcome> start_battle(Scene& scene, Encounter encounter) {
    return fight_encounter(scene, std::move(encounter), {});
}

} // namespace septet::rpg
