#pragma once

#include <septet/polygon.hpp>
#include <septet/sdl/window.hpp>
#include <support/test.hpp>

namespace septet::polygon::staged {

using test::alike;
using test::error_of;
using test::grey;
using test::mentions;

inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};
inline constexpr Color white{};
inline constexpr Color black = colors::black;
inline constexpr float quarter_turn = 1.5707963F;

inline bool alike(glm::vec3 a, glm::vec3 b, float metres = 0.002F) {
    UNSCOPED_INFO(Catch::StringMaker<glm::vec3>::convert(a)
                  << " should be near " << Catch::StringMaker<glm::vec3>::convert(b));
    return glm::distance(a, b) <= metres;
}

/// Four metres square of the plane z = 0, seen from +z with no perspective, 16 pixels a metre. It is black, with no
/// sky, shadows or effects, and lit only by a white sun from the camera at half strength.
struct Stage {
    Scene scene;
    std::unique_ptr<IRenderer> renderer;
    Image picture;

    using Texts = std::map<std::string, std::string>;

    explicit Stage(const Texts& files = {}) : scene(test::with_files(files)) {
        scene.add_bundle<PolygonBundle>();
        scene.singleton<Screen>() = {.size = {64, 64}, .background = black};
        scene.singleton<Camera3D>() = {.position = {0, 0, 10}, .flat_height = 4};
        scene.singleton<Sun>() = {.direction = {0, 0, -1}, .color = white, .intensity = 0.5F};
        scene.singleton<Ambient>().intensity = 0;
        scene.singleton<Sky>().visible = false;
        scene.singleton<Shadows>() = {.enabled = false, .resolution = 256};
        scene.singleton<Picture3D>().effects.clear();
    }

    Entity& show(glm::vec3 position, const Visual& visual, const Material& material = {.unlit = true}) {
        Entity& entity = scene.spawn(position);
        entity.add(visual);
        entity.add(material);
        return entity;
    }

    /// Steps, and takes a picture.
    void take() {
        scene.step();
        draw();
    }
    void draw(float alpha = 1) {
        if (!renderer) renderer = sdl::create_offscreen_renderer({64, 64});
        scene.render(*renderer, {.alpha = alpha});
        picture = renderer->read_pixels(nullptr);
    }

    /// The last picture's pixel at a point of the world.
    Color at(float x, float y, float z = 0) const {
        return picture.at(scene.singleton<Camera3D>().to_screen({x, y, z}, scene.singleton<Screen>()).value());
    }
    int count(Color color) const { return static_cast<int>(std::ranges::count(picture.pixels(), color)); }
    /// The middle of all that is not black, in the world.
    glm::vec3 middle() const {
        glm::vec3 sum(0);
        for (int i = 0; i < 64 * 64; ++i) {
            if (picture.at({i % 64, i / 64}) != black) sum += glm::vec3(i % 64, i / 64, 1);
        }
        return {(sum.x / sum.z - 31.5F) / 16, (31.5F - sum.y / sum.z) / 16, 0};
    }

    Asset<Model> keep(const std::string& name, const Model& model) const {
        return scene.assets().make<Model>(name, [&] { return model; });
    }
    Asset<Texture> plain(Color color) const {
        return scene.assets().make<Texture>(color.to_string(), [&] { return Texture(Image({1, 1}, color)); });
    }
    /// Red and green over blue and white.
    Asset<Texture> quarters(Color last = white) const {
        Image image({2, 2}, last);
        image.at({0, 0}) = red;
        image.at({1, 0}) = green;
        image.at({0, 1}) = blue;
        return scene.assets().make<Texture>("quarters" + last.to_string(), [&] { return Texture(image); });
    }
};

inline const Material matt_paint{.roughness = 1.0F};

/// A wall that fills the picture, with its face at z = 0.
inline Entity& add_wall(Stage& stage, const Material& material = matt_paint) {
    return stage.show({0, 0, -0.5F}, {.size = {200, 200, 1}}, material);
}

/// The number of copies in each draw of a mesh, by pass.
struct MeshLog : NullRenderer {
    std::vector<std::size_t> seen;
    std::vector<std::size_t> shadows;

    void draw_mesh(const IMesh& /*mesh*/, std::span<const MeshInstance> instances, const DrawState& state) override {
        (state.write_color ? seen : shadows).push_back(instances.size());
    }
};

/// A clip that takes a node from one place to another.
inline Model::Clip slide(const std::string& name, std::size_t node, glm::vec3 from, glm::vec3 to, float seconds = 1) {
    return {
        name, seconds, {{.node = node, .times = {0, seconds}, .values = {from.x, from.y, from.z, to.x, to.y, to.z}}}};
}

/// A cube of half a metre. In a second "Walk" takes it a metre right and "die" a metre down; "attack" takes it a metre
/// left in half of one, and "idle" leaves it where it is. With joints, the last of a skin moves it, and not its node.
inline Model sliding_cube(std::size_t joints = 0) {
    Model model = Model::from_mesh(shapes::box(glm::vec3(0.5F)));
    if (joints > 0) {
        Model::Skin& skin = model.skins.emplace_back();
        for (std::size_t joint = 0; joint < joints; ++joint) {
            skin.joints.push_back(model.nodes.size());
            skin.inverse_bind.emplace_back(1);
            model.nodes.emplace_back();
        }
        model.nodes[0].skin = 0;
        MeshData& data = model.meshes[0].parts[0].data;
        data.skin.assign(data.vertices.size(), {.joints = {static_cast<std::uint16_t>(joints - 1)}});
    }
    model.clips = {slide("idle", joints, {}, {}), slide("Walk", joints, {}, {1, 0, 0}),
                   slide("attack", joints, {}, {-1, 0, 0}, 0.5F), slide("die", joints, {}, {0, -1, 0})};
    model.animated_bounds = {glm::vec3(-1.25F), glm::vec3(1.25F)};
    return model;
}

} // namespace septet::polygon::staged
