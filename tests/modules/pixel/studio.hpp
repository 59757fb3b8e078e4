#pragma once

#include "sprite_support.hpp"

#include <septet/sdl/window.hpp>

namespace septet::pixel::testing {

using test::alike;
using test::grey;

/// A screen of 64 by 64 pixels on a real renderer.
struct Studio : PixelScene {
    explicit Studio(const std::map<std::string, std::string>& files = {}) : PixelScene(test::with_files(files)) {
        scene.singleton<Screen>() = {.size = {64, 64}, .background = colors::black};
    }

    /// A plain sprite that fills that part of the world.
    Entity& block(const Rect& area, Color color, int layer = layers::actors) {
        Entity& entity = scene.spawn({area.position, 0});
        entity.add<Sprite>({.size = area.size, .pivot = glm::vec2(0), .tint = color, .layer = layer});
        return entity;
    }
    Asset<Texture> texture(const Image& image) {
        return scene.assets().make<Texture>("texture " + std::to_string(++made), [&] { return Texture(image); });
    }
    Asset<Shader> shader(const std::string& text) {
        return scene.assets().make<Shader>("shader " + std::to_string(++made),
                                           [&] { return Shader("own.glsl", text); });
    }
    void drawing(std::function<void(RenderContext&)> draw) {
        scene.add_system("Drawing " + std::to_string(++made), Pass::render,
                         [draw = std::move(draw)](const Scene&, RenderContext& context) { draw(context); });
    }

    /// Steps, and takes a picture.
    void take() {
        if (!renderer) renderer = sdl::create_offscreen_renderer(glm::ivec2(64 * zoom));
        scene.step();
        scene.render(*renderer);
        picture = renderer->read_pixels(nullptr);
    }
    /// In the screen's pixels.
    Color at(int x, int y) const { return picture.at(glm::ivec2(x, y) * zoom); }
    int count(Color color) const { return static_cast<int>(std::ranges::count(picture.pixels(), color)); }

    int zoom = 1;
    std::unique_ptr<IRenderer> renderer;
    Image picture;
};

} // namespace septet::pixel::testing
