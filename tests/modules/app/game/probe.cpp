// A small game that shows in its dump what `run` gave it. Its hero is an orange square of 8 pixels.

#include <septet/app.hpp>

using namespace septet;

namespace {

struct Given {
    std::string save;
    std::string asset;
    int luck = 0;
    int jumps = 0;
    glm::vec2 pointer{};

    void visit(IVisitor& v) {
        v.field("save", save);
        v.field("asset", asset);
        v.field("luck", luck);
        v.field("jumps", jumps);
        v.field("pointer", pointer);
    }
};

struct Hero {};

struct Asked {
    std::string text;
    std::string image;
    std::string sound;
    int fail_at = -1;
    int quit_at = -1;
    bool leak = false;
};

void play_step(Scene& scene, const Asked& asked) {
    auto& given = scene.singleton<Given>();
    given.pointer = scene.input().pointer();
    if (scene.input().pressed("jump")) {
        given.jumps += 1;
        const auto click =
            scene.assets().make<Sound>("click", [] { return Sound::from_samples(std::array{0.5F, 0.0F}); });
        given.luck += static_cast<int>(scene.audio().play({click})) + scene.random().integer(0, 1000);
    }
    const glm::vec3 stride(scene.input().axis("move"), 0);
    scene.each<Hero>([&](Entity& hero, Hero&) { hero.position = glm::min(hero.position + stride, 160.0F); });
    if (std::cmp_equal(scene.frame(), asked.fail_at)) throw Error("the hero fell through the floor");
    if (std::cmp_equal(scene.frame(), asked.quit_at)) scene.states().quit();
}

void set_up(Scene& scene, const Asked& asked) {
    scene.register_component<Given>("Given");
    auto& given = scene.singleton<Given>();
    given.luck = scene.random().integer(0, 1'000'000'000);
    IFilesystem& saves = *scene.services().saves;
    if (saves.exists("visits")) given.save = saves.read("visits");
    saves.write("visits", given.save + "x");
    if (!asked.text.empty()) given.asset = scene.assets().files().read(asked.text);
    if (!asked.image.empty()) scene.assets().load<Texture>(asked.image);
    if (!asked.sound.empty()) scene.assets().load<Sound>(asked.sound);

    scene.spawn({20, 30, 0}).add<Hero>();
    scene.add_system("Walk", Pass::controller, [&asked](Scene& now) { play_step(now, asked); });
    scene.add_system("Paint", Pass::render, [&asked](const Scene& now, RenderContext& context) {
        for (int i = 0; asked.leak && i < 9; ++i) std::ignore = context.renderer().create_mesh({}).release();
        const Entity* hero = now.first<Hero>();
        if (hero == nullptr) return;
        context.fill(Rect{glm::vec2(context.position(*hero)), {8, 8}}, Color::rgb(0xff8000), {.space = Space::screen});
    });
}

} // namespace

int main(int argc, char** argv) {
    Asked asked;
    const AppOptions options{.title = "Probe",
                             .window_size = {640, 360},
                             .arguments = {{"--text", &asked.text, "An asset to read"},
                                           {"--image", &asked.image},
                                           {"--sound", &asked.sound},
                                           {"--fail-at", &asked.fail_at},
                                           {"--quit-at", &asked.quit_at},
                                           {"--leak", &asked.leak}}};
    return run(argc, argv, options, [&asked](Scene& scene) { set_up(scene, asked); });
}
