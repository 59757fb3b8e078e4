// 50,000 sprites of one atlas, lower ones in front, against SDL's own batching renderer on the same OpenGL driver.

#include <ratios.hpp>

#include <septet/engine.hpp>
#include <septet/pixel.hpp>
#include <septet/sdl.hpp>

#include <SDL.h>

#include <algorithm>

namespace septet::bench {
namespace {

constexpr std::size_t many_sprites = 50'000;
constexpr glm::ivec2 picture_size{960, 540};
constexpr int cell_pixels = 8;
constexpr int atlas_cells = 16;

struct Standing {
    glm::vec2 feet;
    int frame;
};

/// Each is a little off a whole pixel, by an amount that no other has, so that there is one right order.
std::vector<Standing> standing_sprites() {
    Random random(1);
    std::vector<Standing> sprites(many_sprites);
    for (std::size_t i = 0; i < many_sprites; ++i) {
        constexpr std::size_t rows = 500;
        const std::size_t in_row = i / rows;
        const float y = static_cast<float>(20 + i % rows) + static_cast<float>(in_row) / 1024;
        sprites[i] = {{static_cast<float>(10 + random.bits() % 940), y}, static_cast<int>(random.bits() % atlas_cells)};
    }
    random.shuffle(sprites);
    return sprites;
}

Image striped_atlas() {
    Image atlas({cell_pixels * atlas_cells, cell_pixels});
    for (int x = 0; x < atlas.size().x; ++x) {
        const auto shade = static_cast<std::uint8_t>(x / cell_pixels * 16);
        for (int y = 0; y < cell_pixels; ++y) atlas.at({x, y}) = {shade, 90, static_cast<std::uint8_t>(~shade), 255};
    }
    return atlas;
}

void stand_in_scene(Scene& scene) {
    scene.add_bundle<pixel::PixelBundle>();
    scene.singleton<Screen>() = {.size = picture_size, .background = colors::black};
    const auto sheet = scene.assets().make<pixel::Sheet>(
        "atlas", [] { return pixel::Sheet::from_grid(striped_atlas(), {.cell = glm::ivec2(cell_pixels)}); });
    for (const auto& [feet, frame] : standing_sprites()) {
        scene.spawn({feet, 0}).add<pixel::Sprite>({.sheet = sheet, .frame = frame});
    }
    scene.step();
}

class SdlPeer {
public:
    SdlPeer() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        SDL_InitSubSystem(SDL_INIT_VIDEO);
        SDL_GL_ResetAttributes();
        window_ = SDL_CreateWindow("", 0, 0, picture_size.x, picture_size.y, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
        renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_ACCELERATED);
        const Image image = striped_atlas();
        atlas_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, image.size().x,
                                   image.size().y);
        SDL_UpdateTexture(atlas_, nullptr, image.pixels().data(), image.size().x * 4);
        SDL_SetTextureBlendMode(atlas_, SDL_BLENDMODE_BLEND);
    }
    SdlPeer(const SdlPeer&) = delete;
    SdlPeer& operator=(const SdlPeer&) = delete;
    ~SdlPeer() {
        SDL_DestroyRenderer(renderer_);
        SDL_DestroyWindow(window_);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    }

    void sort() {
        sorted_ = sprites_;
        std::ranges::sort(sorted_, {}, [](const Standing& sprite) { return sprite.feet.y; });
    }
    void queue() {
        SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
        SDL_RenderClear(renderer_);
        constexpr float side = cell_pixels;
        for (const auto& [feet, frame] : sorted_) {
            const SDL_Rect source{frame * cell_pixels, 0, cell_pixels, cell_pixels};
            const SDL_FRect place{feet.x - side / 2, feet.y - side, side, side};
            SDL_RenderCopyF(renderer_, atlas_, &source, &place);
        }
    }
    Image finish() {
        Image picture(picture_size);
        SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGBA32, picture.pixels().data(), picture_size.x * 4);
        return picture;
    }

private:
    const std::vector<Standing> sprites_ = standing_sprites();
    std::vector<Standing> sorted_;
    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    SDL_Texture* atlas_ = nullptr;
};

/// Against the picture that painting the sprites one by one gives.
void check_picture(benchmark::State& state, const Image& picture) {
    std::vector<Standing> sprites = standing_sprites();
    std::ranges::sort(sprites, {}, [](const Standing& sprite) { return sprite.feet.y; });
    const Image atlas = striped_atlas();
    Image wanted(picture_size);
    std::ranges::fill(wanted.pixels(), colors::black);
    for (const auto& [feet, frame] : sprites) {
        const glm::ivec2 corner = glm::ivec2(feet) - glm::ivec2(cell_pixels / 2, cell_pixels);
        for (int i = 0; i < cell_pixels * cell_pixels; ++i) {
            wanted.at(corner + glm::ivec2(i % cell_pixels, i / cell_pixels)) = atlas.at({frame * cell_pixels, 0});
        }
    }
    const auto same = [](Color a, Color b) { return a.r == b.r && a.g == b.g && a.b == b.b; };
    if (!std::ranges::equal(picture.pixels(), wanted.pixels(), same)) state.SkipWithError("the picture is wrong");
}

/// The engine's own share of the picture. It has no peer, since SDL cannot draw to nothing.
void sprites_queued(benchmark::State& state) {
    Scene scene;
    stand_in_scene(scene);
    NullRenderer renderer;
    while (state.KeepRunning()) scene.render(renderer, {.alpha = 0.5F});
    const auto pictures = static_cast<std::uint64_t>(state.iterations());
    if (renderer.stats().draw_calls != pictures || renderer.stats().sprites != pictures * many_sprites) {
        state.SkipWithError("they were not all drawn in one call");
    }
}

// Reading the picture back is what makes the driver finish it.
void sprites_drawn(benchmark::State& state) {
    Scene scene;
    stand_in_scene(scene);
    const auto renderer = sdl::create_offscreen_renderer(picture_size);
    const auto draw = [&] {
        scene.render(*renderer);
        return renderer->read_pixels(nullptr);
    };
    SdlPeer peer;
    const auto draw_peer = [&] {
        peer.sort();
        peer.queue();
        return peer.finish();
    };
    check_picture(state, draw());
    check_picture(state, draw_peer());
    by_turns(state, [&] { draw(); }, [&] { draw_peer(); });
}

BENCHMARK(sprites_queued);
BENCHMARK(sprites_drawn)->UseManualTime()->Iterations(10)->Repetitions(7);
const Ratio sprites_against_sdl("sprites_drawn", "sprites_drawn/peer", 0.7);

} // namespace
} // namespace septet::bench
