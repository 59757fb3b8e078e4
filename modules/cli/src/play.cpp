#include "commands.hpp"
#include "kits.hpp"

#include <septet/app/run.hpp>
#include <septet/platformer.hpp>
#include <septet/survivors/mover.hpp>
#include <septet/topdown/walker.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace septet::cli {
namespace {

/// The kits are drawn and tuned for tiles of 16 pixels. On larger ones a jump would clear nothing.
float enlargement(const Scene& scene) {
    return std::max(1.0F, scene.singleton<TileGrid>().cell_size().y / 16);
}

void enlarge_character(Entity& entity) {
    const float by = enlargement(entity.scene());
    if (by == 1) return;
    const auto enlarge = [&]<class T>(T* component, auto... fields) {
        if (component != nullptr) ((component->*fields *= by), ...);
    };
    using namespace platformer;
    if (entity.has<pixel::Sprite>()) entity.set<Scale>({glm::vec3(by)});
    // A map's own tile is already as large as it is meant to be, and so is the collider of an enemy drawn with it.
    if (entity.has<pixel::Sprite>() || entity.has<Player>())
        enlarge(entity.find<motion::Collider>(), &motion::Collider::size);
    if (auto* collector = entity.find<props::Collector>())
        collector->area = {collector->area.position * by, collector->area.size * by};
    enlarge(entity.find<motion::Body>(), &motion::Body::corner_nudge);
    enlarge(entity.find<topdown::Walker>(), &topdown::Walker::speed, &topdown::Walker::acceleration);
    enlarge(entity.find<survivors::Mover>(), &survivors::Mover::speed);
    enlarge(entity.find<props::Magnet>(), &props::Magnet::radius);
    enlarge(entity.find<Runner>(), &Runner::speed, &Runner::acceleration, &Runner::braking);
    enlarge(entity.find<Jumper>(), &Jumper::height);
    enlarge(entity.find<Climber>(), &Climber::speed);
    enlarge(entity.find<Stomper>(), &Stomper::bounce, &Stomper::held_bounce);
}

void fit_to_tiles(Scene& scene) {
    for (const char* prefab : {"player", "enemy"}) scene.prefabs().extend(prefab, &enlarge_character);
    scene.on<maps::MapLoaded>([&scene, usual = scene.singleton<motion::MotionSettings>()](const maps::MapLoaded&) {
        const float by = enlargement(scene);
        scene.singleton<Camera2D>().zoom = 1 / by;
        scene.singleton<motion::MotionSettings>().gravity = usual.gravity * by;
        scene.singleton<motion::MotionSettings>().max_fall_speed = usual.max_fall_speed * by;
    });
}

void load_with_players(Scene& scene, const std::string& file, const maps::Entrance& entrance) {
    const maps::LoadedMap& map = maps::load(scene, file, entrance);
    const auto players = std::ranges::count(map.objects, "player", &maps::MapObject::type);
    if (players == 0 && entrance.spawn.empty()) {
        if (is_3d_level(file)) throw Error(map.name + ": no player; add one, or name a node to start on with --spawn");
        throw Error(fmt::format(
            "{}: no player; add an object whose class is \"player\" (in LDtk, an entity named Player), or name an "
            "object to start on with --spawn",
            map.name));
    }
    if (players > 1) scene.input().split_keyboard();
}

} // namespace

int play(int argc, char** argv) {
    std::string file;
    std::string kit;
    std::vector<std::string> all_kits = kit_names();
    for (const std::string& name : kit_names_3d()) all_kits.push_back(name);
    maps::Entrance entrance;
    const AppOptions options{
        .title = "Septet play",
        .description = "Plays a Tiled or LDtk map, or a glTF level, that has walls and a player, with no code.",
        .arguments = {
            {"MAP", &file, "The map, world, project or .glb", true},
            {"--kit", &kit, "The kind of game; by default topdown, or for glTF first-person", false, all_kits},
            {"--level", &entrance.level, "One level of a project, or one map of a world"},
            {"--spawn", &entrance.spawn, "The name of an object to start on"}}};
    return run(argc, argv, options, [&](Scene& scene) {
        const std::vector<std::string> kits = is_3d_level(file) ? kit_names_3d() : kit_names();
        if (!kit.empty() && std::ranges::count(kits, kit) == 0)
            throw Error(fmt::format("--kit: {} is played with one of {}", file, fmt::join(kits, ", ")));
        add_kit(scene, kit.empty() ? kits.front() : kit);
        // The map may have been made for another game, whose properties mean other things.
        scene.singleton<LenientLoading>().report = [&scene](std::string_view mistake) {
            scene.warn_once(fmt::format("{} (left out)", mistake));
        };
        if (!is_3d_level(file)) fit_to_tiles(scene);
        load_with_players(scene, file, entrance);
    });
}

} // namespace septet::cli
