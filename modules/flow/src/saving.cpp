#include <septet/flow/saving.hpp>

#include <septet/engine/platform/filesystem.hpp>
#include <septet/engine/saves/saves.hpp>
#include <septet/flow/hud.hpp>
#include <septet/flow/screens.hpp>
#include <septet/maps/load.hpp>

#include "parts.hpp"

#include <algorithm>

namespace septet::flow {
namespace {

/// Gives what to tell the player.
std::string try_to_save(Scene& scene) {
    try {
        save_game(scene, save_slot_of(scene));
        return "Saved";
    } catch (const Error& error) {
        scene.warn(error.what());
        return "Could not save";
    }
}

/// `crypt` for `maps/crypt.tmx`.
std::string_view file_stem(std::string_view path) {
    path.remove_prefix(path.find_last_of('/') + 1);
    path.remove_suffix(path_extension(path).size());
    return path;
}

/// Where the slot's game was saved. It is loaded into a session of its own, which leaves the game's as it is.
std::string describe_save(const Scene& scene, const std::string& slot) {
    const Services& services = scene.services();
    Scene trial({.files = services.files, .saves = services.saves, .assets = services.assets, .warn = [](auto) {}});
    trial.session<SaveFormat>() = scene.session<SaveFormat>();
    try {
        load_game(trial, slot);
        const auto& place = trial.session<maps::Whereabouts>();
        if (place.file.empty()) return "Saved game";
        return without_markup(file_stem(place.level.empty() ? place.file : place.level));
    } catch (const Error&) {
        return "Unreadable";
    }
}

Task<bool> agrees_to_overwrite(Scene& scene) {
    ui::Menu menu{.title = "Overwrite this saved game?", .dim = true};
    for (const char* label : {"No", "Yes"}) menu.items.push_back({label});
    const int chosen = co_await ui::menu(scene, menu);
    co_return chosen == 1;
}

Routine save_from_menu(Scene& screen, Scene& game) {
    if (game.singleton<MenuSettings>().save_slot.empty()) {
        const std::string slot = co_await choose_slot(screen, SlotUse::save);
        if (slot.empty()) co_return;
        game.session<SaveSlots>().current = slot;
    }
    screen.singleton<ScreenNotice>().text = try_to_save(game);
}

} // namespace

void MenuSettings::visit(IVisitor& v) {
    v.field("save_slot", save_slot);
    v.field("ask_to_continue", ask_to_continue);
    v.field("game_over_seconds", game_over_seconds, {.min = 0});
}

const std::string& save_slot_of(const Scene& scene) {
    const std::string& own = scene.singleton<MenuSettings>().save_slot;
    return own.empty() ? scene.session<SaveSlots>().current : own;
}

Task<std::string> choose_slot(Scene& scene, SlotUse use) {
    const SaveSlots slots = scene.session<SaveSlots>();
    if (slots.names.empty()) co_return slots.current;

    const std::vector<std::string> saved = saved_games(scene);
    const auto is_used = [&](const std::string& slot) { return std::ranges::binary_search(saved, slot); };
    if (slots.names.size() == 1) {
        bool agreed = use != SlotUse::new_game || !is_used(slots.names.front());
        if (!agreed) agreed = co_await agrees_to_overwrite(scene);
        co_return agreed ? slots.names.front() : std::string();
    }
    ui::Menu menu{.title = use == SlotUse::new_game ? "New game" : (use == SlotUse::load ? "Continue" : "Save"),
                  .dim = true};
    for (const std::string& slot : slots.names) {
        menu.items.push_back(
            {slot, is_used(slot) || use != SlotUse::load, is_used(slot) ? describe_save(scene, slot) : "Empty"});
    }
    const auto likely = use == SlotUse::new_game ? std::ranges::find_if_not(slots.names, is_used)
                                                 : std::ranges::find(slots.names, slots.current);
    if (likely != slots.names.end() && (use != SlotUse::load || is_used(*likely))) {
        menu.selected = static_cast<int>(likely - slots.names.begin());
    }
    menu.items.push_back({"Back"});

    while (true) {
        const int chosen = co_await ui::menu(scene, menu);
        if (chosen == ui::cancelled || chosen == std::ssize(slots.names)) co_return std::string();
        const std::string& slot = slots.names[static_cast<std::size_t>(chosen)];
        if (use == SlotUse::load || !is_used(slot) || (use == SlotUse::save && slot == slots.current)) co_return slot;
        const bool agreed = co_await agrees_to_overwrite(scene);
        if (agreed) co_return slot;
    }
}

Entry save_entry(std::string label) {
    return {.label = std::move(label), .run = save_from_menu, .offered = [](const Scene& game) {
                return !save_slot_of(game).empty() || !game.session<SaveSlots>().names.empty();
            }};
}

void save_and_tell(Scene& scene) {
    if (!save_slot_of(scene).empty()) post_notice(scene, try_to_save(scene));
}

void start_or_continue(Scene& scene, std::string_view first_map) {
    if (!maps::resume(scene)) maps::load(scene, first_map);
}

} // namespace septet::flow
