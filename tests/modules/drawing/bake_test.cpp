#include <support/process.hpp>
#include <support/test.hpp>

#include <septet/drawing.hpp>
#include <septet/pixel.hpp>
#include <septet/polygon/shapes.hpp>

#include <cmath>
#include <numbers>

namespace septet::test {
namespace {

using drawing::BakedSheet;
using polygon::Model;

/// A ball that stands a metre in front of the origin, and can hop or sink.
Model ball_ahead() {
    Model model = Model::from_mesh(polygon::shapes::sphere(0.3F, 8));
    model.nodes[0].transform.translation = {0, 0, 1};
    model.clips.push_back({"hop", 0.4F, {{.times = {0, 0.2F, 0.4F}, .values = {0, 0, 1, 0, 1, 1, 0, 0, 1}}}});
    model.clips.push_back({"sit_down", 0.3F, {{.times = {0, 0.3F}, .values = {0, 0, 1, 0, -1, 1}}}});
    return model;
}

Image cell_of(const BakedSheet& sheet, int frame) {
    const int columns = sheet.image.size().x / sheet.cell.x;
    return drawing::crop(sheet.image, {glm::ivec2(frame % columns, frame / columns) * sheet.cell, sheet.cell});
}

/// From the pivot to the middle of what a frame shows, in metres.
glm::vec2 offset_in(const BakedSheet& sheet, int frame) {
    const IntRect box = drawing::visible_box(cell_of(sheet, frame));
    return (glm::vec2(box.position - sheet.pivot) + glm::vec2(box.size) / 2.0F) / sheet.pixels_per_metre;
}

} // namespace

TEST_CASE("a baked sprite looks the way that its entity faces") {
    const int directions = GENERATE(2, 4, 8);
    const std::string clip = GENERATE("hop", "sit_down");
    const BakedSheet sheet = drawing::bake(ball_ahead(), {.directions = directions, .tilt = 1.5708F});
    Scene scene(with_files({}));
    scene.add_bundle<pixel::PixelBundle>();
    sheet.save(scene.assets().files(), "art/ball.json");
    Entity& entity = scene.spawn();
    const auto& sprite = entity.add<pixel::Sprite>({.sheet = scene.assets().load<pixel::Sheet>("art/ball.json")});
    entity.add<pixel::Animator>({.clip = clip});
    CHECK(sprite.sheet->pivot(0) == glm::vec2(sheet.pivot));
    CHECK(sprite.sheet->texture().image() == sheet.image);

    for (int i = 0; i < directions; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(directions);
        const glm::vec2 way(std::cos(angle), std::sin(angle));
        entity.set<Facing>({way});
        scene.step();
        CAPTURE(directions, clip, way);
        CHECK(entity.get<pixel::Animator>().playing.clip == clip);
        CHECK(glm::distance(offset_in(sheet, sprite.frame), way) < 0.1F);
        CHECK_FALSE(sprite.flip_x);
    }
}

TEST_CASE("a baked loop leaves out its last pose, and a clip that ends elsewhere plays once to its end") {
    const BakedSheet sheet = drawing::bake(ball_ahead(), {.directions = 1, .size = 48, .tilt = 0});
    REQUIRE(sheet.clips.size() == 2);
    const auto heights = [&](const BakedSheet::Clip& clip) {
        std::vector<long> halves(clip.frames.size());
        std::ranges::transform(clip.frames, halves.begin(),
                               [&](int frame) { return std::lround(-2 * offset_in(sheet, frame).y); });
        return halves;
    };
    CHECK(sheet.clips[0].name == "hop");
    CHECK(sheet.clips[0].loop);
    CHECK(sheet.clips[0].seconds == Approx(0.1));
    CHECK(heights(sheet.clips[0]) == std::vector<long>{0, 1, 2, 1});
    CHECK_FALSE(sheet.clips[1].loop);
    CHECK(heights(sheet.clips[1]) == std::vector<long>{0, -1, -2});

    const BakedSheet once = drawing::bake(ball_ahead(), {.directions = 1, .clips = {"hop"}, .once = {"hop"}});
    REQUIRE(once.clips.size() == 1);
    CHECK_FALSE(once.clips[0].loop);
}

TEST_CASE("a baked model fills its frames, and its outline is never cut") {
    const Color ink = Color::rgb(0x010203);
    const drawing::BakeOptions options =
        GENERATE_COPY(drawing::BakeOptions{.size = 25, .look = {.outline = ink}},
                      drawing::BakeOptions{.pixels_per_metre = 9, .look = {.outline = ink}});
    const BakedSheet sheet = drawing::bake(ball_ahead(), options);
    int lowest = 0;
    for (const BakedSheet::Clip& clip : sheet.clips) {
        for (const int frame : clip.frames) {
            const Image cell = drawing::crop(cell_of(sheet, frame), {{-1, -1}, sheet.cell + 2});
            Image bare = cell;
            std::ranges::replace(bare.pixels(), ink, colors::transparent);
            REQUIRE(drawing::outline(bare, ink) == cell);
            lowest = std::max(lowest, drawing::visible_box(cell).end().y - 1);
        }
    }
    CHECK(lowest >= sheet.cell.y - 2);
}

TEST_CASE("a model with no clips bakes as one idle frame a direction, in as few colours as asked") {
    const BakedSheet sheet = drawing::bake(Model::from_mesh(polygon::shapes::cone()), {.directions = 4, .colors = 3});
    CHECK(sheet.image.size() == glm::ivec2(128, 32));
    CHECK(sheet.clips.at(3).name == "idle_left");
    CHECK(drawing::palette_of(sheet.image, 256).size() == 3);
}

TEST_CASE("a bake that cannot be done says why") {
    Model model = ball_ahead();
    const auto error = [&](const drawing::BakeOptions& options) {
        return error_of([&] { drawing::bake(model, options); });
    };
    CHECK(error({.directions = 3}) == "directions must be 1, 2, 4 or 8, not 3");
    CHECK(error({.size = 0}) == "size must be from 8 to 1024, not 0");
    CHECK(error({.clips = {"hip"}}) == "no clip \"hip\"; the model has hop, sit_down");
    CHECK_THAT(error({.pixels_per_metre = 1e6F}), mentions("pixels per metre must be"));
    CHECK_THAT(error({.frames_a_second = NAN}), mentions("frames per second must be"));
    CHECK_THAT(error({.size = 1024, .frames_a_second = 120}), mentions("the sheet would be"));
    model.clips[0].name = "sit";
    CHECK_THAT(error({}), mentions("cannot tell apart"));
    model.clips[0].seconds = 1e30F;
    CHECK_THAT(error({}), mentions("passes 16384 frames"));
    model = {};
    CHECK(error({}) == "the model shows nothing to bake");
}

TEST_CASE("each of the samples' figures stands on the origin, and has the clips that samples ask for") {
    Assets assets(std::make_shared<DiskFilesystem>(std::vector{project_file("samples/figures")}));
    for (const std::string name : {"adventurer", "knight", "mage", "archer", "goblin", "skeleton", "slime"}) {
        CAPTURE(name);
        const Asset<Model> model = assets.load<Model>(name + ".glb");
        CHECK(model->bounds.min.y == Approx(0).margin(0.01));
        CHECK(model->bounds.max.y == Approx(1.3).margin(0.5));
        for (const char* clip : {"idle", "walk", "run", "jump", "attack", "cast", "hurt", "die", "cheer"}) {
            polygon::Pose pose(*model);
            pose.apply(model->clip(clip), model->clip(clip).seconds * 0.47F);
            pose.solve(*model);
            polygon::Bounds both = pose.bounds(*model);
            both.add(model->animated_bounds);
            CHECK(both.size() == model->animated_bounds.size());
        }
    }
}

} // namespace septet::test
