// What reaches the player, the disk and the graphics card when steps are played again.

#include "playback.hpp"

#include <support/temp_folder.hpp>
#include <support/test.hpp>

#include <septet/app.hpp>

namespace septet::test {
namespace {

struct Speakers final : NullAudio {
    SoundId play(const SoundRequest& request) override {
        const SoundId id = NullAudio::play(request);
        started.emplace_back(request.sound.path());
        playing[id] = request.sound.path();
        return id;
    }
    void stop(SoundId id) override { playing.erase(id); }
    void play_music(const MusicRequest& request) override { music = request.sound.path(); }
    bool plays(std::string_view name) const {
        return std::ranges::any_of(playing, [name](const auto& entry) { return entry.second == name; });
    }

    std::vector<std::string> started;
    std::map<SoundId, std::string> playing;
    std::string music;
};

struct Pads final : IInputProvider {
    void poll(std::vector<DeviceEvent>& /*events*/) override {}
    void rumble(int /*pad*/, float /*low*/, float /*high*/, float /*seconds*/) override { rumbles += 1; }

    int rumbles = 0;
};

Asset<Sound> named_sound(Scene& scene, std::string_view name) {
    Sound made = Sound::from_samples(std::array{0.0F}); // in the arena, and then moved into an asset
    return scene.assets().make<Sound>(name, [&] { return std::move(made); });
}

/// Each action sounds, rumbles, warns and saves under its own name. `tool` also stops a hum and changes the music.
void set_up_noises(Scene& scene) {
    const SoundId hum = scene.audio().play({.sound = named_sound(scene, "hum"), .loop = true});
    scene.audio().play_music({named_sound(scene, "village")});
    scene.add_system("Noises", Pass::controller, [hum](Scene& in) {
        for (const char* action : {"jump", "attack", "tool"}) {
            if (!in.input().pressed(action)) continue;
            in.audio().play({named_sound(in, action)});
            in.input().rumble(1, 1, static_cast<float>(*action));
            in.warn(action);
            in.services().saves->write(action, "done");
        }
        if (!in.input().pressed("tool")) return;
        in.audio().stop(hum);
        in.audio().play_music({named_sound(in, "battle")});
    });
}

struct NoisyGame {
    TempFolder folder;
    std::shared_ptr<Speakers> speakers = std::make_shared<Speakers>();
    std::shared_ptr<Pads> pads = std::make_shared<Pads>();
    std::vector<std::string> warnings;
    detail::Timeline timeline{
        {.services = Services{.audio = speakers, .warn = [this](std::string_view text) { warnings.emplace_back(text); }}
                         .completed(),
         .devices = pads,
         .save_folder = folder.path(),
         .save_owner = detail::SaveOwner::host},
        {},
        set_up_noises};
    detail::Run& run = *timeline.run();

    void play(std::initializer_list<const char*> presses) {
        for (const char* action : presses) {
            if (*action != '\0') run.input().press(action);
            timeline.step();
        }
    }
};

/// Paints a texture and moves a mesh only when a key is pressed, as a game would a map that is being uncovered.
class PaintSystem final : public ISystem {
public:
    void controller(Scene& scene) override { painted_ = painted_ || scene.input().pressed("jump"); }
    void render(const Scene& /*scene*/, RenderContext& context) override {
        IRenderer& renderer = context.renderer();
        if (!texture_) {
            texture_ = renderer.create_texture(Image({1, 1}, Color::rgb(0xff0000)), {});
            mesh_ = renderer.create_mesh(triangle(1));
        }
        if (painted_ && !std::exchange(uploaded_, true)) {
            texture_->update(Image({1, 1}, Color::rgb(0x0000ff)), {});
            mesh_->update(triangle(-1));
        }
        context.custom({}, [this](IRenderer& to) {
            to.draw_mesh(*mesh_, std::array{MeshInstance{}}, {.textures = {texture_.get()}});
        });
    }

private:
    /// Over the right half of the screen, or the left.
    static MeshData triangle(float side) {
        return {.vertices = {{.position = {0, -9, 0}}, {.position = {9 * side, 0, 0}}, {.position = {0, 9, 0}}}};
    }

    bool painted_ = false;
    bool uploaded_ = false;
    std::unique_ptr<ITexture> texture_;
    std::unique_ptr<IMesh> mesh_;
};

} // namespace

TEST_CASE("steps that are played again repeat no sound, rumble or warning, and a wrong guess's sound stops") {
    NoisyGame game;
    game.timeline.begin();
    const detail::Run::Snapshot start = game.run.save();
    game.play({"jump", "", "tool", ""});
    CHECK(game.speakers->music == "battle");
    CHECK_FALSE(game.speakers->plays("hum"));

    game.run.restore(start);
    game.play({"", "jump", "", "attack"}); // The jump has come a step later, and there was no tool.
    game.run.resume();
    CHECK(game.speakers->started == std::vector<std::string>{"hum", "jump", "tool", "attack", "hum"});
    CHECK(game.speakers->plays("jump"));
    CHECK(game.speakers->plays("hum"));
    CHECK_FALSE(game.speakers->plays("tool"));
    CHECK(game.speakers->music == "village");
    CHECK(game.pads->rumbles == 3);
    CHECK(game.warnings == std::vector<std::string>{"jump", "tool", "attack"});

    const DiskFilesystem disk({game.folder.path()});
    CHECK(disk.list(".").empty());
    game.run.saves().write_out(game.run.save().saves);
    CHECK(disk.list(".") == std::vector<std::string>{"attack", "jump"});
}

TEST_CASE("after a restore, textures and meshes that a system made hold what they held then") {
    Playtest game([](Scene& scene) { scene.add_system<PaintSystem>(); }, {.window_size = {320, 180}});
    const Playtest::Snapshot never_drawn = game.snapshot();
    const Image red = game.screenshot();
    const Playtest::Snapshot before = game.snapshot();
    game.tap("jump");
    const Image blue = game.screenshot();
    const Playtest::Snapshot after = game.snapshot();
    REQUIRE(red.at({240, 90}) == Color::rgb(0xff0000));
    REQUIRE(blue.at({80, 90}) == Color::rgb(0x0000ff));

    for (const Playtest::Snapshot* moment : {&before, &after, &never_drawn, &after, &before}) {
        game.restore(*moment);
        CHECK((game.screenshot().to_png() == (moment == &after ? blue : red).to_png()));
    }
}

TEST_CASE("a timeline goes back from a keyframe with no new setup, within its memory, until a file is reloaded") {
    constexpr std::size_t budget = 4'000'000;
    int setups = 0;
    int steps = 0;
    detail::Timeline timeline({.services = Services().completed(), .keyframe_bytes = budget}, {}, [&](Scene& scene) {
        setups += 1;
        scene.singleton<std::vector<std::uint64_t>>().resize(20'000);
        scene.add_system("Churn", Pass::gather, [&steps](Scene& in) {
            steps += 1;
            auto& numbers = in.singleton<std::vector<std::uint64_t>>();
            for (std::size_t i = 0; i < numbers.size(); i += 500) numbers[i] = in.frame();
        });
    });
    const auto steps_to_seek = [&](std::uint64_t frame) {
        steps = 0;
        timeline.seek(frame);
        timeline.continue_seek([] { return false; });
        REQUIRE(timeline.states().top_scene()->singleton<std::vector<std::uint64_t>>()[500] == frame - 1);
        return steps;
    };
    timeline.begin();
    while (timeline.frame() < 3000) timeline.step();
    CHECK(timeline.run()->arena()->image_bytes() <= budget);
    CHECK(steps_to_seek(2950) < 200);
    CHECK(steps_to_seek(2999) < 200);
    CHECK(steps_to_seek(700) < 400);
    CHECK(steps_to_seek(2999) < 400);
    CHECK(setups == 1);

    timeline.mark_reloaded();
    CHECK(steps_to_seek(2950) == 2950);
    CHECK(setups == 2);
    CHECK(steps_to_seek(2900) < 200);
}

} // namespace septet::test
