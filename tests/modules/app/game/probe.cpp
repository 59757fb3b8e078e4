// A small game that shows in its dump what `run` gave it. Its hero is an orange square of 8 pixels.

#include <septet/app.hpp>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <thread>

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

struct Hero {
    std::int64_t chill = 0;

    void visit(IVisitor& v) { v.field("chill", chill); }
};

struct Asked {
    std::string text;
    std::string image;
    std::string sound;
    int fail_at = -1;
    int quit_at = -1;
    bool leak = false;
    int stride = 1;
    int say_at = -1;
    std::string attack;
    std::string setup;
    std::string cheat;
};

int descend(int depth) {
    std::array<volatile char, 512> filler{};
    return depth < 0 ? 0 : descend(depth + 1) + filler[0];
}

void fail_by(const std::string& how) {
    const char* read_only = "read only";
    if (how == "throw") throw Error("the sword broke");
    if (how == "fault") *const_cast<volatile char*>(read_only) = 'x';
    if (how == "abort") std::abort();
    if (how == "overflow") descend(0);
    while (how == "hang") std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

/// From frame 20 on, the wind depends on something that a replay does not repeat.
void blow(Scene& scene, const std::string& cheat) {
    static int gusts = 0;
    if (scene.frame() < 19) return;
    const auto ticks = std::chrono::steady_clock::now().time_since_epoch().count();
    if (cheat == "clock") scene.first<Hero>()->get<Hero>().chill = ticks;
    if (cheat == "seconds") scene.singleton<Given>().luck = static_cast<int>(std::time(nullptr) % 1000);
    if (cheat == "static") scene.spawn({static_cast<float>(++gusts), 0, 0}).set_name("leaf");
    if (cheat == "event") scene.emit(Hero{ticks});
}

void play_step(Scene& scene, const Asked& asked) {
    auto& given = scene.singleton<Given>();
    if (scene.input().held("tool")) given.asset = scene.input().text();
    if (scene.input().pressed("cancel")) given.asset = scene.assets().files().read("later.txt");
    given.pointer = scene.input().pointer();
    if (scene.input().pressed("jump")) {
        scene.services().saves->write("jumped", "");
        given.jumps += 1;
        const auto click =
            scene.assets().make<Sound>("click", [] { return Sound::from_samples(std::array{0.5F, 0.0F}); });
        given.luck += static_cast<int>(scene.audio().play({click})) + scene.random().integer(0, 1000);
    }
    const glm::vec3 stride(scene.input().axis("move") * static_cast<float>(asked.stride), 0);
    scene.each<Hero>([&](Entity& hero, Hero&) { hero.position = glm::min(hero.position + stride, 160.0F); });
    if (std::cmp_equal(scene.frame(), asked.say_at)) std::fputs("playing\n", stdout);
    std::fflush(stdout);
    if (scene.input().pressed("attack")) fail_by(asked.attack);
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
    fail_by(asked.setup);
    if (!asked.image.empty()) scene.assets().load<Texture>(asked.image);
    if (!asked.sound.empty()) scene.assets().load<Sound>(asked.sound);

    scene.register_component<Hero>("Hero");
    scene.spawn({20, 30, 0}).add<Hero>();
    if (!asked.cheat.empty()) {
        scene.add_system("Wind", Pass::physics, [&asked](Scene& now) { blow(now, asked.cheat); });
        scene.on<Hero>([&scene](const Hero& told) { scene.first<Hero>()->get<Hero>() = told; });
    }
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
                                           {"--leak", &asked.leak},
                                           {"--stride", &asked.stride},
                                           {"--say-at", &asked.say_at},
                                           {"--attack", &asked.attack, "How to fail on that action"},
                                           {"--setup", &asked.setup, "How to fail in the setup"},
                                           {"--cheat", &asked.cheat, "How not to be repeatable"}}};
    return run(argc, argv, options, [&asked](Scene& scene) { set_up(scene, asked); });
}
