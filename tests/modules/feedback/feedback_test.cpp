#include <septet/feedback.hpp>

#include <septet/engine/platform/null.hpp>
#include <support/sprite_log.hpp>
#include <support/test.hpp>

namespace septet::feedback {
namespace {

using test::error_of;
using test::mentions;
using test::step;
using Names = std::vector<std::string>;
using Files = std::map<std::string, std::string>;

class ListeningAudio final : public NullAudio {
public:
    Names sounds;
    Names music;

    SoundId play(const SoundRequest& request) override {
        sounds.emplace_back(request.sound.path());
        return NullAudio::play(request);
    }
    void play_music(const MusicRequest& request) override { music.emplace_back(request.sound.path()); }
};

std::string wav() {
    return Sound::from_samples(std::array{0.0F, 0.5F}).bytes();
}

std::string png() {
    return Image({4, 4}).to_png();
}

/// A scene with combat and feedback, whose sounds and warnings are noted.
struct Stage {
    std::shared_ptr<ListeningAudio> audio = std::make_shared<ListeningAudio>();
    Names warnings;
    Scene scene;

    explicit Stage(const Files& files = {}, bool pixels = true) : scene(services(files)) {
        scene.add_bundle<combat::CombatBundle>();
        scene.add_bundle<FeedbackBundle>();
        if (pixels) scene.add_bundle<pixel::PixelBundle>();
    }

    Services services(const Files& files) {
        Services made = test::with_files(files);
        made.audio = audio;
        made.warn = [this](std::string_view message) { warnings.emplace_back(message); };
        return made;
    }

    Entity& hit_target() {
        Entity& target = scene.spawn();
        target.add<combat::Health>();
        scene.emit(combat::Damage{.target = target.id()});
        return target;
    }

    std::string_view sheet_of(std::string_view name) const { return find_picture(scene, name).sheet.path(); }
    bool draws(Color color) const {
        return std::ranges::any_of(test::sprites_of(scene), [&](const test::DrawnSprite& drawn) {
            return drawn.color.r == color.r && drawn.color.g == color.g && drawn.color.b == color.b;
        });
    }
};

/// A map with this music, and a room at its right that has its own.
std::string map_with_music(const std::string& property, const std::string& file) {
    return R"(<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16"><properties>
              <property name=")" +
           property + R"(" value=")" + file + R"("/></properties><objectgroup>
              <object id="1" type="room" x="32" y="0" width="32" height="16"><properties>
              <property name="music" value="cave.wav"/><property name="ambience" value="drip.wav"/>
              </properties></object></objectgroup></map>)";
}

TEST_CASE("a picture is the game's file, or a clip of its atlas, or a placeholder of any genre") {
    const Stage stage({{"sprites/sign.png", png()},
                       {"sprites/atlas.png", png()},
                       {"sprites/atlas.json",
                        R"({"image": "atlas.png", "cell": [2, 2], "clips": [{"name": "bat", "frames": [3]}]})"}});
    CHECK(stage.sheet_of("sign") == "sprites/sign.png");
    CHECK(stage.sheet_of("sprites/atlas.png") == "sprites/atlas.png");
    CHECK(find_picture(stage.scene, "survivors/bat").first_frame() == 3);
    CHECK(stage.sheet_of("spring") == "platformer/spring");
    CHECK(stage.sheet_of("platformer/enemy") == "platformer/enemy");
    CHECK(find_picture(stage.scene, "survivors/enemy").clip == "enemy");
    CHECK(find_picture(stage.scene, "platformer/key").clip == "key");
    CHECK_FALSE(find_own_picture(stage.scene, "spring"));
    CHECK_FALSE(find_picture(stage.scene, "effects/sign"));
    CHECK_FALSE(find_picture(stage.scene, ""));
    CHECK_THAT(error_of([&] { require_picture(stage.scene, "sprnig"); }), mentions(R"(did you mean "spring"?)"));
}

TEST_CASE("a game's file of a short name belongs to the preset that has that name") {
    Stage stage({{"sprites/enemy.png", png()}, {"sprites/topdown/player.png", png()}, {"sprites/boss.png", png()}});
    for (const char* name : {"platformer/enemy", "platformer/player", "topdown/enemy", "topdown/player"})
        stage.scene.prefabs().add_bundled(name, [](Entity&) {});
    CHECK(stage.sheet_of("platformer/enemy") == "sprites/enemy.png");
    CHECK(stage.sheet_of("topdown/enemy") == "topdown/enemy");
    CHECK(stage.sheet_of("player") == "platformer/player");
    CHECK(stage.sheet_of("topdown/player") == "sprites/topdown/player.png");

    for (const char* name : {"shooter/ship", "shooter/boss"})
        add_placeholder(stage.scene, name, [] { return pixel::Sheet::from_grid(Image({2, 2}), {}); });
    CHECK(stage.sheet_of("shooter/ship") == "shooter/ship");
    CHECK(stage.sheet_of("shooter/boss") == "sprites/boss.png");
}

TEST_CASE("a file can name a placeholder that nothing has used") {
    const Stage stage;
    Assets& assets = stage.scene.assets();
    for (const char* path : {"topdown/chest", "platformer/goal", "platformer:player:3", "survivors/atlas"})
        CHECK(assets.load<pixel::Sheet>(path)->frames().size() > 1);
    CHECK(assets.load<Sound>("topdown/hit")->bytes() == assets.load<Sound>("feedback/hit")->bytes());
}

TEST_CASE("an item's icon is its clip, or any picture that it names, or else a parcel") {
    const Stage stage(
        Files{{"items.json", R"({"ore": {}, "potion": {}, "pad": {"icon": "spring"}, "odd": {"icon": "nowhere"}})"}});
    CHECK(icon_of(stage.scene, "key").clip == "key");
    CHECK(icon_of(stage.scene, "potion").clip == "potion");
    CHECK(icon_of(stage.scene, "ore").clip == "parcel");
    CHECK(icon_of(stage.scene, "pad").sheet.path() == "platformer/spring");
    CHECK_THAT(error_of([&] { icon_of(stage.scene, "odd"); }), mentions(R"(item "odd": no clip "nowhere")"));
}

TEST_CASE("cues.json lies over a preset's cue, and reloads") {
    Stage stage(
        {{"sounds/hit.wav", wav()}, {"sprites/effects/hit.png", png()}, {"cues.json", R"({"hit": {"count": 7}})"}});
    stage.scene.singleton<Cues>().define("hit", {.count = 2, .shake = 9}, DefinedBy::preset);
    stage.hit_target();
    step(stage.scene, 2);
    CHECK(stage.audio->sounds == Names{"sounds/hit.wav"});
    CHECK(pixel::particle_count(stage.scene) == 7);
    CHECK(stage.scene.count<pixel::OneShot>() == 1);
    CHECK(stage.scene.singleton<Cues>().at("hit").shake == 9);

    stage.scene.assets().files().write("cues.json", R"({"hit": {"count": 11}})");
    stage.scene.assets().reload_changed();
    CHECK(stage.scene.singleton<Cues>().at("hit").count == 11);
    CHECK_THAT(error_of([] { const Stage bad(Files{{"cues.json", "{\"hit\":\n{\"count\": -1}}"}}); }),
               mentions("cues.json:2"));
}

TEST_CASE("a crowd is heard once in a cue's rest, and an entity can have other cues") {
    Stage stage;
    stage.hit_target();
    const Entity& plain = stage.hit_target();
    Entity& mute = stage.hit_target();
    mute.add<CueOverrides>().cues["hit"] = "";
    stage.hit_target().add<CueOverrides>().cues["hit"] = "block";
    step(stage.scene, 1);
    CHECK(stage.audio->sounds == Names{"feedback/hit", "feedback/block"});
    CHECK(plain.has<pixel::Flash>());
    CHECK_FALSE(mute.has<pixel::Flash>());
    step(stage.scene, 4);
    stage.hit_target();
    step(stage.scene, 1);
    CHECK(stage.audio->sounds.size() == 3);
}

TEST_CASE("a 3D scene, or one that draws no pixels, has only the sound") {
    const bool is_3d = GENERATE(false, true);
    Stage stage({{"sprites/effects/hurt.png", png()}}, is_3d);
    if (is_3d) choose_dimensions(stage.scene, Dimensions::three);
    Entity& hero = stage.hit_target();
    hero.add<Player>();
    hero.add<combat::Defense>({.grace = 1});
    step(stage.scene, 2);
    CHECK(stage.audio->sounds == Names{"feedback/hurt"});
    CHECK(pixel::particle_count(stage.scene) == 0);
    CHECK(stage.scene.count<pixel::Sprite>() + stage.scene.count<pixel::Flash>() + stage.scene.count<pixel::Blink>() ==
          0);
}

TEST_CASE("rings and lightning have the colours of the cue of the damage's kind, and fade") {
    Stage stage(Files{{"cues.json", R"({"frost": {"ring": "#102030", "arc": "#405060"}})"}});
    Entity& blast = stage.scene.spawn();
    blast.add<combat::Explosion>({.kind = "frost"});
    stage.scene.emit(combat::Arced{blast.id(), {0, 0, 0}, {30, 0, 0}});
    step(stage.scene, 2);
    CHECK(stage.draws(Color::rgb(0x102030)));
    CHECK(stage.draws(Color::rgb(0x405060)));
    CHECK(stage.audio->sounds.empty());
    step(stage.scene, 30);
    CHECK(test::sprites_of(stage.scene).empty());

    stage.scene.spawn().add<combat::Explosion>({.kind = "acid"});
    step(stage.scene, 2);
    CHECK(stage.audio->sounds == Names{"feedback/explosion"});
}

TEST_CASE("rooms choose the music and the ambience, and else the map does, also when it is resumed") {
    Stage stage({{"world.tmx", map_with_music("music", "field.wav")},
                 {"field.wav", wav()},
                 {"cave.wav", wav()},
                 {"drip.wav", wav()}});
    stage.scene.add_bundle<maps::MapsBundle>();
    maps::load(stage.scene, "world.tmx");
    Entity& hero = stage.scene.spawn({8, 8, 0});
    hero.add<Player>();
    step(stage.scene, 3);
    hero.teleport({48, 8, 0});
    step(stage.scene, 3);
    resume_music(stage.scene);
    step(stage.scene, 3);
    CHECK(stage.audio->music == Names{"field.wav", "cave.wav", "cave.wav"});
    CHECK(stage.audio->sounds == Names{"drip.wav"});
}

TEST_CASE("an unknown cue, and a map's music that is not there, are each a warning, once") {
    Stage stage({{"world.tmx", map_with_music("Music", "feild.wav")}, {"cave.wav", wav()}, {"drip.wav", wav()}});
    stage.scene.add_bundle<maps::MapsBundle>();
    maps::load(stage.scene, "world.tmx");
    for (int i = 0; i < 3; ++i) {
        step(stage.scene, 1);
        stage.scene.emit(PlayCue{"sowrd"});
    }
    REQUIRE(stage.warnings.size() == 2);
    CHECK_THAT(stage.warnings[0], mentions("world.tmx: music: feild.wav"));
    CHECK(stage.warnings[1] == R"(no cue "sowrd"; did you mean "sword"?)");
}

TEST_CASE("a script shows a picture by its name, and plays a cue at a point in 2D or 3D") {
    Stage stage;
    Scene& scene = stage.scene;
    Entity& thing = scene.spawn();
    thing.set_name("thing");
    call_command(scene, "show-picture", {}, {"thing", "bomb"});
    CHECK(thing.get<pixel::Sprite>().sheet == require_picture(scene, "bomb").sheet);
    CHECK_THAT(error_of([&] { call_command(scene, "show-picture", {}, {"thing", "bmob"}); }), mentions("\"bomb\"?"));

    std::vector<glm::vec3> places;
    scene.on<PlayCue>([&](const PlayCue& cue) { places.push_back(cue.position); });
    call_command(scene, "cue", {}, {"hit", Value::List{1, 2}});
    call_command(scene, "cue", {}, {"hit", Value::List{1, 2, 3}});
    scene.step();
    CHECK(places == std::vector<glm::vec3>{{1, 2, 0}, {1, 2, 3}});
}

} // namespace
} // namespace septet::feedback
