#include <septet/flow/save_point.hpp>

#include <septet/combat/dying.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/engine/space/dimensions.hpp>
#include <septet/feedback/cues.hpp>
#include <septet/flow/saving.hpp>
#include <septet/maps/load.hpp>
#include <septet/props/usable.hpp>

namespace septet::flow {
namespace {

/// Scene component.
struct LastRest {
    std::optional<std::uint64_t> frame;
};

/// Of players who rest in one step, the first lights the checkpoint and saves for all.
void rest(Entity& checkpoint, const Entity& user) {
    Scene& scene = checkpoint.scene();
    scene.emit(Rested{user.id(), checkpoint.id()});
    if (std::exchange(scene.singleton<LastRest>().frame, scene.frame()) == scene.frame()) return;
    scene.each<SavePoint>([&](Entity& entity, SavePoint& other) { other.lit = &entity == &checkpoint; });
    scene.each<Player>([&](Entity& player, Player&) {
        auto* mortal = player.find<combat::Mortal>();
        const bool respawns = mortal != nullptr && mortal->then == combat::AfterDeath::respawn;
        if (respawns) mortal->respawn_at = user.position;
        // One who is about to respawn must not be revived where it died, which may be in spikes.
        if (!respawns || !player.has<combat::Dying>()) combat::revive(player);
    });
    auto& whereabouts = scene.session<maps::Whereabouts>();
    whereabouts.spawn.clear();
    whereabouts.position = glm::vec2(user.position);
    whereabouts.z = dimensions_of(scene) == Dimensions::three ? user.position.z : 0;
    save_and_tell(scene);
}

} // namespace

void SavePoint::visit(IVisitor& v) {
    v.field("lit", lit);
}

void SavePointSystem::init(Scene& scene) {
    feedback::cue_on(scene, &Rested::save_point, "checkpoint");
    scene.on<props::Used>([&scene](const props::Used& used) {
        const Entity* user = scene.find(used.user);
        if (user != nullptr && scene.find<SavePoint>(used.thing) != nullptr) rest(*scene.find(used.thing), *user);
    });
}

void SavePointSystem::interact(Scene& scene) {
    scene.each<const SavePoint, AnimationRequest>([](Entity&, const SavePoint& checkpoint, AnimationRequest& request) {
        request.ask(checkpoint.lit ? "on" : "off");
    });
}

void SavePointBundle::register_components(Scene& scene) {
    scene.register_component<SavePoint>("SavePoint");
    auto& commands = scene.singleton<Commands>();
    commands.add_event<Rested>("rested", "user", "save_point");
}

void SavePointBundle::add_systems(Scene& scene) {
    scene.add_system<SavePointSystem>();
}

} // namespace septet::flow
