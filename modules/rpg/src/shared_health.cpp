#include <septet/rpg/shared_health.hpp>

#include "roster.hpp"

#include <septet/combat/dying.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/flow/hero.hpp>

#include <algorithm>
#include <cmath>

namespace septet::rpg {
namespace {

/// Rounding neither fells the living nor makes the hurt whole.
int as_member_health(const combat::Health& hero, int most) {
    if (hero.current <= 0) return 0;
    if (hero.current >= hero.max) return most;
    const auto rounded = static_cast<int>(std::lround(static_cast<double>(hero.current / hero.max) * most));
    return std::max(std::min(rounded, most - 1), 1);
}

void copy_to_hero(Entity& entity, combat::Health& hero, int health, int most) {
    hero.current = health == most ? hero.max : hero.max * static_cast<float>(health) / static_cast<float>(most);
    if (health > 0) entity.remove<combat::Dying>();
}

void agree(Entity& entity, combat::Health& hero, std::size_t place) {
    Scene& scene = entity.scene();
    std::vector<Member>& members = scene.session<Party>().members;
    Member& member = members[place];
    if (!rules_of(scene).characters.contains(member.character)) return;
    auto& players = scene.session<SharedHealth>().players;
    if (players.size() <= place) players.resize(place + 1);
    std::optional<SharedHealth::Agreed>& last = players[place];

    const int most = stats_of(rules_of(scene), member).health;
    int health = std::clamp(member.health.value_or(most), 0, most);
    const int of_hero = as_member_health(hero, most);
    const bool hero_changed = !last || last->hero.current != hero.current || last->hero.max != hero.max;
    const bool member_changed = !last || last->member != health || last->most != most;
    if (hero_changed && (!member_changed || of_hero <= health)) {
        health = of_hero;
        member.health = health == most ? std::nullopt : std::optional(health);
    } else if (member_changed) {
        // The hero leads the party on the map, and so gets up while anyone stands.
        const auto stands = [](const Member& other) { return other.health.value_or(1) > 0; };
        if (health == 0 && std::ranges::any_of(members, stands)) member.health = health = 1;
        copy_to_hero(entity, hero, health, most);
    }
    last = SharedHealth::Agreed{hero, health, most};
}

void agree_all(Scene& scene) {
    scene.each<const Player, combat::Health>([&](Entity& entity, const Player& player, combat::Health& health) {
        if (const auto* hero = entity.find<flow::Hero>(); hero != nullptr && !hero->restored) return;
        if (player.index >= 0 && player.index < std::ssize(scene.session<Party>().members))
            agree(entity, health, static_cast<std::size_t>(player.index));
    });
}

/// Another player's member waits for its own hero.
void rest_party(Scene& scene, EntityId revived) {
    std::vector<Member>& members = scene.session<Party>().members;
    for (std::size_t place = 0; place < members.size(); ++place) {
        const Entity* hero = hero_of(scene, place);
        if (hero == nullptr || hero->id() == revived) members[place].health = members[place].mana = std::nullopt;
    }
}

} // namespace

const Entity* hero_of(const Scene& scene, std::size_t member) {
    for (auto [entity, player, health] : scene.query<const Player, const combat::Health>()) {
        if (std::cmp_equal(player.index, member)) return &entity;
    }
    return nullptr;
}

void SharedHealth::Agreed::visit(IVisitor& v) {
    v.field("hero", hero);
    v.field("member", member);
    v.field("most", most);
}

void SharedHealth::visit(IVisitor& v) {
    v.field("players", players);
}

void SharedHealthSystem::init(Scene& scene) {
    scene.on<combat::Revived>([&scene](const combat::Revived& revived) {
        if (scene.find<Player>(revived.entity) != nullptr) rest_party(scene, revived.entity);
    });
}

void SharedHealthSystem::gather(Scene& scene) {
    agree_all(scene);
}

void SharedHealthSystem::lifespan(Scene& scene) {
    agree_all(scene);
}

} // namespace septet::rpg
