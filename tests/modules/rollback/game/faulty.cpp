// A game that keeps state where a snapshot does not reach, in the way that --fault names.

#include <septet/app.hpp>

using namespace septet;

namespace {

int steps_made = 0;
std::vector<int> scratch;
std::vector<int> cache;

struct Words {
    std::vector<std::string> all;

    void visit(IVisitor& v) { v.field("all", all); }
};

void count_in_a_global(Scene& scene) {
    if (scene.frame() >= 20) scene.find_named("hero")->position.x = static_cast<float>(++steps_made);
}

void grow_a_global(Scene& scene) {
    if (scene.frame() >= 30) scratch.push_back(1);
}

/// All of this is allowed.
void use_statics_well(Scene& scene) {
    static const std::vector<std::string> names{"a name that is too long to be kept in place", "another"};
    scene.singleton<Words>().all.push_back(scene.random().pick(names));
    scene.each_parallel<Words>(
        [](ParallelEntity, Words& words) { words.all.assign(words.all.size() % 5 + 1, names[0]); });
    const auto outside = ArenaScope::outside();
    cache.push_back(1);
}

} // namespace

int main(int argc, char** argv) {
    std::string fault;
    std::vector<int> captured;
    return run(argc, argv, {.arguments = {{"--fault", &fault}}}, [&](Scene& scene) {
        steps_made = 0;
        scene.register_component<Words>("Words");
        scene.spawn().set_name("hero");
        for (int i = 0; i < 1000; ++i) scene.spawn().add<Words>();
        scene.add_system("Innocent", Pass::gather, use_statics_well);
        if (fault == "counter") scene.add_system("Counter", Pass::physics, count_in_a_global);
        if (fault == "scratch") scene.add_system("Scratch", Pass::interact, grow_a_global);
        if (fault == "captured") scene.add_system("Log", Pass::animate, [&](Scene&) { captured.push_back(1); });
    });
}
