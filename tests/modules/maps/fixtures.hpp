#pragma once

#include <support/test.hpp>

#include <septet/maps.hpp>
#include <septet/motion/body.hpp>

namespace septet::maps::test {

using namespace septet::test;

/// A PNG file of one colour.
inline std::string png(int width, int height, Color color = colors::white) {
    return Image({width, height}, color).to_png();
}

/// The tileset "set": eight tiles of 16 pixels in `tiles.png`, with `inside` added to its element.
inline std::string tileset(const std::string& inside = "") {
    return R"(<tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><image source="tiles.png"/>)" + inside +
           "</tileset>\n";
}

/// A map of 4 x 2 cells of 16 pixels unless `attributes` say otherwise. `inside` starts on line 2.
inline std::string tmx(const std::string& inside, const std::string& attributes = R"(width="4" height="2")") {
    return R"(<map tilewidth="16" tileheight="16" )" + attributes + ">\n" + inside + "</map>\n";
}

inline std::string layer(const std::string& name, const std::string& csv, const std::string& attributes = "") {
    return "<layer name=\"" + name + "\" " + attributes + "><data encoding=\"csv\">" + csv + "</data></layer>\n";
}

inline std::string objects(const std::string& inside) {
    return "<objectgroup name=\"things\">" + inside + "</objectgroup>\n";
}

inline std::string property(const std::string& name, const std::string& value, const std::string& type = "string") {
    return "<property name=\"" + name + "\" type=\"" + type + "\" value=\"" + value + "\"/>";
}

/// An object with those attributes and properties.
inline std::string object(const std::string& attributes, const std::string& properties = "") {
    return "<object " + attributes + "><properties>" + properties + "</properties></object>";
}

inline std::string tile_with(int id, const std::string& properties) {
    return "<tile id=\"" + std::to_string(id) + "\"><properties>" + properties + "</properties></tile>";
}

/// A scene whose files are these and `tiles.png`, with the prefabs `player` and `thing`. It keeps its warnings.
struct Game {
    explicit Game(std::map<std::string, std::string> files) : Game(services_for(std::move(files))) {}
    explicit Game(const Services& services) : scene(listening(services)) {
        scene.add_bundle<MapsBundle>();
        scene.prefabs().add("player", [](Entity& entity, const PrefabArgs& args) {
            entity.add<Player>({args.get("index", 0)});
            entity.add<Intent>();
            entity.add<motion::Collider>({.size = {8, 8}});
        });
        scene.prefabs().add("thing", [](Entity&) {});
    }

    Entity& player() { return *scene.first<Player>(); }
    const Tilemap& tilemap() { return scene.singleton<Tilemap>(); }
    const Terrain& terrain(int x, int y) { return scene.singleton<TileGrid>().at({x, y}); }
    const LoadedMap& map() { return scene.singleton<LoadedMap>(); }
    const Value& args(std::string_view name) { return map().find(name)->args; }
    glm::vec2 position_of(std::string_view name) { return scene.find(map().find(name)->entity)->position; }
    /// The first player moves there within the next step, as if walking.
    void walk_to(glm::vec2 point) {
        scene.add_system("Walk", Pass::physics, [this, point](Scene&) { player().position = {point, 0}; });
        scene.step();
        scene.remove_system("Walk");
    }

    std::vector<std::string> warnings;
    Scene scene;

private:
    static Services services_for(std::map<std::string, std::string> files) {
        files.try_emplace("tiles.png", png(64, 32));
        return with_files(files);
    }
    Services listening(Services services) {
        services.warn = [this](std::string_view message) { warnings.emplace_back(message); };
        return services;
    }
};

/// A game in which `a.tmx`, with that text, is loaded.
struct LoadedGame : Game {
    explicit LoadedGame(const std::string& map, std::map<std::string, std::string> files = {})
        : Game(with_map(map, std::move(files))) {
        load(scene, "a.tmx");
    }

private:
    static std::map<std::string, std::string> with_map(const std::string& map,
                                                       std::map<std::string, std::string> files) {
        files["a.tmx"] = map;
        return files;
    }
};

inline std::string error_in(const std::string& map, const std::map<std::string, std::string>& files = {}) {
    return error_of([&] { LoadedGame(map, files); });
}

/// Each cell's index into the art, by rows.
inline std::vector<std::uint32_t> indices_of(const TileLayer& tiles) {
    std::vector<std::uint32_t> indices;
    indices.reserve(tiles.tiles.size());
    for (const Tile tile : tiles.tiles) indices.push_back(tile.index());
    return indices;
}

inline Value json(std::string_view text) {
    return parse_json(text, "test");
}

} // namespace septet::maps::test
