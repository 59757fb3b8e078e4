#include "clay.hpp"
#include "field.hpp"
#include "sparks.hpp"

#include <septet/polygon.hpp>

#include <algorithm>
#include <cmath>

namespace duel {
using namespace septet;
namespace {

constexpr Color turf = Color::rgb(0x6fa845);
constexpr Color needles = Color::rgb(0x2f7a52);
constexpr Color sand = Color::rgb(0xcdb07a);
constexpr Color earth = Color::rgb(0x8a5f40);
constexpr Color rock = Color::rgb(0x77708a);
constexpr Color marble = Color::rgb(0xb5aebf);
constexpr Color timber = Color::rgb(0x9c6a3c);
constexpr Color stream = Color::rgb(0x3f9fe0, 205);
constexpr float soil_depth = 0.9F; ///< Metres below the lowest ground, where the rock starts.
constexpr float water_depth = 0.2F;

glm::vec3 lifted(glm::vec3 point, float metres) {
    return point + glm::vec3(0, metres, 0);
}

bool is_wet(const Plot& plot) {
    return plot.floor == Plot::Floor::water || plot.floor == Plot::Floor::bridge;
}

void model_tufts(Clay& clay, glm::vec3 at, int blades, float height, Color color) {
    for (int i = 0; i < blades; ++i) {
        const glm::vec3 out = clay.scatter(height * 0.55F);
        clay.prism({at + out * 0.2F,
                    height * clay.roll(0.7F, 1.1F),
                    height * 0.13F,
                    0,
                    3,
                    clay.vary(color, 0.12F),
                    clay.roll(0, 2),
                    {out.x, out.z}});
    }
}

void model_floor(Clay& clay, const Plot& plot, glm::vec3 top, bool dark) {
    const bool paved = plot.floor == Plot::Floor::stone;
    if (plot.floor == Plot::Floor::bridge) {
        for (const float x : {-0.5F, -0.25F, 0.0F, 0.25F, 0.5F}) {
            const float askew = clay.roll(-0.04F, 0.04F);
            clay.block(top + glm::vec3(x, -0.07F, 0), {0.23F, 0.07F, 1.1F}, clay.vary(timber, 0.12F), 0.01F, askew);
        }
        for (const glm::vec3 post : {glm::vec3(-1, -1, -1), {1, -1, -1}, {-1, -1, 1}, {1, -1, 1}}) {
            clay.prism({top + post * 0.56F, 0.82F, 0.06F, 0.055F, 6, clay.vary(timber)});
        }
    }
    if (is_wet(plot)) return;

    const Color color = paved ? marble : plot.floor == Plot::Floor::path ? sand : turf;
    const Color chequered = mix(clay.vary(color, 0.03F), colors::black, dark ? 0.07F : 0.0F);
    clay.block(lifted(top, -0.2F), {cell_metres, 0.2F, cell_metres}, chequered, 0.035F);
    if (plot.floor == Plot::Floor::path) {
        for (int i = 0; i < 3; ++i) clay.prism({top + clay.scatter(0.5F), 0.03F, 0.07F, 0.04F, 5, marble});
    } else if (!paved) {
        model_tufts(clay, top + clay.scatter(0.5F), 4, 0.14F, turf);
        if (clay.roll(0, 1) > 0.4F) return;
        const Color petals = clay.roll(0, 1) < 0.5F ? Color::rgb(0xfff4d6) : Color::rgb(0xffc94d);
        const glm::vec3 patch = lifted(top + clay.scatter(0.4F), 0.06F);
        for (int i = 0; i < 3; ++i) clay.prism({patch + clay.scatter(0.14F), 0.04F, 0, 0.05F, 5, petals});
    }
}

void model_tree(Clay& clay, glm::vec3 at, float size) {
    clay.prism({at, 0.7F * size, 0.17F * size, 0.11F * size, 6, earth});
    for (const float tier : {0.0F, 1.0F, 2.0F, 3.0F}) {
        clay.prism({lifted(at, (0.5F + tier * 0.5F) * size), 0.95F * size, (0.85F - tier * 0.16F) * size, 0, 7,
                    mix(needles, turf, tier * 0.14F), clay.roll(0, 1)});
    }
}

void model_prop(Clay& clay, Plot::Prop prop, glm::vec3 at) {
    switch (prop) {
    case Plot::Prop::none: break;
    case Plot::Prop::ferns:
        for (int i = 0; i < 7; ++i) model_tufts(clay, at + clay.scatter(0.44F), 6, 0.36F, mix(needles, turf, 0.35F));
        break;
    case Plot::Prop::tree: model_tree(clay, at, clay.roll(0.85F, 1.1F)); break;
    case Plot::Prop::boulder:
        clay.lump(lifted(at, 0.3F), {0.52F, 0.55F, 0.46F}, mix(rock, marble, 0.4F));
        clay.lump(at + glm::vec3(0.35F, 0.08F, 0.35F), glm::vec3(0.22F), mix(rock, marble, 0.2F));
        break;
    case Plot::Prop::pillar:
        clay.block(at, {0.9F, 0.24F, 0.9F}, marble, 0.06F);
        for (const float drum : {0.24F, 0.94F, 1.64F}) {
            clay.prism({lifted(at, drum), 0.68F, 0.31F, 0.3F, 10, clay.vary(marble), drum});
        }
        clay.block(lifted(at, 2.32F), {0.85F, 0.2F, 0.85F}, marble, 0.03F);
        model_tufts(clay, at + glm::vec3(0.3F, 0.2F, 0.35F), 6, 0.3F, needles);
        break;
    case Plot::Prop::brazier:
        clay.block(at, {0.62F, 0.16F, 0.62F}, rock, 0.05F);
        clay.prism({at, 0.7F, 0.17F, 0.12F, 6, rock});
        clay.prism({lifted(at, 0.66F), 0.26F, 0.16F, 0.4F, 8, Color::rgb(0x463c4c)});
        clay.lump(lifted(at, 0.92F), {0.3F, 0.08F, 0.3F}, Color::rgb(0xff8a30));
        break;
    }
}

/// Soil, and under it rock, which hangs deepest in the middle.
void model_underside(Clay& clay, const Plot& plot, const rpg::Grid& grid, glm::ivec2 cell) {
    const glm::ivec2 inwards = glm::min(cell, grid.size() - 1 - cell);
    const float depth = clay.roll(0.7F, 1.9F) + static_cast<float>(std::min(inwards.x, inwards.y)) * 1.7F;
    const glm::vec3 top = grid.position_of(cell);
    const glm::vec3 base(top.x, -soil_depth, top.z);
    const float soil = top.y + soil_depth - (is_wet(plot) ? 0.55F : 0.16F);
    const float width = cell_metres - clay.roll(0.03F, 0.09F);
    clay.block(base, {width, soil, width}, clay.vary(plot.floor == Plot::Floor::stone ? rock : earth, 0.1F));
    const float turn = clay.roll(-0.15F, 0.15F);
    clay.block(lifted(base, -0.35F), {1.15F, 0.36F, 1.15F}, clay.vary(rock, 0.1F), 0, turn);
    clay.prism({lifted(base, -0.3F), -depth, 0.74F, 0.12F, 5, clay.vary(rock, 0.12F), clay.roll(0, 2),
                glm::vec2(top.x, top.z) * -0.07F});
}

void model_islet(Clay& clay, glm::vec3 at, float size) {
    clay.prism({lifted(at, -0.15F * size), 0.15F * size, size, size * 0.93F, 7, turf});
    clay.prism({lifted(at, -0.15F * size), -1.7F * size, size * 0.95F, 0.08F, 7, rock, 0, {0.2F, 0}});
    model_tree(clay, at + clay.scatter(size * 0.25F), size * 0.6F);
}

polygon::Model model_island(const Field& field, const rpg::Grid& grid) {
    Clay clay;
    std::vector<glm::vec3> pillars;
    // From the top down and from front to back, so that what is hidden is never shaded.
    std::vector<glm::ivec2> cells;
    for (int y = grid.size().y - 1; y >= 0; --y) {
        for (int x = grid.size().x - 1; x >= 0; --x) cells.emplace_back(x, y);
    }
    for (const glm::ivec2 cell : cells) {
        const Plot plot = field.at(cell);
        model_prop(clay, plot.prop, grid.position_of(cell));
        model_floor(clay, plot, grid.position_of(cell), (cell.x + cell.y) % 2 == 0);
        if (plot.prop == Plot::Prop::pillar) pillars.push_back(grid.position_of(cell));
    }
    for (const glm::ivec2 cell : cells) model_underside(clay, field.at(cell), grid, cell);
    for (std::size_t i = 1; i < pillars.size(); i += 2) {
        const glm::vec3 gap = pillars[i] - pillars[i - 1];
        const glm::vec3 middle = lifted(pillars[i] - gap / 2.0F, 2.52F);
        clay.block(middle, {0.7F, 0.36F, glm::length(gap) + 1}, marble, 0.06F, std::atan2(gap.x, gap.z));
    }
    model_islet(clay, {-13, -4, -1}, 1.3F);
    model_islet(clay, {10.5F, -5, -9}, 1.5F);
    model_islet(clay, {-8, -5.5F, -15}, 1.1F);
    model_islet(clay, {11, -3, -1}, 0.6F);
    return clay.model();
}

/// Where the stream meets the island's front edge, it falls.
void add_water(Scene& scene, glm::vec3 top, bool falls) {
    const polygon::Material ripples{.roughness = 0.35F, .shader = scene.assets().load<Shader>("water.glsl")};
    Entity& pool = scene.spawn(lifted(top, -water_depth - 0.18F));
    pool.add<polygon::Visual>({.size = {cell_metres, 0.36F, cell_metres}, .color = stream, .casts_shadow = false});
    pool.add(ripples);
    if (!falls) return;
    Entity& fall = scene.spawn(top + glm::vec3(0, -water_depth - 2.5F, cell_metres / 2 + 0.05F));
    fall.add<polygon::Visual>({.size = {cell_metres, 5, 0.1F}, .color = stream, .casts_shadow = false});
    fall.add(ripples);
    const polygon::ParticleStyle3D spray{.color = Color::rgb(0x9fd8ff, 150),
                                         .size = 0.14F,
                                         .seconds = 1.3F,
                                         .speed = 0.75F,
                                         .direction = {0, 0.1F, 0.6F},
                                         .spread = 0.2F,
                                         .area = {1.2F, 0, 0.1F},
                                         .gravity = {0, -4, 0}};
    scene.spawn(top + glm::vec3(0, -water_depth, cell_metres / 2)).add<polygon::Emitter3D>({sparks(spray), 14});
}

void add_fire(Scene& scene, glm::vec3 at) {
    Entity& fire = scene.spawn(lifted(at, 1.05F));
    const polygon::ParticleStyle3D flames{.color = Color::rgb(0xff7a24),
                                          .size = 0.66F,
                                          .seconds = 0.85F,
                                          .speed = 0,
                                          .variety = 0.25F,
                                          .area = {0.26F, 0, 0.26F},
                                          .gravity = {0, 2.6F, 0}};
    fire.add<polygon::Emitter3D>({sparks(flames), 26});
    auto& light = fire.add<polygon::PointLight>({.color = Color::rgb(0xff9a45), .range = 5, .offset = {0, 0.4F, 0}});
    fire.start([&scene, &light, phase = at.x]() -> Routine {
        while (true) {
            const auto time = static_cast<float>(std::fmod(scene.time(), 600)) + phase;
            light.intensity = 1.5F + 0.15F * std::sin(time * 11) + 0.12F * std::sin(time * 17.3F);
            co_await next_frame();
        }
    });
}

} // namespace

void add_island(Scene& scene, const Field& field) {
    const rpg::Grid& grid = scene.singleton<rpg::Grid>() = field.grid();
    // Named for its rows, so that an edited field is modelled anew for the next battle.
    const std::string name = "the island " + to_json(to_value(field.rows), JsonStyle::one_line);
    scene.spawn().add<polygon::Visual>(
        {.model = scene.assets().make<polygon::Model>(name, [&] { return model_island(field, grid); })});
    for (int y = 0; y < grid.size().y; ++y) {
        for (int x = 0; x < grid.size().x; ++x) {
            const Plot plot = field.at({x, y});
            if (is_wet(plot)) add_water(scene, grid.position_of({x, y}), y == grid.size().y - 1);
            if (plot.prop == Plot::Prop::brazier) add_fire(scene, grid.position_of({x, y}));
        }
    }
}

} // namespace duel
