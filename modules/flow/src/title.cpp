#include <septet/flow/title.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/levels/start_place.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/engine/saves/saves.hpp>
#include <septet/engine/states/online.hpp>
#include <septet/flow/saving.hpp>
#include <septet/story/dialogue.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/ui_bundle.hpp>

#include "parts.hpp"

#include <algorithm>

namespace septet::flow {
namespace {

/// `--map` and `--spawn` are for getting into the game quickly, so there is no fade then.
StateHandle enter_game(Scene& scene, const StateSetup& game, const Fade& fade) {
    return scene.states().push(game, scene.session<StartPlace>().wanted() ? Fade{} : fade);
}

Routine play_anew(Scene& scene, const StateSetup& game, const Fade& fade) {
    auto& slots = scene.session<SaveSlots>();
    if (slots.names.size() == 1) slots.current = slots.names.front();
    if (!slots.names.empty() && !scene.session<StartPlace>().wanted()) {
        const std::string slot = co_await choose_slot(scene, SlotUse::new_game);
        if (slot.empty()) co_return;
        slots.current = slot;
    }
    new_game(scene);
    StateHandle playing = enter_game(scene, game, fade);
    co_await playing;
}

/// What is wrong with the save, or nothing if it has been loaded.
std::string load_trouble(Scene& scene, const std::string& slot) {
    try {
        return load_game(scene, slot) ? "" : "There is no saved game.";
    } catch (const Error& error) {
        return ui::translate(scene, "The saved game cannot be read.") + "\n" + without_markup(error.what());
    }
}

Routine play_on(Scene& scene, const StateSetup& game, const Fade& fade) {
    const std::string slot = co_await choose_slot(scene, SlotUse::load);
    if (slot.empty()) co_return;
    if (const std::string trouble = load_trouble(scene, slot); !trouble.empty()) {
        co_await story::say(scene, "", trouble);
        co_return;
    }
    scene.session<SaveSlots>().current = slot;
    StateHandle playing = enter_game(scene, game, fade);
    co_await playing;
}

bool has_save(const Scene& scene) {
    const std::vector<std::string>& slots = scene.session<SaveSlots>().names;
    return !slots.empty() && std::ranges::find_first_of(slots, saved_games(scene)) != slots.end();
}

Entry continue_entry(StateSetup game, const Fade& fade) {
    return {.label = "Continue",
            .run = [game = std::move(game), fade](Scene& screen, Scene&) { return play_on(screen, game, fade); },
            .closes = true,
            .enabled = has_save};
}

void add_title_picture(Scene& scene, const std::string& file) {
    const auto draw = [picture = scene.assets().load<Texture>(file)](const Scene&, RenderContext& context) {
        const glm::vec2 screen = context.screen().size;
        const glm::vec2 size = picture->size();
        const float scale = glm::max(screen.x / size.x, screen.y / size.y);
        context.draw({.texture = &*picture, .position = screen * 0.5F, .size = size * scale, .pivot = {0.5F, 0.5F}},
                     {.layer = layers::background, .space = Space::screen});
    };
    scene.add_system("TitlePicture", Pass::render, draw);
}

MenuScreen title_menu(const Title& title) {
    MenuScreen screen{.menu = title.menu,
                      .lines = title.lines,
                      .heading = title.name,
                      .heading_scale = title.name_scale,
                      .live = true};
    if (title.game) {
        screen.entries.push_back(play_entry(title.save_slots.empty() ? "Play" : "New game", title.game, title.fade));
        if (!title.save_slots.empty()) screen.entries.push_back(continue_entry(title.game, title.fade));
    }
    screen.entries.insert(screen.entries.end(), title.entries.begin(), title.entries.end());
    if (screen.entries.empty()) throw Error("a title needs a `game`, or entries that start one");
    screen.entries.push_back(options_entry());
    return screen;
}

} // namespace

Entry play_entry(std::string label, StateSetup game, const Fade& fade) {
    return {.label = std::move(label),
            .run = [game = std::move(game), fade](Scene& screen, Scene&) { return play_anew(screen, game, fade); },
            .closes = true};
}

Routine title_screen(Scene& scene, Title title) {
    scene.add_bundle<ui::UiBundle>();
    scene.session<SaveSlots>() = {title.save_slots};
    if (!title.picture.empty()) add_title_picture(scene, title.picture);
    bool quits = false;
    MenuScreen screen = title_menu(title);
    if (screen.menu.margin == ui::Menu{}.margin) screen.menu.margin *= ui::unit_of(scene);
    screen.entries.push_back(action_entry("Quit", [&quits](Scene&) { quits = true; }));

    // With save slots, the players of a match have yet to choose between a new game and the host's.
    const bool match_begins = online_players(scene) > 0 && scene.states().frame() <= 1 && title.save_slots.empty();
    if (const Entry& first = screen.entries.front();
        (scene.session<StartPlace>().wanted() || match_begins) && first.run) {
        co_await first.run(scene, scene);
    }
    // A game plays music of its own and may save, so the menu is opened anew after each.
    while (!quits) {
        if (!title.music.empty()) {
            scene.audio().play_music(
                {.sound = scene.assets().load<Sound>(title.music), .volume = title.music_volume, .fade_seconds = 0.4F});
        }
        screen.menu.selected = title.game && has_save(scene) ? 1 : title.menu.selected;
        Routine shown = show_screen(scene, screen);
        co_await shown;
    }
    scene.states().pop(title.fade);
}

void show_title(Scene& scene, Title title) {
    scene.add_bundle<ui::UiBundle>();
    scene.start([&scene, title = std::move(title)] { return title_screen(scene, title); });
}

StateSetup with_title(Title title) {
    return [title = std::move(title)](Scene& scene) { show_title(scene, title); };
}

} // namespace septet::flow
