#include <septet/feedback.hpp>

#include <septet/engine/platform/null.hpp>
#include <support/test.hpp>

namespace septet::feedback {
namespace {

/// What a device would be playing.
struct Speakers final : NullAudio {
    std::map<SoundId, SoundRequest> playing;
    MusicRequest music;
    std::map<std::string, Bus, std::less<>> buses;

    SoundId play(const SoundRequest& request) override {
        return playing.emplace(NullAudio::play(request), request).first->first;
    }
    void adjust(SoundId id, float volume, float pan) override {
        playing.at(id).volume = volume;
        playing.at(id).pan = pan;
    }
    void set_pitch(SoundId id, float pitch) override { playing.at(id).pitch = pitch; }
    void stop(SoundId id) override { playing.erase(id); }
    void play_music(const MusicRequest& request) override { music = request; }
    void set_bus(std::string_view name, const Bus& bus) override { buses[std::string(name)] = bus; }
};

/// A view of 400 by 300 pixels, whose middle is at 200, 150.
struct Studio {
    std::shared_ptr<Speakers> speakers = std::make_shared<Speakers>();
    Scene scene{services()};
    Asset<Sound> hum = scene.assets().load<Sound>("hum.wav");

    Studio() {
        scene.add_bundle<FeedbackBundle>();
        scene.singleton<Screen>().size = {400, 300};
    }

    Services services() const {
        Services made = test::with_files(
            {{"hum.wav", Sound::from_samples(std::array{0.0F, 0.5F}, 1).bytes()},
             {"cues.json", R"({"hit": {"pitch": 2, "pitch_spread": 0.1, "bus": "blows", "count": 0}})"},
             {"world.tmx", R"(<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">
                <objectgroup><object id="1" type="spawn" x="300" y="150"><properties>
                <property name="SoundEmitter.sound" type="file" value="hum.wav"/>
                <property name="SoundEmitter.range" value="200"/></properties><point/></object></objectgroup></map>)"}});
        made.audio = speakers;
        return made;
    }

    const SoundRequest& latest() {
        scene.step();
        REQUIRE(!speakers->playing.empty());
        return speakers->playing.rbegin()->second;
    }
    std::size_t voices() {
        scene.step();
        return speakers->playing.size();
    }
};

TEST_CASE_METHOD(Studio, "in split screen a sound is heard from the pane of the nearest player") {
    scene.add_bundle<CoreBundle>();
    scene.singleton<SplitScreen>() = {.enabled = true, .gap = 0};
    for (const int index : {0, 1}) scene.spawn({5000 * index, 0, 0}).add<Player>({index});
    scene.spawn({5000, 150, 0}).add<SoundEmitter>({.sound = hum, .range = 200});
    CHECK(voices() == 0);
    scene.singleton<SplitScreen>().panes.at(1).camera.scroll.x = 4900;
    CHECK((latest().volume == Approx(1) && latest().pan == 0));
}

TEST_CASE_METHOD(Studio, "an emitter is heard from the camera, follows its fields, and takes no voice out of range") {
    Entity& source = scene.spawn({100, 150, 0});
    auto& emitter = source.add<SoundEmitter>({.sound = hum, .volume = 0.8F, .range = 200});
    CHECK(latest().volume == Approx(0.2));
    CHECK(latest().pan == Approx(-0.32));
    scene.singleton<Camera2D>().scroll.x = -100;
    emitter.pitch = 1.5F;
    CHECK(latest().volume == Approx(0.8));
    CHECK((latest().pan == 0 && latest().pitch == 1.5F && latest().loop && voices() == 1));

    source.position.x = 301;
    CHECK(voices() == 0);
    source.position.x = 299;
    CHECK(latest().pan > 0.6F);
    source.disable<SoundEmitter>();
    CHECK(voices() == 0);
    emitter.loop = false;
    source.enable<SoundEmitter>();
    CHECK((!latest().loop && voices() == 1));
    source.terminate();
    scene.step();
    CHECK(voices() == 0);
}

TEST_CASE_METHOD(Studio, "in 3D an emitter is on the side to which the camera has it") {
    scene.singleton<Camera3D>() = {.position = {0, 0, 0}, .target = {0, 0, -1}};
    scene.spawn({20, 0, 0}).add<SoundEmitter>({hum});
    CHECK(latest().volume == Approx(0.25));
    CHECK(latest().pan == Approx(0.8));
    scene.singleton<Camera3D>().target = {0, 0, 1};
    CHECK(latest().pan == Approx(-0.8));
}

TEST_CASE_METHOD(Studio, "a map's object can be an emitter") {
    scene.add_bundle<maps::MapsBundle>();
    maps::load(scene, "world.tmx");
    scene.step();
    CHECK((latest().sound == hum && latest().volume == Approx(0.25) && latest().pan > 0));
}

TEST_CASE_METHOD(Studio, "an emitter whose pitch is not finite is an error that names it") {
    Entity& source = scene.spawn();
    source.set_name("pump");
    source.add<SoundEmitter>({.sound = hum, .pitch = std::numeric_limits<float>::infinity()});
    CHECK_THAT(test::error_of([&] { scene.step(); }),
               test::mentions(R"("pump": its SoundEmitter's pitch cannot be inf)"));
}

TEST_CASE_METHOD(Studio, "a cue is panned and softer from afar, where it does not keep a near one from being heard") {
    scene.emit(PlayCue{"hit", {1200, 150, 0}});
    const SoundRequest distant = latest();
    CHECK((distant.volume == Approx(0.25) && distant.pan == Approx(0.8) && distant.bus == "blows"));
    scene.emit(PlayCue{"hit", {75, 150, 0}});
    const SoundRequest close = latest();
    CHECK((close.volume == 1 && close.pan == Approx(-0.4)));

    scene.singleton<Camera2D>().scroll.x = 5000;
    scene.emit(PlayCue{"select"});
    CHECK((latest().volume == 1 && latest().pan == 0 && voices() == 3));
}

TEST_CASE_METHOD(Studio, "a cue's pitch varies within its spread, and leaves the scene's chance alone") {
    const Random before = scene.random();
    std::vector<float> pitches;
    for (int i = 0; i < 30; ++i) {
        scene.emit(PlayCue{"hit"});
        test::step(scene, 4);
        pitches.push_back(latest().pitch);
    }
    CHECK(std::ranges::min(pitches) == Approx(1.83).margin(0.03));
    CHECK(std::ranges::max(pitches) == Approx(2.17).margin(0.03));
    CHECK(scene.random() == before);
}

TEST_CASE_METHOD(Studio, "scripts have commands for sounds, music and buses") {
    const Value id = call_command(scene, "play-sound", {}, {Value(Value::Object{{"sound", "hum.wav"}, {"pitch", 2}})});
    CHECK(latest().pitch == 2);
    call_command(scene, "set-pitch", {}, {id, 0.5});
    CHECK(latest().pitch == 0.5F);
    call_command(scene, "stop-sound", {}, Value::List(1, id));
    CHECK(voices() == 0);
    call_command(scene, "play-music", {}, {Value(Value::Object{{"sound", "hum.wav"}, {"loop_start_seconds", 1}})});
    CHECK(speakers->music.loop_start_seconds == 1);
    call_command(scene, "set-bus", {}, {"music", Value(Value::Object{{"low_pass", 600}})});
    CHECK(speakers->buses.at("music").low_pass == 600);
}

} // namespace
} // namespace septet::feedback
