#include <septet/rollback/rewind.hpp>

#include "history.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/scripting/commands.hpp>

#include <fmt/format.h>

namespace septet::rollback {

void Rewind::visit(IVisitor& v) {
    v.field("seconds", seconds, {.min = 0, .max = max_seconds});
    v.field("action", action);
    v.field("speed", speed, {.min = 0});
    v.field("kept", kept);
    v.field("active", active);
}

void rewind(Scene& scene, float seconds) {
    if (!(seconds >= 0)) throw Error(fmt::format("a game cannot rewind by {} seconds", seconds));
    if (scene.find_system<RewindSystem>() == nullptr) throw Error("to rewind, add rollback::RewindBundle to the scene");
    if (detail::arena_of(&scene) == nullptr)
        scene.warn_once("only a game that septet::run or a Playtest plays can rewind");
    scene.session<RewindRequest>().steps_back = scene.frames_in(seconds);
}

float rewindable_seconds(const Scene& scene) {
    return static_cast<float>(scene.session<RewindRequest>().steps_available) * scene.services().dt;
}

void forget_past(Scene& scene) {
    scene.session<RewindRequest>().forget = true;
}

void RewindSystem::gather(Scene& scene) {
    auto& settings = scene.singleton<Rewind>();
    settings.active = false;
    if (!(settings.seconds >= 0 && settings.seconds <= Rewind::max_seconds))
        throw Error(fmt::format("Rewind: seconds is from 0 to {}, not {}", Rewind::max_seconds, settings.seconds));
    auto& request = scene.session<RewindRequest>();
    request.scene = &scene;
    request.steps_kept = scene.frames_in(settings.seconds);
    if (scene.frame() == 0) request.steps_available = 0;
    for (int player = 0; player < max_players && !settings.action.empty(); ++player) {
        const bool has_action = player == 0 || scene.input().bindings(player).actions.contains(settings.action);
        if (has_action && scene.input().held(settings.action, player))
            rewind(scene, settings.speed * scene.services().dt);
    }
}

void RewindBundle::register_components(Scene& scene) {
    scene.register_component<Rewind>("Rewind");
}

void RewindBundle::add_systems(Scene& scene) {
    if (!scene.input().bindings().actions.contains("rewind"))
        scene.input().bind("rewind", {.keys = {Key::r}, .pad = {PadButton::left_shoulder}});
    scene.add_system<RewindSystem>();
    scene.schedule<RewindSystem>().unscaled();

    auto& commands = scene.singleton<Commands>();
    /// (rewind! SECONDS): At the end of this step, takes the whole game back by SECONDS, or as far as the past is kept.
    commands.add("rewind!", rewind);
    /// (rewindable-seconds): Gives how many seconds `rewind!` can go back now.
    commands.add("rewindable-seconds", [](Scene& in) { return rewindable_seconds(in); });
    /// (forget-past!): Makes the end of this step the earliest moment that a rewind can reach, as at a checkpoint.
    commands.add("forget-past!", forget_past);
    commands.add_event<Rewound>("rewound", "seconds");
}

} // namespace septet::rollback
