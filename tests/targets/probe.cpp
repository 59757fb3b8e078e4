// A game for the tests of the targets. `jump` counts and saves, `attack` throws, and `tool` crashes.

#include <septet/app.hpp>

#include <cmath>
#include <cstdio>

using namespace septet;

int main(int argc, char** argv) {
    const std::string greeting = "a variable of main, too long to be kept within itself";
    return run(argc, argv, {.title = "Probe <b>\"é\"</b>"}, [&greeting](Scene& scene) {
        load_game(scene, "count");
        scene.singleton<Screen>().background = Color::rgb(0x2060c0);
        scene.add_system("Probe", Pass::controller, [&greeting](Scene& now) {
            auto& flags = now.session<Flags>();
            const int count = flags.is_set("count") ? from_value<int>(flags.get("count")) : 0;
            if (now.frame() == 1) {
                const std::string asset = now.assets().files().read("é.txt");
                std::printf("%s, %s, count %d\n", greeting.c_str(), asset.c_str(), count);
                std::fflush(stdout);
            }
            flags.set("wave", std::sin(static_cast<float>(now.frame())) + std::atan2(now.time(), 0.3));
            if (now.input().pressed("attack")) throw Error("thrown at <i>frame</i> " + std::to_string(now.frame()));
            if (now.input().pressed("tool")) __builtin_trap();
            if (!now.input().pressed("jump")) return;
            flags.set("count", count + 1);
            try {
                save_game(now, "count");
            } catch (const Error& error) {
                now.warn_once(error.what());
            }
        });
    });
}
