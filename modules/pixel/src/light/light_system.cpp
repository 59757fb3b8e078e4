#include <septet/pixel/light.hpp>

#include "drawing.hpp"
#include "light/light_glsl.hpp"
#include "light/shadow_edges.hpp"
#include "light/shadow_map.hpp"

#include <septet/engine/assets/shader.hpp>
#include <septet/engine/math/noise.hpp>
#include <septet/engine/platform/uniform.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/field_check.hpp>

#include <algorithm>

namespace septet::pixel {
namespace {

constexpr float full_circle = 2 * std::numbers::pi_v<float>;
constexpr float longest_light_range = 1e6F;
constexpr float brightest_light = 1000;
/// Flicker changes the range by up to this share of what it changes the intensity by.
constexpr float flicker_of_range = 0.2F;

void check_light(const Entity& entity, const Light& light) {
    const FieldCheck its{&entity, "Light"};
    its.range("range", light.range, 0, longest_light_range);
    its.range("intensity", light.intensity, 0, brightest_light);
}

/// Its middle, and what turns the cosine of the angle from that into a strength that fades over the cone's rim.
glm::vec4 cone_of(const Entity& entity, const Light& light, const DrawnPose& pose) {
    if (!(light.spread < full_circle - 1e-3F)) return {0, 0, 0, 1};
    const auto* facing = light.direction ? nullptr : entity.find<Facing>();
    const glm::vec2 middle = facing != nullptr
                                 ? facing->direction
                                 : pose.to_world(light.direction.value_or(glm::vec2(1, 0))) - pose.position;
    const float outer = std::cos(light.spread / 2);
    const float factor = 1 / std::max(std::cos(light.spread * 0.35F) - outer, 1e-5F);
    return {direction_of(middle), factor, -outer * factor};
}

/// A box round a circle of radius one.
MeshData light_mesh() {
    MeshData mesh{.indices = {0, 1, 2, 0, 2, 3}};
    for (const glm::vec2 corner : Rect{{-1, -1}, {2, 2}}.corners()) mesh.vertices.push_back({.position = {corner, 0}});
    return mesh;
}

} // namespace

/// All that lighting keeps for one renderer.
class LightSystem::Painter {
public:
    explicit Painter(IRenderer& renderer)
        : identity_(renderer.identity()),
          shader_("pixel's light", std::string(light_glsl::fragment)),
          mesh_(renderer.create_mesh(light_mesh())) {}

    bool is_for(const IRenderer& renderer) const { return identity_ == renderer.identity(); }

    void queue(const Scene& scene, RenderContext& context) {
        lighting_ = scene.singleton<Lighting>();
        collect_lights(scene, context);
        if (lights_.empty() && lighting_.ambient == colors::white) return;
        place_map(context);
        cast_shadows(scene, context);
        context.custom({.layer = context.first_layer()}, [this, &context](IRenderer&) { draw(context); });
    }

private:
    struct Seen {
        Circle circle;
        Shadow shadows;
        MeshInstance instance; ///< As light_glsl.hpp reads it.
    };

    void collect_lights(const Scene& scene, const RenderContext& context) {
        lights_.clear();
        scene.each<Light>([&](const Entity& entity, const Light& light) {
            check_light(entity, light);
            // Nothing below is worked out for a light that is far away, however its entity is turned.
            const float arm =
                light.offset == glm::vec2(0) ? 0 : glm::length(light.offset * glm::vec2(scale_of(entity)));
            const float widest = light.range * (1 + flicker_of_range);
            if (!overlaps(Circle{lifted(context.position(entity)), widest + arm}.bounds(), context.view())) return;

            const DrawnPose pose(entity, context);
            const Noise flame{.seed = entity.id().bits(), .size = 0.16F, .octaves = 2};
            const float waver = light.flicker > 0 ? std::min(light.flicker, 1.0F) * flame.at(context.shader_time()) : 0;
            const Circle circle{pose.to_world(light.offset), light.range * (1 + flicker_of_range * waver)};
            if (!(light.intensity > 0 && light.range > 0) || !overlaps(circle, context.view())) return;
            const glm::vec4 color = light.color.to_floats();
            const glm::vec3 half_strength = glm::vec3(color) * color.a * light.intensity * (1 + waver) * 0.5F;
            lights_.push_back(
                {circle,
                 light.shadows,
                 {.transform = {glm::vec4(circle.center, circle.radius, 0),
                                glm::vec4(half_strength, light.height / circle.radius), cone_of(entity, light, pose),
                                glm::vec4(0, 0, 0, light.softness / std::numbers::pi_v<float>)}}});
        });
    }

    /// On the grid of the world's pixels, so that light and art share their edges.
    void place_map(const RenderContext& context) {
        // A target's size goes in steps, or each picture of a zoom would need a new one.
        constexpr float size_step = 32;
        const bool smooth = context.screen().scaling == Scaling::smooth;
        const float window_pixel = 1 / context.view_scale().y;
        texel_ = smooth ? 2 * window_pixel : std::max(std::exp2(std::round(std::log2(window_pixel))), 1.0F);
        filter_ = smooth ? TextureFilter::linear : TextureFilter::nearest;
        const glm::vec2 texels = glm::ceil((context.view().size / texel_ + 3.0F) / size_step) * size_step;
        size_ = context.renderer().fit_target_size(glm::ivec2(texels) * glm::ivec2(1, 2)) / glm::ivec2(1, 2);
        area_ = {(glm::floor(context.view().position / texel_) - 1.0F) * texel_, texels * texel_};
    }

    void cast_shadows(const Scene& scene, const RenderContext& context) {
        // What is in the way lies between a light and the part of the view that it reaches.
        std::optional<Rect> between;
        for (const Seen& light : lights_) {
            if (light.shadows == Shadow::none) continue;
            const Rect reach = light.circle.bounds();
            const Rect lit = Rect::between(area_.nearest_to(reach.position), area_.nearest_to(reach.end()));
            between = between.value_or(lit).joined(lit).joined({light.circle.center, {}});
        }
        if (between) edges_.collect(scene, context, between->grown(glm::vec2(lighting_.wall_depth + 1)));

        shadow_map_.clear();
        for (std::vector<MeshInstance>& some : instances_) some.clear();
        for (Seen& light : lights_) {
            if (light.shadows != Shadow::none && edges_.all().empty()) light.shadows = Shadow::none;
            if (light.shadows != Shadow::none) {
                const ShadowMap::Run run =
                    shadow_map_.add(light.circle, light.circle.radius / texel_, edges_.all(), lighting_.wall_depth);
                light.instance.transform[3] += glm::vec4(run.start, run.side, 0);
            }
            instances_.at(static_cast<std::size_t>(light.shadows)).push_back(light.instance);
        }
    }

    void draw(RenderContext& context) {
        const bool shadowed = instances_[0].size() < lights_.size();
        const ITexture* shadows = shadowed ? &shadow_map_.upload(context.renderer()) : nullptr;
        IRenderTarget& light = context.borrow_target(size_, filter_);
        draw_lights(context.renderer(), {&light, IntRect{{}, size_}}, shadows, {});
        IRenderTarget* directions = nullptr;
        if (context.has_normal_maps()) {
            directions = &context.borrow_target({size_.x, 2 * size_.y}, filter_);
            draw_lights(context.renderer(), {directions, IntRect{{}, size_}}, shadows, {1, 0});
            draw_lights(context.renderer(), {directions, IntRect{{0, size_.y}, size_}}, shadows, {0, 1});
        }
        context.light_with(
            {area_, &light.color(), directions != nullptr ? &directions->color() : nullptr, lighting_.last_layer});
    }

    /// With an axis, each is weighed by the direction towards it along that.
    void draw_lights(IRenderer& renderer, RenderPass pass, const ITexture* shadows, glm::vec2 axis) const {
        const bool directed = axis != glm::vec2(0);
        const glm::vec3 ambient = lighting_.ambient.to_floats();
        pass.clear_color = Color::from_floats({ambient * (directed ? 0.25F : 0.5F), 1});
        renderer.begin_pass(pass);
        const glm::vec2 grid = glm::mod(glm::round(area_.position / texel_) - glm::vec2(pass.viewport->position), 4.0F);
        const std::array<Uniform, 3> uniforms{
            {{"u_axis", axis}, {"u_grid", grid}, {"u_bands", static_cast<float>(lighting_.bands)}}};
        for (const Shadow kind : {Shadow::none, Shadow::hard, Shadow::soft}) {
            const std::vector<MeshInstance>& lights = instances_[static_cast<std::size_t>(kind)];
            if (lights.empty()) continue;
            const std::array<ShaderFeature, 4> features{{{"HARD", kind == Shadow::hard},
                                                         {"SOFT", kind == Shadow::soft},
                                                         {"DIRECTED", directed},
                                                         {"BANDED", lighting_.bands > 0}}};
            const IShader& program =
                shader_.on(renderer, features, [this](std::string_view defines, std::string_view text) {
                    return ShaderSource{shader_.name(), std::string(light_glsl::vertex),
                                        std::string(defines).append(text)};
                });
            renderer.draw_mesh(*mesh_, lights,
                               {.transform = projection_2d(area_),
                                .textures = {shadows},
                                .shader = &program,
                                .uniforms = uniforms,
                                .blend = Blend::add});
        }
    }

    RendererId identity_;
    Shader shader_;
    std::unique_ptr<IMesh> mesh_;
    ShadowEdges edges_;
    ShadowMap shadow_map_;

    // Of this picture.
    Lighting lighting_;
    std::vector<Seen> lights_;
    std::array<std::vector<MeshInstance>, 3> instances_; ///< By `Shadow`.
    Rect area_;
    glm::ivec2 size_{};
    float texel_ = 1; ///< In world pixels.
    TextureFilter filter_{};
};

void Light::visit(IVisitor& v) {
    v.field("color", color);
    v.field("range", range, {.min = 0, .max = longest_light_range});
    v.field("intensity", intensity, {.min = 0, .max = brightest_light});
    v.field("offset", offset);
    v.field("flicker", flicker, {.min = 0, .max = 1});
    v.field("shadows", shadows);
    v.field("softness", softness, {.min = 0, .max = 1, .tooltip = "In radians"});
    v.field("spread", spread, {.min = 0, .tooltip = "The whole angle of its cone, in radians"});
    v.field("direction", direction);
    v.field("height", height, {.min = 0, .tooltip = "For normal maps"});
}

void Occluder::visit(IVisitor& v) {
    v.field("points", points, {.tooltip = "With none it is the sprite's box"});
}

void Lighting::visit(IVisitor& v) {
    v.field("ambient", ambient);
    v.field("walls", walls);
    v.field("wall_depth", wall_depth, {.min = 0, .max = 1000});
    v.field("bands", bands, {.min = 0, .max = 256});
    v.field("last_layer", last_layer);
}

LightSystem::LightSystem() = default;
LightSystem::~LightSystem() = default;

void LightSystem::render(const Scene& scene, RenderContext& context) {
    const auto& lighting = scene.singleton<Lighting>();
    if (lighting.ambient == colors::white && scene.first<Light>() == nullptr) return;
    if (!context.shows({.layer = layers::light})) return;
    if (!painter_ || !painter_->is_for(context.renderer())) painter_ = std::make_unique<Painter>(context.renderer());
    painter_->queue(scene, context);
}

void LightSystem::debug_draw(const Scene& scene, RenderContext& context) {
    if (scene.first<Light>() == nullptr || !scene.debug().shows("lights")) return;
    scene.each<Light>([&](const Entity& entity, const Light& light) {
        scene.debug().outline(Circle{DrawnPose(entity, context).to_world(light.offset), light.range}, light.color);
    });
    ShadowEdges edges;
    edges.collect(scene, context, context.view());
    for (const Ray& edge : edges.all()) scene.debug().line(edge.from, edge.to, Color::rgb(0xb070ff));
}

} // namespace septet::pixel
