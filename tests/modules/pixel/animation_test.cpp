#include "sprite_support.hpp"

namespace septet::pixel::testing {
namespace {

/// An animated entity whose sheet has ten frames of a tenth of a second.
struct Puppet : PixelScene {
    explicit Puppet(const std::vector<Clip>& clips, const Services& services = {}) : PixelScene(services) {
        sprite.sheet = art("r r r r r r r r r r", clips);
        entity.add<AnimationRequest>();
        scene.on<FrameEvent>([this](const FrameEvent& event) { heard.push_back(event.name); });
        scene.on<ClipEnded>([this](const ClipEnded& event) { heard.push_back("end of " + event.clip); });
    }

    /// The frame after asking for a clip in each of so many steps.
    int ask(std::string_view clip, int steps = 1, int priority = 0) {
        for (int i = 0; i < steps; ++i) {
            entity.get<AnimationRequest>().ask(clip, priority);
            scene.step();
        }
        return sprite.frame;
    }

    /// The frame and whether it is mirrored, after asking once while facing that way.
    std::pair<int, bool> ask(std::string_view clip, glm::vec2 direction) {
        entity.set<Facing>({direction_of(direction)});
        ask(clip);
        return {sprite.frame, sprite.flip_x};
    }

    Entity& entity = scene.spawn();
    Sprite& sprite = entity.add<Sprite>();
    Animator& animator = entity.add<Animator>();
    std::vector<std::string> heard;
};

using Heard = std::vector<std::string>;

} // namespace

TEST_CASE("a frame of a tenth of a second is shown for exactly six steps, lap after lap") {
    Puppet puppet({{"walk", {3, 4, 5}}});
    for (int i = 0; i < 3600; ++i) REQUIRE(puppet.ask("walk") == 3 + i / 6 % 3);
}

TEST_CASE("a clip's own pace and the animator's speed both count") {
    Puppet puppet({{"walk", {0, 1, 2}, 0.2F}});
    puppet.animator.speed = 2;
    CHECK(puppet.ask("walk", 7) == 1);
    puppet.animator.speed = 0;
    CHECK(puppet.ask("walk", 60) == 1);
    puppet.animator.speed = 1e30F;
    CHECK(puppet.ask("walk") < 3);
}

TEST_CASE("the request of the highest priority plays, and lasts one step") {
    Puppet puppet({{"walk", {1}}, {"attack", {2}}, {"idle", {3}}});
    puppet.entity.get<AnimationRequest>().ask("attack", 5);
    CHECK(puppet.ask("walk") == 2);
    CHECK(puppet.ask("walk") == 1);
    CHECK(puppet.ask("") == 3);
}

TEST_CASE("a missing clip is a warning with the nearest name, once, unless it is optional") {
    Heard warnings;
    Puppet puppet({{"spin", {1}}, {"walk_down", {2}}},
                  {.warn = [&](std::string_view message) { warnings.emplace_back(message); }});
    puppet.scene.singleton<ClipFallbacks>().clips["sing"] = {};
    for (const char* optional : {"", "idle", "Hurt", "open", "carry_idle", "sing"}) puppet.ask(optional, 2);
    CHECK(warnings.empty());
    puppet.animator.clip = "wlak";
    puppet.animator.play_once("spni");
    CHECK(puppet.ask("yodel", 3) == 1);
    CHECK(warnings == Heard{R"(art 1: no clip "spni"; did you mean "spin"?)", R"(art 1: no clip "yodel")",
                            R"(art 1: no clip "wlak"; did you mean "walk"?)"});
}

TEST_CASE("a missing clip gives way to its fallbacks, the resting clip, and the first") {
    Puppet puppet({{"spin", {1}}, {"run", {2}}, {"jump", {3, 4}}, {"idle", {5}}});
    CHECK(puppet.ask("walk") == 2);
    CHECK(puppet.ask("jump", 7) == 4);
    CHECK(puppet.ask("fall") == 4); // the same clip, so it does not start again
    CHECK(puppet.ask("sing") == 5);
    puppet.scene.singleton<ClipFallbacks>().clips["sing"] = {"hum", "run"};
    CHECK(puppet.ask("sing") == 2);
    puppet.animator.clip = "sleep";
    CHECK(puppet.ask("dance") == 1);
}

TEST_CASE("facing picks the directional clip, however its name is spelt") {
    Puppet puppet({{"WalkDown", {1}}, {"walk-up", {2}}, {"Walk Left", {3}}, {"walk_right", {4}}});
    CHECK(puppet.ask("walk", {0, 1}) == std::pair{1, false});
    CHECK(puppet.ask("walk", {0.2F, -1}) == std::pair{2, false});
    CHECK(puppet.ask("walk", {-1, 0}) == std::pair{3, false});
    CHECK(puppet.ask("walk", {1, 1}) == std::pair{4, false});
    CHECK(puppet.ask("walk_left", {-1, 0}) == std::pair{3, false});
    CHECK(puppet.ask("walk_left", {0, 1}) == std::pair{3, false});
}

TEST_CASE("a missing side is the other one mirrored") {
    Puppet puppet({{"walk_side", {1}}, {"walk_up", {2}}, {"run_left", {3}}, {"run_up_right", {4}}});
    CHECK(puppet.ask("walk", {1, 0}) == std::pair{1, false});
    CHECK(puppet.ask("walk", {-1, 0}) == std::pair{1, true});
    CHECK(puppet.ask("walk", {0, -1}) == std::pair{2, false});
    CHECK(puppet.ask("run", {1, 0}) == std::pair{3, true});
    CHECK(puppet.ask("run", {-1, -1}) == std::pair{4, true});
}

TEST_CASE("a plain clip keeps its side while facing up or down, and is mirrored only if allowed") {
    Puppet puppet({{"walk", {1}}});
    CHECK(puppet.ask("walk", {-1, 0}).second);
    CHECK(puppet.ask("walk", {0, 1}).second);
    CHECK_FALSE(puppet.ask("walk", {1, 0}).second);
    puppet.animator.mirror = false;
    CHECK_FALSE(puppet.ask("walk", {-1, 0}).second);
}

TEST_CASE("turning keeps a walk's stride") {
    Puppet puppet({{"walk_down", {0, 1, 2}}, {"walk_side", {3, 4, 5}}, {"walk_up", {6}}});
    CHECK(puppet.ask("walk", 7) == 1);
    CHECK(puppet.ask("walk", {1, 0}).first == 4);
    CHECK(puppet.ask("walk", {0, -1}).first == 6);
}

TEST_CASE("each frame event comes once a lap, also for frames that a step skips") {
    Puppet puppet({{.name = "walk", .frames = {0, 1, 2}, .events = {{0, "left"}, {2, "right"}}}});
    puppet.ask("walk", 18);
    CHECK(puppet.heard == Heard{"left", "right"});
    puppet.animator.speed = 18;
    puppet.ask("walk");
    CHECK(puppet.heard == Heard{"left", "right", "left", "right"});
}

TEST_CASE("a clip that does not loop holds its last frame, and ends once") {
    Puppet puppet({{.name = "die", .frames = {1, 2}, .loop = false}});
    puppet.ask("die", 12);
    CHECK(puppet.heard.empty());
    CHECK(puppet.ask("die", 60) == 2);
    CHECK(puppet.heard == Heard{"end of die"});
}

TEST_CASE("a clip played once outlasts lower requests, and a higher one cuts it short") {
    Puppet puppet({{"walk", {0}}, {"wave", {1, 2}}, {"hurt", {3}}});
    puppet.animator.play_once("wave", 5);
    CHECK(puppet.ask("walk", 12) == 2);
    CHECK(puppet.ask("walk", 2) == 0);
    CHECK(puppet.heard == Heard{"end of wave"});

    puppet.animator.play_once("wave", 5);
    puppet.animator.play_once("hurt", 4);
    CHECK(puppet.ask("walk") == 1);
    CHECK(puppet.ask("hurt", 1, 6) == 3);
    puppet.animator.play_once("absent");
    CHECK(puppet.ask("walk") == 0);
    CHECK(puppet.heard == Heard{"end of wave", "end of wave", "end of absent"});
}

TEST_CASE("an animator that is written out and read back goes on from the same place") {
    Puppet puppet({{"walk", {0, 1, 2}}});
    puppet.ask("walk", 11);
    puppet.animator = from_value<Animator>(to_value(puppet.animator));
    CHECK(puppet.ask("walk") == 1);
    CHECK(puppet.ask("walk") == 2);
}

TEST_CASE("an effect plays its clip once and goes") {
    PixelScene world;
    const auto sheet = world.art("r g b", {{"spark", {0}}, {"puff", {1, 2}}});
    const EntityId effect = play_effect(world.scene, {}, {.sheet = sheet}, "puff").id();
    step(world.scene, 12);
    CHECK(world.scene.find<Sprite>(effect)->frame == 2);
    world.scene.step();
    CHECK(world.scene.find(effect) == nullptr);
    CHECK_THAT(error_of([&] { play_effect(world.scene, {}, {.sheet = sheet}, "puf"); }), mentions("mean \"puff\""));
    CHECK_THAT(error_of([&] { play_effect(world.scene, {}, {}); }), mentions("needs a sheet"));
}

} // namespace septet::pixel::testing
