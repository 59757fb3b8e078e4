#include "clay.hpp"
#include "sparks.hpp"
#include "staging.hpp"

#include <septet/polygon.hpp>
#include <septet/rpg.hpp>

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace duel {
using namespace septet;
namespace {

constexpr int fallen_priority = 200; ///< Above a clip that plays once.
constexpr std::uint64_t frames_a_wisp = 9;
constexpr std::uint64_t frames_a_footfall = 14;

/// It hovers over his skull.
void add_crown(Entity& king) {
    const auto model = [] {
        const Color gold = Color::rgb(0xffc83c);
        Clay clay;
        clay.prism({{}, 0.12F, 0.24F, 0.27F, 6, gold});
        for (const float sixths : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F, 5.0F}) {
            const glm::vec3 out = Orientation::turned(sixths * glm::pi<float>() / 3).front();
            clay.prism(
                {out * 0.2F + glm::vec3(0, 0.1F, 0), 0.22F, 0.09F, 0, 4, gold, 0, glm::vec2(out.x, out.z) * 0.09F});
        }
        return clay.model();
    };
    Scene& scene = king.scene();
    Entity& crown = scene.spawn(king.position + glm::vec3(0, 2.2F, 0));
    crown.add<polygon::Visual>({.model = scene.assets().make<polygon::Model>("the crown", model)});
    crown.add<polygon::Material>({.emissive = Color::rgb(0x6a4400)});
    crown.set_parent(&king);
}

void flinch(Entity& actor, const rpg::Effect& effect) {
    Scene& scene = actor.scene();
    if (effect.missed) {
        play(scene, "miss");
        tween(
            actor,
            [&actor](float progress) {
                actor.get<polygon::Visual>().offset.z = -1.4F * progress * (1 - progress);
                return true;
            },
            0.35F, Ease::out_quad);
    }
    if (effect.health >= 0) return;
    play(scene, effect.critical ? "critical" : "hit");
    actor.get<polygon::Animator3D>().play_once("hurt");
    actor.get<polygon::Visual>().flash = colors::white;
    tween(actor, &polygon::Visual::flash, colors::white.faded(0), 0.3F);
    float& shake = scene.singleton<Shot>().shake;
    shake = std::max(shake, effect.critical ? 0.2F : 0.07F);
}

/// A hero lies where it fell, to be raised. A monster goes up in smoke.
Routine fall(Entity& actor) {
    co_await delay(0.2F);
    play(actor.scene(), "fall");
    if (Entity* worn = actor.first_child()) {
        tween(*worn, &Entity::position, actor.position + actor.get<Orientation>().front() * 0.6F, 0.7F,
              Ease::out_bounce);
    }
    co_await delay(0.75F);
    if (actor.get<rpg::Fighter>().side == rpg::Side::party) co_return;
    play(actor.scene(), "vanish");
    polygon::burst_3d(
        actor.scene(), actor.position + glm::vec3(0, 0.3F, 0), 30,
        sparks({.color = Color::rgb(0x9a5cff), .size = 0.45F, .seconds = 1.1F, .speed = 1.6F, .gravity = {0, 3, 0}}));
    co_await tween(actor, &polygon::Visual::size, glm::vec3(0.01F), 0.3F, Ease::in_quad);
    actor.terminate();
}

std::optional<Color> outline_of(const Entity& actor) {
    const Scene& scene = actor.scene();
    const std::vector<EntityId>& targets = scene.singleton<rpg::Selection>().targets;
    if (std::ranges::find(targets, actor.id()) != targets.end()) return colors::white;
    if (scene.singleton<rpg::Battle>().active != actor.id()) return std::nullopt;
    return actor.get<rpg::Fighter>().side == rpg::Side::party ? Color::rgb(0xffe066) : Color::rgb(0xff5545);
}

void show_statuses(Entity& actor, const rpg::Fighter& fighter) {
    Scene& scene = actor.scene();
    for (const auto& [name, status] : rpg::rules_of(scene).statuses) {
        if (!fighter.statuses.contains(name)) continue;
        polygon::burst_3d(scene, actor.position + glm::vec3(0, 0.6F, 0), 1,
                          sparks({.color = status.color,
                                  .size = 0.22F,
                                  .seconds = 1.2F,
                                  .speed = 0,
                                  .area = glm::vec3(0.8F),
                                  .gravity = {0, 1.2F, 0}}));
    }
}

} // namespace

void add_figures(Scene& scene) {
    load_prefabs(scene, "prefabs.json");
    scene.prefabs().extend("king", add_crown);
}

void ActorSystem::init(Scene& scene) {
    scene.on<rpg::TurnStarted>([&scene](const rpg::TurnStarted& turn) {
        const auto* fighter = scene.find<rpg::Fighter>(turn.fighter);
        if (fighter != nullptr && fighter->player) play(scene, "turn");
    });
    scene.on<rpg::Effect>([&scene](const rpg::Effect& effect) {
        if (Entity* actor = scene.find(effect.target)) flinch(*actor, effect);
    });
    scene.on<rpg::Fell>([&scene](const rpg::Fell& fell) {
        if (Entity* actor = scene.find(fell.fighter)) rpg::hold(scene, actor->start([actor] { return fall(*actor); }));
    });
}

void ActorSystem::controller(Scene& scene) {
    const std::optional<rpg::Outcome> outcome = scene.singleton<rpg::Battle>().outcome;
    scene.each<const rpg::Fighter, AnimationRequest>(
        [&](Entity& actor, const rpg::Fighter& fighter, AnimationRequest& request) {
            if (request.clip == "walk" && scene.frame() % frames_a_footfall == 0) play(scene, "step");
            if (fighter.health <= 0) request.ask("die", fallen_priority);
            if (outcome) request.ask("cheer");
            if (scene.frame() % frames_a_wisp == 0) show_statuses(actor, fighter);
            if (const std::optional<Color> color = outline_of(actor)) {
                actor.set<polygon::Outline>({.color = *color, .width = 2.5F, .through_walls = true});
            } else {
                actor.remove<polygon::Outline>();
            }
        });
}

} // namespace duel
