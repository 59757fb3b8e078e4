#include "canvas.hpp"

namespace septet::test {
namespace {

std::unique_ptr<IShader> shader_of(IRenderer& renderer, const std::string& color) {
    return renderer.create_shader({.fragment = "in vec2 v_uv; uniform sampler2D u_texture0, u_texture11; out vec4 c;"
                                               "void main() { c = " +
                                               color + "; }"});
}

} // namespace

TEST_CASE_METHOD(Canvas, "an HDR target keeps light that is brighter than white") {
    REQUIRE(renderer->has_hdr_targets());
    const auto target = renderer->create_target({4, 4}, {.format = TargetFormat::hdr});
    clear(colors::black, target.get());
    for (int i = 0; i < 4; ++i) draw(sprite(all, red), {.blend = Blend::add});
    CHECK(pixel(target.get()) == red);
    const auto dimmed = shader_of(*renderer, "vec4(texture(u_texture11, v_uv).rgb / 5.0, 1.0)");
    DrawState state{.shader = dimmed.get()};
    state.textures[11] = &target->color();
    clear();
    draw(sprite(all), state);
    CHECK(alike(pixel(), {204, 0, 0}));
}

TEST_CASE_METHOD(Canvas, "a multisampled target shows how much of a pixel is covered, when read and when drawn") {
    const auto target = renderer->create_target({4, 4}, {.samples = 4});
    clear(colors::black, target.get());
    draw(sprite({{0, 0}, {1.5F, 4}}, red));
    CHECK(alike(pixel(target.get()), {128, 0, 0}));
    draw(sprite({{0, 0}, {1.5F, 4}}, green));
    clear();
    draw(sprite(all), {.textures = {&target->color()}});
    CHECK(alike(pixel(), {0, 128, 0}));
}

TEST_CASE_METHOD(Canvas, "the depth of a multisampled target, or of one with no colour, can be read") {
    const TextureOptions options =
        GENERATE(TextureOptions{.format = TargetFormat::depth}, TextureOptions{.samples = 4});
    const auto target = renderer->create_target({4, 4}, options);
    clear(colors::black, target.get());
    draw(sprite(all), {.write_depth = true});
    const auto shown = shader_of(*renderer, "vec4(texture(u_texture0, v_uv).r, 0.0, 0.0, 1.0)");
    clear();
    draw(sprite(all), {.textures = {&target->depth()}, .shader = shown.get()});
    CHECK(alike(pixel(), {128, 0, 0}));
}

TEST_CASE_METHOD(Canvas, "a texture can be given exact floats, at a new size") {
    const auto texture = quarters();
    texture->assign({{3, 1}, {{}, {}, {100000.5F, -1, 0, 0}}});
    CHECK(texture->size() == glm::ivec2(3, 1));
    const auto shown = shader_of(*renderer, "abs(texelFetch(u_texture0, ivec2(2, 0), 0) - vec4(1e5, 0, 0, 1))");
    draw(sprite(all), {.textures = {texture.get()}, .shader = shown.get()});
    CHECK(alike(pixel(), {128, 255, 0}));
    CHECK_THAT(error_of([&] { texture->assign({{3, 2}, {{}}}); }), mentions("3 by 2 cannot have 1 pixels"));
}

TEST_CASE("a Radiance file is a texture with light of any brightness, and one that is cut short is refused") {
    // A row of eight pixels, as a run for each of red, green, blue and the exponent.
    const std::string file = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n" +
                             std::string("\x02\x02\x00\x08\x88\x80\x88\x08\x88\x00\x88\x83", 12);
    const Scene scene(with_files({{"sky.hdr", file}}));
    const auto sky = scene.assets().load<Texture>("sky.hdr");
    REQUIRE(sky->hdr() != nullptr);
    CHECK(sky->hdr()->pixels.at(7) == glm::vec4(4, 0.25F, 0, 1));
    CHECK(alike(sky->image().at({7, 0}), {255, 136, 0}));
    for (std::size_t length = 0; length < file.size(); ++length)
        CHECK_THAT(error_of([&] { Image::decode(file.substr(0, length), "cut.hdr"); }), mentions("cut.hdr: "));
}

} // namespace septet::test
