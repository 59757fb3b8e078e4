// The renderer used directly: a landscape goes into a render target, a lake's shape into the stencil buffer, and a
// custom shader mirrors the one inside the other. Edit shader/assets/water.frag while it runs.

#include <septet/app.hpp>

#include <cmath>

using namespace septet;

namespace {

constexpr Rect whole{{0, 0}, {320, 180}};

MeshData disc() {
    constexpr std::uint32_t sides = 96;
    MeshData mesh{.vertices = {MeshVertex{}}};
    for (std::uint32_t side = 0; side < sides; ++side) {
        const float angle = static_cast<float>(side) * 6.2832F / sides;
        mesh.vertices.push_back({.position = {std::cos(angle), std::sin(angle), 0}});
        mesh.indices.insert(mesh.indices.end(), {0, 1 + side, 1 + (side + 1) % sides});
    }
    return mesh;
}

/// One instance of the disc.
MeshInstance oval(glm::vec2 center, glm::vec2 radii, Color color = {}) {
    return {{{radii.x, 0, 0, 0}, {0, radii.y, 0, 0}, {0, 0, 1, 0}, {center, 0, 1}}, color};
}

std::vector<MeshInstance> landscape(float seconds) {
    std::vector<MeshInstance> ovals;
    ovals.reserve(80);
    Random places(7); // Drawing never takes from the scene's random numbers.
    for (int star = 0; star < 70; ++star) {
        const glm::vec2 at = places.point_in({{0, 0}, {320, 60}});
        ovals.push_back(oval(at, glm::vec2(0.6F), colors::white.faded(0.55F + 0.4F * std::sin(seconds * 2 + at.x))));
    }
    ovals.insert(ovals.end(),
                 {oval({205, 42}, {17, 17}, Color::rgb(0xfff1c9, 30)), oval({205, 42}, {12, 12}, Color::rgb(0xfff1c9)),
                  oval({70, 125}, {95, 58}, Color::rgb(0x5a3a6e)), oval({275, 125}, {85, 50}, Color::rgb(0x5a3a6e)),
                  oval({0, 125}, {75, 44}, Color::rgb(0x33264f)), oval({200, 125}, {110, 32}, Color::rgb(0x33264f)),
                  oval({160, 200}, {700, 98}, Color::rgb(0x141a2b))});
    return ovals;
}

class LakeSystem final : public ISystem {
public:
    void init(Scene& scene) override {
        sky_ = scene.assets().load<Shader>("sky.frag");
        water_ = scene.assets().load<Shader>("water.frag");
    }

    void render(const Scene& scene, RenderContext& context) override {
        if (!target_) create_resources(context.renderer());
        const float seconds = static_cast<float>(scene.time()) + context.alpha() * scene.dt();
        context.custom({}, [this, &context, seconds](IRenderer& renderer) {
            const glm::mat4 flat = projection_2d(whole);
            const std::array cover{SpriteInstance{.across = {whole.size.x, 0}, .down = {0, whole.size.y}}};

            renderer.begin_pass({.target = target_.get()});
            renderer.draw_sprites(cover, {.transform = flat, .shader = &sky_->on(renderer)});
            renderer.draw_mesh(*disc_, landscape(seconds), {.transform = flat});

            RenderPass window = context.pass();
            window.clear_stencil = 0;
            renderer.begin_pass(window);
            renderer.draw_sprites(cover, {.transform = flat, .textures = {&target_->color()}});

            const std::array lake{oval({170, 124}, {140, 18}), oval({195, 148}, {105, 25}), oval({95, 142}, {70, 16})};
            const Stencil mark{.reference = 1, .on_pass = StencilAction::replace};
            renderer.draw_mesh(*disc_, lake, {.transform = flat, .write_color = false, .stencil = mark});

            const std::array uniforms{Uniform{"u_seconds", seconds}};
            renderer.draw_sprites(cover, {.transform = flat,
                                          .textures = {&target_->color()},
                                          .shader = &water_->on(renderer),
                                          .uniforms = uniforms,
                                          .stencil = {.test = Compare::equal, .reference = 1}});
        });
    }

private:
    void create_resources(IRenderer& renderer) {
        disc_ = renderer.create_mesh(disc());
        target_ = renderer.create_target({960, 540}, {.filter = TextureFilter::linear});
    }

    Asset<Shader> sky_;
    Asset<Shader> water_;
    std::unique_ptr<IMesh> disc_;
    std::unique_ptr<IRenderTarget> target_;
};

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Lake"}, [](Scene& scene) { scene.add_system<LakeSystem>(); });
}
