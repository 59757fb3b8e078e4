#include <septet/flow.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scripting/commands.hpp>

#include <algorithm>

namespace septet::flow {
namespace {

void join_group(Scene& scene, std::string_view group, std::initializer_list<std::string_view> systems) {
    for (const SystemInfo& system : scene.systems()) {
        if (system.group.empty() && std::ranges::find(systems, system.name) != systems.end()) {
            scene.schedule(system.name).group(group);
        }
    }
}

Task<int> choose_on_screen(Scene& scene, std::string heading, std::vector<std::string> lines,
                           Rest<std::string> choices) {
    if (choices.items.empty()) throw Error("show-screen needs at least one choice");
    MenuScreen screen{.lines = std::move(lines), .heading = std::move(heading)};
    screen.menu.cancellable = false;
    int chosen = 0;
    for (std::string& label : choices.items) {
        const auto index = static_cast<int>(screen.entries.size());
        screen.entries.push_back(action_entry(std::move(label), [&chosen, index](Scene&) { chosen = index; }));
    }
    Routine showing = show_screen(scene, std::move(screen));
    co_await showing;
    co_return chosen;
}

void add_flow_commands(Commands& commands) {
    /// (notice TEXT [SECONDS]): Shows a message at the bottom of the screen, by default for 2 seconds. The text may
    /// have markup.
    commands.add("notice", [](Scene& scene, std::string_view text, std::optional<float> seconds) {
        post_notice(scene, std::string(text), seconds.value_or(2));
    });
    /// (show-screen HEADING LINES CHOICE...): Stops the game and shows a screen, such as one for victory, with a
    /// heading, a list of lines of text and a menu. Gives the index of the choice, from 0.
    commands.add("show-screen", &choose_on_screen);
    /// (hero [INDEX]): Gives the entity of the player with that index, by default 0, or `nil` if there is no such
    /// player.
    commands.add("hero", [](Scene& scene, std::optional<int> index) {
        for (auto [entity, player] : scene.query<Player>()) {
            if (player.index == index.value_or(0)) return entity.id();
        }
        return EntityId{};
    });
    /// (save-game): Saves to the scene's save slot, and shows a notice that says whether it worked. It is an error in a
    /// game with no save slots, and does nothing while none of the title's slots has been chosen.
    commands.add("save-game", [](Scene& scene) {
        if (save_slot_of(scene).empty() && scene.session<SaveSlots>().names.empty()) {
            throw Error("there is no save slot: give the title one, or set MenuSettings.save_slot");
        }
        save_and_tell(scene);
    });
    /// (start-or-continue MAP): Loads the map that the players of a loaded game were last in, or in a new game, the
    /// file MAP.
    commands.add("start-or-continue", start_or_continue);
    commands.add_event<GameOver>("game-over");
}

} // namespace

// By name, since a scene has only some of them, and this module does not know Bullet's.
void add_pause_groups(Scene& scene) {
    join_group(scene, "enemies",
               {"AggroSystem", "WanderSystem", "PatrolSystem", "ChaseSystem", "ShooterSystem", "SpawnerSystem"});
    join_group(scene, "player",
               {"LifetimeSystem", "RouteSystem", "CrowdSystem", "BodySystem", "CharacterSystem", "Body3DSystem",
                "RigidBodySystem", "RecoilSystem", "ProjectileSystem", "HitboxSystem", "ExplosionSystem",
                "StatusSystem", "UseSystem", "OrbitSystem", "MagnetSystem", "PickupSystem", "PushSystem",
                "CarrySystem"});
}

void PauseGroupSystem::gather(Scene& scene) {
    if (!std::exchange(joined_, true)) add_pause_groups(scene);
}

void HeroBundle::register_components(Scene& scene) {
    scene.register_component<Hero>("Hero");
    scene.register_component<Progress>("Progress");
}

void HeroBundle::add_systems(Scene& scene) {
    scene.add_bundle<props::ItemsBundle>();
    scene.add_system<PauseGroupSystem>();
    scene.add_system<ProgressSystem>();
    scene.add_system<ItemEffectSystem>();
}

void FlowBundle::register_components(Scene& scene) {
    scene.register_component<MenuSettings>("MenuSettings");
    scene.register_component<Hud>("Hud");
    add_flow_commands(scene.singleton<Commands>());
}

void FlowBundle::add_systems(Scene& scene) {
    scene.add_bundle<ui::UiBundle>();
    scene.add_bundle<HeroBundle>();
    scene.add_system<PauseSystem>();
    scene.add_system<GameOverSystem>();
    scene.add_system<HudLayoutSystem>();
    scene.add_system<HudSystem>();
    scene.schedule<PauseSystem>().unscaled();
}

} // namespace septet::flow
