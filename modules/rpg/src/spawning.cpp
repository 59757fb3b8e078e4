#include "cells.hpp"
#include "lookup.hpp"
#include "roster.hpp"

#include <septet/engine/view/camera2d.hpp>
#include <septet/rpg/presentation.hpp>

#include <algorithm>

namespace septet::rpg {
namespace {

constexpr int line_length = 3; ///< Fighters in a line, before another starts behind it.

glm::ivec2 end_of_line(const Scene& scene, Side side) {
    glm::ivec2 cell(static_cast<int>(side), 0);
    for (bool taken = true; taken; cell.y += taken ? 1 : 0) {
        taken = false;
        each_fighter(scene, [&](const Entity&, const Fighter& other) { taken = taken || other.cell == cell; });
    }
    return cell;
}

/// The party is on the right, and in 2D the lines slant inwards, clear of the menu.
glm::vec3 place_in_line(const Scene& scene, glm::ivec2 cell) {
    const float outwards = cell.x == static_cast<int>(Side::party) ? 1 : -1;
    const glm::vec2 place(cell.y / line_length, cell.y % line_length - 1);
    if (scene.singleton<Presentation>().in_3d) {
        return {outwards * (2.5F + place.x * 1.5F + place.y * 0.4F), 0, place.y * 1.5F};
    }
    const Rect view = scene.singleton<Camera2D>().view(scene.singleton<Screen>());
    const glm::vec2 share(0.5F + outwards * (0.16F + place.x * 0.12F - place.y * 0.07F), 0.5F + place.y * 0.11F);
    return {glm::floor(view.position + view.size * share), 0};
}

void check_place(const Scene& scene, const Member& who, std::optional<glm::ivec2> cell) {
    const auto& grid = scene.singleton<Grid>();
    const auto refuse = [&](const std::string& cause) {
        throw Error(fmt::format("cannot spawn the fighter \"{}\": {}", who.character, cause));
    };
    if (!cell) {
        if (!grid.empty()) refuse("on a grid it needs a cell");
        return;
    }
    if (grid.empty()) refuse("it has a cell, but the scene has no rpg::Grid yet");
    if (!grid.contains(*cell)) refuse(cell_name(*cell) + " is outside the grid");
    if (grid.at(*cell).solid) refuse(cell_name(*cell) + " is solid");
    if (standing_in(scene, *cell) != nullptr) refuse(cell_name(*cell) + " is taken");
}

} // namespace

void check_member(const Scene& scene, const Member& who) {
    entry(rules_of(scene).characters, who.character, "character");
    for (const std::string& name : who.equipment) require_worn(rules_of(scene), name);
    if (who.level < 1 || who.level > max_level) {
        throw Error(fmt::format("cannot spawn the fighter \"{}\": its level is {}, and not from 1 to {}", who.character,
                                who.level, max_level));
    }
}

Entity& spawn_fighter(Scene& scene, const Member& who, Side side, std::optional<glm::ivec2> cell) {
    const Rules& rules = rules_of(scene);
    check_member(scene, who);
    check_place(scene, who, cell);
    const Character& character = entry(rules.characters, who.character, "character");
    const Stats most = stats_of(rules, who);
    Fighter fighter{.character = who.character,
                    .name = who.name.empty() ? character.title : who.name,
                    .level = who.level,
                    .equipment = who.equipment,
                    .health = std::clamp(who.health.value_or(most.health), 0, most.health),
                    .mana = std::clamp(who.mana.value_or(most.mana), 0, most.mana),
                    .side = side,
                    .player = side == Side::party ? std::optional(0) : std::nullopt,
                    .cell = cell ? *cell : end_of_line(scene, side)};

    const glm::vec3 position = cell ? scene.singleton<Grid>().position_of(*cell) : place_in_line(scene, fighter.cell);
    Entity* entity = character.prefab.empty() ? &scene.spawn(position) : scene.spawn_prefab(character.prefab, position);
    if (entity == nullptr) {
        throw Error(
            fmt::format(R"(cannot spawn the fighter "{}": its prefab "{}" declined)", who.character, character.prefab));
    }
    if (character.prefab.empty()) entity->add<Token>();
    if (entity->name().empty()) entity->set_name(fighter.name);
    entity->set(std::move(fighter));
    std::vector<EntityId>& fighters = scene.singleton<Battle>().fighters;
    std::erase_if(fighters, [&](EntityId id) { return scene.find(id) == nullptr; });
    fighters.push_back(entity->id());
    return *entity;
}

void spawn_party(Scene& scene, const std::vector<glm::ivec2>& cells) {
    const std::vector<Member> members = party_of(scene).members;
    if (members.empty()) throw Error("rpg::spawn_party: the session's rpg::Party has no members");
    const std::size_t count = cells.empty() ? members.size() : std::min(members.size(), cells.size());
    const auto cell_of = [&](std::size_t i) { return cells.empty() ? std::nullopt : std::optional(cells[i]); };
    for (std::size_t i = 0; i < count; ++i) {
        check_member(scene, members[i]);
        check_place(scene, members[i], cell_of(i));
    }
    for (std::size_t i = 0; i < count; ++i) {
        spawn_fighter(scene, members[i], Side::party, cell_of(i)).get<Fighter>().member = static_cast<int>(i);
    }
}

} // namespace septet::rpg
