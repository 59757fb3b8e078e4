#include "duel.hpp"
#include "field.hpp"
#include "sparks.hpp"
#include "staging.hpp"

#include <septet/polygon.hpp>
#include <septet/rpg.hpp>

#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace duel {
using namespace septet;
namespace {

constexpr Shot::Orbit battle_view{.focus = {0, -0.1F, 0.2F}, .yaw = 0.42F, .pitch = 0.66F, .distance = 22};
constexpr Shot::Orbit title_view{.focus = {0, 1.3F, 0}, .yaw = 0.1F, .pitch = 0.27F, .distance = 25};
constexpr Fade between_screens{.seconds = 0.6F};

ui::Menu bottom_menu() {
    return {.anchor = ui::Anchor::bottom, .margin = {0, 10}, .cancellable = false};
}

void play_music(Scene& scene, const std::string& name, bool loop = true) {
    scene.audio().play_music(
        {.sound = scene.assets().load<Sound>("music/" + name + ".ogg"), .fade_seconds = 0.3F, .loop = loop});
}

void favour_high_ground(const Entity& user, const rpg::Skill& skill, const Entity& target, rpg::Forecast& forecast) {
    const auto& grid = user.scene().singleton<rpg::Grid>();
    const auto height = [&](const Entity& fighter) { return grid.at(fighter.get<rpg::Fighter>().cell).height; };
    if (skill.kind == rpg::SkillKind::physical && height(user) > height(target)) forecast.health += forecast.health / 4;
}

void set_theme(Scene& scene) {
    scene.singleton<Screen>() = {.size = {480, 270}, .scaling = Scaling::fit};
    auto& theme = scene.session<ui::Theme>();
    theme.fill = Color::rgb(0x1c1a36, 228);
    theme.move_sound.sound = scene.assets().load<Sound>("sounds/select.wav");
    theme.confirm_sound.sound = scene.assets().load<Sound>("sounds/confirm.wav");
    theme.cancel_sound.sound = scene.assets().load<Sound>("sounds/cancel.wav");
    scene.session<ui::OptionsLayout>().actions = {"up", "down", "left", "right", "pause"};
}

/// The island, with both sides ready on it.
void set_stage(Scene& scene) {
    scene.add_bundle<polygon::PolygonBundle>();
    scene.add_bundle<rpg::RpgBundle>("rules.json");
    scene.remove_system<rpg::GridSystem>();
    scene.remove_system<rpg::BattleCueSystem>(); // the actors and spells time their own sounds
    scene.singleton<rpg::Presentation>() = {.in_3d = true, .walk_speed = 3.6F, .turns_shown = 8};
    scene.singleton<rpg::Formula>().adjust = favour_high_ground;
    scene.add_system<ActorSystem>();
    scene.add_system<SpellSystem>();
    scene.add_system<ShotSystem>();
    scene.add_system<HeadingSystem>();
    add_figures(scene);

    set_theme(scene);

    const Asset<Field> field = scene.assets().load<Field>("field.json");
    add_island(scene, *field);
    add_evening(scene);
    scene.add_system<MarkerSystem>();

    scene.session<props::Inventory>().counts = {{"potion", 2}, {"ember", 1}};
    scene.session<rpg::Party>().members = {{.character = "knight", .equipment = {"longsword", "shield"}},
                                           {.character = "archer", .equipment = {"yew_bow"}},
                                           {.character = "mage", .equipment = {"ash_staff"}}};
    rpg::spawn_party(scene, field->party);
    for (const Field::Monster& monster : field->monsters) {
        rpg::spawn_fighter(scene, {monster.character}, rpg::Side::enemies, monster.cell);
    }
    for (const EntityId id : scene.singleton<rpg::Battle>().fighters) {
        const bool hero = scene.find<rpg::Fighter>(id)->side == rpg::Side::party;
        scene.find(id)->set(Orientation::facing({hero ? 1 : -1, 0, hero ? 0.3F : 0.9F}));
    }
}

/// The camera closes in on those of the winners who stand, and they turn to it.
void show_winners(Scene& scene, rpg::Side winners) {
    polygon::Bounds group;
    const glm::quat to_camera = Orientation::turned(0.2F).rotation;
    scene.each<const rpg::Fighter>([&](Entity& actor, const rpg::Fighter& fighter) {
        if (fighter.health <= 0 || fighter.side != winners) return;
        group.add(actor.position);
        tween(
            actor,
            [&actor, to_camera, from = actor.get<Orientation>().rotation](float progress) {
                actor.get<Orientation>().rotation = glm::slerp(from, to_camera, progress);
                return true;
            },
            0.5F);
    });
    scene.singleton<Shot>().wanted = {group.center() + glm::vec3(0, 1.5F, 0), 0.2F, 0.42F,
                                      13 + glm::length(group.size())};
    if (winners != rpg::Side::party) return;
    const polygon::ParticleStyle3D gold{.color = Color::rgb(0xffd75e),
                                        .size = 0.16F,
                                        .seconds = 3,
                                        .speed = 0,
                                        .area = {10, 2, 6},
                                        .gravity = {0, -1.2F, 0}};
    scene.spawn(group.center() + glm::vec3(0, 4, 0)).add<polygon::Emitter3D>({sparks(gold), 40});
}

Routine fight(Scene& scene) {
    scene.singleton<rpg::Banner>() = {"Fell the {accent}Bone King{} and his guard!", 2.5F};
    rpg::hold(scene, scene.start([]() -> Routine { co_await delay(1.2F); }));
    const rpg::Outcome outcome = co_await rpg::battle(scene);

    const bool won = outcome == rpg::Outcome::won;
    if (won) scene.session<Flags>().set("won");
    play_music(scene, won ? "victory" : "defeat", false);
    show_winners(scene, won ? rpg::Side::party : rpg::Side::enemies);
    const std::string turns = std::to_string(scene.singleton<rpg::Battle>().turn);
    scene.singleton<Heading>() = won ? Heading{"VICTORY", "The sky shrine is free again, after " + turns + " turns."}
                                     : Heading{"DEFEAT", "The Bone King keeps his shrine.", Color::rgb(0xff5a68)};
    co_await delay(1.5F);
    Routine ending =
        flow::show_screen(scene, {.menu = bottom_menu(),
                                  .entries = {flow::replace_entry("Fight again", battlefield, between_screens),
                                              flow::replace_entry("Title", title_screen, between_screens)},
                                  .live = true});
    co_await ending;
}

} // namespace

void title_screen(Scene& scene) {
    set_stage(scene);
    scene.singleton<Shot>() = {.wanted = title_view, .now = title_view};
    scene.add_system("Drift", Pass::controller, [](Scene& in) {
        in.singleton<Shot>().wanted.yaw = title_view.yaw + 0.4F * static_cast<float>(std::sin(in.time() * 0.2));
    });
    scene.singleton<Heading>() = {"DUEL", "at the sky shrine"};
    play_music(scene, "title");
    flow::show_title(scene,
                     {.entries = {flow::replace_entry("Fight", battlefield, between_screens)}, .menu = bottom_menu()});
}

void battlefield(Scene& scene) {
    set_stage(scene);
    scene.singleton<Shot>() = {.wanted = battle_view, .now = title_view};
    play_music(scene, "battle");
    const auto give_up = [](Scene& game) { game.singleton<rpg::Battle>().outcome = rpg::Outcome::lost; };
    scene.singleton<flow::PauseMenu>().entries = {flow::resume_entry(), flow::options_entry(),
                                                  flow::action_entry("Give up", give_up)};
    scene.start([&scene] { return fight(scene); });
    scene.on<rpg::BattleEnded>([&scene](const rpg::BattleEnded&) { scene.enable_system<flow::PauseSystem>(false); });
}

} // namespace duel
