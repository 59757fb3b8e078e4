#include "arena.hpp"

namespace septet::survivors {
namespace {

std::string walled_map(glm::ivec2 cells) {
    std::string tiles;
    for (int y = 0; y < cells.y; ++y) {
        for (int x = 0; x < cells.x; ++x) tiles += x % (cells.x - 1) == 0 || y % (cells.y - 1) == 0 ? "1," : "0,";
    }
    tiles.pop_back();
    const std::string size = " width='" + std::to_string(cells.x) + "' height='" + std::to_string(cells.y) + "'";
    return "<map orientation='orthogonal' tilewidth='16' tileheight='16'" + size +
           "><tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='1' columns='0'><tile id='0'/>"
           "</tileset><layer name='walls'" +
           size + "><data encoding='csv'>" + tiles + "</data></layer><objectgroup><object id='1' type='player' x='" +
           std::to_string(cells.x * 8 + 8) + "' y='" + std::to_string(cells.y * 8 + 13) +
           "'><point/></object></objectgroup></map>";
}

Services arena_files(std::string_view fields, glm::ivec2 cells) {
    std::map<std::string, std::string> files{{"world.tmx", walled_map(cells)}};
    if (!fields.empty()) files["survivors.json"] = "{" + std::string(fields) + "}";
    return test::with_files(files);
}

} // namespace

Arena::Arena(std::string_view fields, glm::ivec2 cells) : states(arena_files(fields, cells)) {
    states.push([](Scene& game) {
        game.add_bundle<SurvivorsBundle>();
        maps::load(game, "world.tmx");
    });
    wait(1);
}

void Arena::wait(int frames) {
    for (int i = 0; i < frames; ++i) states.step();
}

void Arena::tap(std::string_view action) {
    states.services().input->press(action);
    wait(1);
    states.services().input->release(action);
    wait(2);
}

Entity& Arena::dummy(glm::vec2 offset) const {
    Entity& entity = *scene().spawn_prefab("enemy", hero().position + glm::vec3(offset, 0));
    entity.set<Hunter>({});
    entity.set<Mover>({0});
    entity.set<combat::Health>({100});
    entity.set<combat::Defense>({.knockback = 0});
    return entity;
}

void Arena::fill(const IntRect& cells, const Terrain& terrain) const {
    auto& grid = scene().singleton<TileGrid>();
    const IntRect placed{grid.cell_at(hero().position) + cells.position, cells.size};
    for (int y = placed.position.y; y < placed.end().y; ++y) {
        for (int x = placed.position.x; x < placed.end().x; ++x) grid.set({x, y}, terrain);
    }
}

void Arena::fire_once(const Weapon& weapon) {
    scene().singleton<Rules>().weapons["tried"] = weapon;
    hero().get<Arsenal>().weapons = {{"tried"}};
    wait(1);
    hero().get<Arsenal>().weapons.clear();
    wait(static_cast<int>(weapon.stats.seconds * 60) + 30);
    CHECK(scene().count<combat::Hitbox>() == 0);
}

} // namespace septet::survivors
