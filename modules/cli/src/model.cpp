#include "arguments.hpp"
#include "commands.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/platform/guarded_disk.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/polygon.hpp>
#include <septet/sdl/window.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace septet::cli {
namespace {

/// It is drawn twice as large and reduced, and every OpenGL 3.3 card allows that.
constexpr int largest_portrait = 2048;

/// Looks from the front, a little to the right and from above, so that the points just fit in a square picture.
Camera3D camera_round(const std::vector<glm::vec3>& points) {
    constexpr float field_of_view = 0.5F;
    constexpr float filled = 0.9F;
    Camera3D camera{.position = {0.5F, 0.4F, 1}, .field_of_view = field_of_view, .cut = true};
    const glm::mat3 to_view(camera.view());
    const float slope = std::tan(field_of_view / 2) * filled;
    // Each side of the view is a plane that is pushed in until it touches a point.
    glm::vec2 high(std::numeric_limits<float>::lowest());
    glm::vec2 low(std::numeric_limits<float>::max());
    for (const glm::vec3 point : points) {
        const glm::vec3 seen = to_view * point;
        high = glm::max(high, glm::vec2(seen) + slope * seen.z);
        low = glm::min(low, glm::vec2(seen) - slope * seen.z);
    }
    const glm::vec2 middle = (high + low) / 2.0F;
    const float distance = std::max({high.x - low.x, high.y - low.y, 0.01F}) / (2 * slope);
    camera.position = glm::vec3(middle, distance) * to_view;
    camera.target = glm::vec3(middle, 0) * to_view;
    camera.nearest = 0.01F;
    camera.farthest = distance + 2;
    return camera;
}

} // namespace

int model(int argc, char** argv) {
    std::string file;
    std::string output;
    std::string clip;
    float seconds = 0;
    float degrees = 0;
    int size = 512;
    CLI::App app("Draws a glTF model, framed and lit, on a transparent ground.", argv[0]);
    app.add_option("FILE", file, "The .gltf or .glb file")->required();
    app.add_option("--png", output, "The picture to write")->required()->type_name("OUT");
    auto* clip_option = app.add_option("--clip", clip, "The clip to pose it by; else it is at rest")->type_name("NAME");
    app.add_option("--time", seconds, "How far into the clip; past its end, the end")
        ->type_name("SECONDS")
        ->needs(clip_option);
    app.add_option("--turn", degrees, "Turns it about y, anticlockwise from above")->type_name("DEGREES");
    app.add_option("--size", size, "The picture's side; 512 by default")
        ->type_name("PIXELS")
        ->check(CLI::Range(1, largest_portrait));
    if (!parse_arguments(app, argc, argv)) return 0;
    if (!(seconds >= 0) || !std::isfinite(seconds)) throw Error(fmt::format("--time cannot be {} seconds", seconds));
    if (!std::isfinite(degrees)) throw Error(fmt::format("--turn cannot be {} degrees", degrees));

    Scene scene({.files = std::make_shared<GuardedDisk>(std::vector<OutputFile>{{"--png", output}})});
    scene.add_bundle<polygon::PolygonBundle>();
    const auto shown = scene.assets().load<polygon::Model>(file);
    Entity& entity = scene.spawn();
    polygon::Pose pose(*shown);
    if (clip_option->count() > 0) {
        try {
            pose.apply(shown->clip(clip), seconds);
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", file, error.what()));
        }
        pose.solve(*shown);
        entity.add<polygon::Animator3D>({.playing = {.now = {.clip = clip, .seconds = seconds, .loops = false}}});
        scene.enable_system<polygon::Animation3DSystem>(false);
    }

    // At a size of one round the origin, any model gets the same light, shadows and precision.
    const polygon::Bounds bounds = pose.bounds(*shown);
    const float extent = glm::length(bounds.size());
    if (!(extent > 0) || !std::isfinite(extent))
        throw Error(file + ": the model shows nothing, so there is nothing to draw");
    const glm::quat turn = entity.add(Orientation::turned(degrees * std::numbers::pi_v<float> / 180)).rotation;
    entity.add<polygon::Visual>({.model = shown, .size = glm::vec3(1 / extent), .offset = -bounds.center() / extent});
    const MeshData posed = pose.triangles(*shown);
    std::vector<glm::vec3> points;
    points.reserve(posed.indices.size());
    for (const std::uint32_t index : posed.indices) {
        points.push_back(turn * ((posed.vertices[index].position - bounds.center()) / extent));
    }

    scene.step();
    scene.singleton<Camera3D>() = camera_round(points);
    scene.singleton<Screen>() = {.size = glm::ivec2(size), .background = colors::transparent};
    // A studio's sky, with a bright horizon and a dark floor, gives metal something to mirror.
    scene.singleton<polygon::Sky>() = {
        .visible = false, .top = Color::rgb(0xcfdfff), .horizon = colors::white, .bottom = Color::rgb(0x70665c)};
    scene.singleton<polygon::Ambient>() = {.intensity = 0.5F, .from_sky = true};
    scene.singleton<polygon::Sun>().direction = {0.3F, -0.75F, -0.7F};
    scene.singleton<polygon::Shadows>() = {.distance = 1, .resolution = 2048};
    scene.singleton<polygon::Picture3D>().resolution = 2;
    const auto renderer = sdl::create_offscreen_renderer(glm::ivec2(size));
    const auto target = renderer->create_target(glm::ivec2(size), {});
    scene.render(*renderer, {.target = target.get()});
    scene.assets().files().write(output, renderer->read_pixels(target.get()).to_png());
    return 0;
}

} // namespace septet::cli
