#include <support/pictures.hpp>
#include <support/test.hpp>

#include <septet/pixel.hpp>

namespace septet::pixel::test {
namespace {

constexpr Color tile_red = Color::rgb(0xff0000);
constexpr Color tile_green = Color::rgb(0x00ff00);
constexpr Color tile_blue = Color::rgb(0x0000ff);

/// A black screen of 32 x 32 with one layer, whose cells are 8 pixels a side.
struct TileScene {
    explicit TileScene(const IntRect& cells = {{0, 0}, {4, 4}}) {
        scene.add_bundle<PixelBundle>();
        scene.singleton<Screen>() = {.size = {32, 32}, .background = colors::black};
        map.layers.push_back({.layout = {.cell_size = {8, 8}}, .cells = cells});
        layer().tiles.resize(static_cast<std::size_t>(cells.size.x) * static_cast<std::size_t>(cells.size.y));
    }

    TileLayer& layer() { return map.layers.front(); }
    Asset<Texture> texture(const Image& image) {
        return scene.assets().make<Texture>(std::to_string(textures++), [&] { return Texture(image); });
    }
    Tile add(const TileArt& art) {
        map.art.push_back(art);
        return {static_cast<std::uint32_t>(map.art.size() - 1)};
    }
    Tile add(Color color, glm::vec2 size = {8, 8}) { return add({.size = size, .color = color}); }
    Image picture() {
        scene.render(*renderer);
        return renderer->read_pixels(nullptr);
    }

    std::unique_ptr<IRenderer> renderer = sdl::create_offscreen_renderer({32, 32});
    Scene scene;
    Tilemap& map = scene.singleton<Tilemap>();
    int textures = 0;
};

} // namespace

TEST_CASE("a tile is drawn in all eight flips, diagonal first") {
    TileScene tiles;
    Image image({8, 8}, tile_blue);
    image.at({2, 0}) = tile_red;
    const Tile tile = tiles.add({.picture = {tiles.texture(image), {{0, 0}, {8, 8}}}, .size = {8, 8}});
    const std::array<glm::ivec2, 8> marks{{{2, 0}, {0, 2}, {2, 7}, {0, 5}, {5, 0}, {7, 2}, {5, 7}, {7, 5}}};
    for (std::uint32_t flags = 0; flags < 8; ++flags) {
        tiles.layer().set({0, 0}, {tile.bits | flags << 29U});
        CHECK(tiles.picture().at(marks[flags]) == tile_red);
    }
}

TEST_CASE("a one-colour map cut from a contrasting atlas shows no foreign pixel at any zoom or offset") {
    TileScene tiles({{-40, -40}, {80, 80}});
    Image atlas({27, 27}, tile_red);
    for (int i = 0; i < 64; ++i) atlas.at({9 + i % 8, 11 + i / 8}) = tile_green;
    const Tile tile = tiles.add({.picture = {tiles.texture(atlas), {{9, 11}, {8, 8}}}, .size = {8, 8}});
    for (std::uint32_t i = 0; i < tiles.layer().tiles.size(); ++i) tiles.layer().tiles[i] = {tile.bits | i << 29U};
    for (int turn = 0; turn < 150; ++turn) {
        const auto t = static_cast<float>(turn);
        tiles.layer().style.offset = glm::vec2(std::fmod(t * 0.25F, 3.0F));
        tiles.scene.singleton<Camera2D>() = {.scroll = {t * 0.37F - 30, t * 0.5F - 40}, .zoom = 0.2F + t * 0.031F};
        if (tiles.picture() != Image({32, 32}, tile_green)) FAIL("turn " << turn);
    }
    SUCCEED();
}

TEST_CASE("a screen of a large map draws as many tiles as one of a small map") {
    const TileProjection projection =
        GENERATE(TileProjection::orthogonal, TileProjection::isometric, TileProjection::hexagonal);
    const auto drawn = [&](int side) {
        TileScene tiles({glm::ivec2(-side / 2), glm::ivec2(side)});
        tiles.layer().layout.projection = projection;
        std::ranges::fill(tiles.layer().tiles, tiles.add(tile_red));
        NullRenderer counter;
        tiles.scene.render(counter);
        return counter.stats().sprites;
    };
    CHECK(drawn(40) >= 16);
    CHECK(drawn(400) == drawn(40));
}

TEST_CASE("a tall tile is drawn while its cell is off screen, and sorts among actors by its feet") {
    TileScene tiles({{0, 0}, {4, 8}});
    tiles.layer().style = {.layer = layers::actors, .y_sorted = true};
    tiles.layer().overhang = 32;
    tiles.layer().set({0, 5}, tiles.add(tile_green, {8, 40}));
    Entity& actor = tiles.scene.spawn({4, 47, 0});
    actor.add<Sprite>({.size = {8, 40}, .tint = tile_red});
    tiles.scene.step();
    CHECK(tiles.picture().at({4, 20}) == tile_green);
    actor.teleport({4, 49, 0});
    CHECK(tiles.picture().at({4, 20}) == tile_red);
    tiles.layer().style = {.layer = layers::above};
    CHECK(tiles.picture().at({4, 20}) == tile_green);
}

TEST_CASE("an animated tile follows the scene's time") {
    TileScene tiles;
    tiles.layer().set({0, 0}, tiles.add({.animation = {{tiles.texture(Image({1, 1}, tile_red)), {}, 100},
                                                       {tiles.texture(Image({1, 1}, tile_blue)), {}, 100}},
                                         .size = {8, 8}}));
    CHECK(tiles.picture().at({1, 1}) == tile_red);
    septet::test::step(tiles.scene, 7);
    CHECK(tiles.picture().at({1, 1}) == tile_blue);
}

TEST_CASE("a parallax layer moves less than the camera, and a repeating one never ends") {
    TileScene tiles;
    tiles.map.parallax_origin = {16, 16};
    tiles.map.background = tile_blue;
    tiles.layer().style.parallax = {0.5F, 1};
    tiles.layer().loose.add({tiles.add(tile_red), {{8, 0}, {2, 8}}});
    tiles.layer().repeat = {20, 0};
    tiles.scene.singleton<Camera2D>().scroll = {-4000 + 6, 0};
    const Image picture = tiles.picture();
    for (int x = 0; x < 32; ++x) CHECK(picture.at({x, 0}) == (x % 20 == 5 || x % 20 == 6 ? tile_red : tile_blue));
    CHECK(picture.at({5, 20}) == tile_blue);
}

TEST_CASE("a tile sprite turns about its entity's position") {
    TileScene tiles;
    Entity& entity = tiles.scene.spawn({10, 20, 0});
    entity.add<TileSprite>({.art = {.size = {4, 12}, .color = tile_red}, .placed = {.rect = {{-2, -12}, {4, 12}}}});
    entity.add(Orientation::angled(1.5708F));
    tiles.scene.step();
    CHECK(tiles.picture().at({20, 20}) == tile_red);
    CHECK(tiles.picture().at({10, 12}) == colors::black);
}

TEST_CASE("a tile sprite goes with its entity, unless that owns a sprite") {
    TileScene tiles;
    Entity& entity = tiles.scene.spawn({20, 20, 0});
    entity.add<TileSprite>({.art = {.size = {8, 8}, .color = tile_red}, .placed = {.rect = {{-4, -8}, {8, 8}}}});
    tiles.scene.step();
    CHECK(tiles.picture().at({16, 12}) == tile_red);
    entity.add<Sprite>();
    entity.disable<Sprite>();
    CHECK(tiles.picture().at({16, 12}) == colors::black);
}

TEST_CASE("a scaled layer shrinks towards the parallax origin, and shows the tiles that come into view") {
    TileScene tiles({{0, 0}, {8, 8}});
    tiles.map.parallax_origin = {8, 8};
    tiles.layer().style.scale = 0.5F;
    tiles.layer().set({6, 0}, tiles.add(tile_red));
    const Image picture = tiles.picture();
    CHECK(picture.at({28, 4}) == tile_red);
    CHECK(picture.at({31, 7}) == tile_red);
    CHECK(picture.at({27, 4}) == colors::black);
    CHECK(picture.at({31, 8}) == colors::black);
}

} // namespace septet::pixel::test
