#include "adventure.hpp"

namespace septet::topdown {
namespace {

std::string attribute(const std::string& name, const std::string& value) {
    return " " + name + "=\"" + value + "\"";
}

std::string attribute(const std::string& name, int value) {
    return attribute(name, std::to_string(value));
}

std::string properties_element(const Properties& properties) {
    std::string xml = "<properties>";
    for (const auto& [name, value] : properties) {
        const char* type =
            value == "true" || value == "false" ? "bool" : (parse_number<float>(value) ? "float" : "string");
        xml += "<property" + attribute("name", name) + attribute("type", type) + attribute("value", value) + "/>";
    }
    return xml + "</properties>";
}

} // namespace

std::string object(const std::string& type, glm::ivec2 cell, const Properties& properties, glm::ivec2 cells) {
    const bool point = cells == glm::ivec2(0);
    const glm::ivec2 at = cell * 16 + (point ? glm::ivec2(8, type == "player" ? 12 : 16) : glm::ivec2(0));
    const std::string size = point ? "" : attribute("width", cells.x * 16) + attribute("height", cells.y * 16);
    const int id = static_cast<int>(type.size()) * 10000 + cell.y * 100 + cell.x;
    return "<object" + attribute("id", id) + attribute("name", type) + attribute("type", type) + attribute("x", at.x) +
           attribute("y", at.y) + size + ">" + properties_element(properties) + (point ? "<point/>" : "") + "</object>";
}

std::string tmx(const std::vector<std::string>& rows, const std::string& objects, const Properties& properties) {
    const std::string symbols = "#~_o^";
    const std::array<Properties, 5> kinds{Properties{{"solid", "true"}}, Properties{{"surface", "water"}},
                                          Properties{{"surface", "ice"}}, Properties{{"surface", "pit"}},
                                          Properties{{"damage", "1"}}};
    const std::string size =
        attribute("width", static_cast<int>(rows[0].size())) + attribute("height", static_cast<int>(rows.size()));
    std::string xml =
        R"(<map orientation="orthogonal" tilewidth="16" tileheight="16")" + size + ">" +
        properties_element(properties) +
        R"(<tileset firstgid="1" name="terrain" tilewidth="16" tileheight="16" tilecount="5" columns="0">)";
    int id = 0;
    for (const Properties& kind : kinds)
        xml += "<tile" + attribute("id", id++) + ">" + properties_element(kind) + "</tile>";

    std::string cells;
    std::string players;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            cells += cells.empty() ? "" : ",";
            cells += std::to_string(symbols.find(rows[y][x]) + 1);
            if (rows[y][x] == 'P') players += object("player", {x, y});
        }
    }
    return xml + R"(</tileset><layer name="ground")" + size + R"(><data encoding="csv">)" + cells +
           R"(</data></layer><objectgroup name="walls"/><objectgroup>)" + players + objects + "</objectgroup></map>";
}

Adventure::Adventure(const Services& services, const std::function<void(Scene&)>& prepare) : states(services) {
    states.push([prepare](Scene& game) {
        game.add_bundle<TopDownBundle>();
        if (prepare) prepare(game);
        flow::start_or_continue(game, "world.tmx");
    });
    wait(1);
}

Entity& Adventure::hero(int index) const {
    for (auto [entity, player] : scene().query<Player>()) {
        if (player.index == index) return entity;
    }
    throw Error("no such player");
}

void Adventure::wait(int frames) {
    for (int i = 0; i < frames; ++i) states.step();
}

void Adventure::hold(std::string_view action, int frames, int player) {
    states.services().input->press(action, player);
    wait(frames);
    states.services().input->release(action, player);
    wait(1);
}

void Adventure::read_on() {
    wait(3);
    for (int i = 0; i < 20 && story::busy(scene()); ++i) {
        tap("confirm");
        wait(2);
    }
    REQUIRE_FALSE(story::busy(scene()));
}

} // namespace septet::topdown
