#include "placeholders/from_above.hpp"
#include "placeholders/from_side.hpp"
#include "placeholders/horde.hpp"
#include "placeholders/placeholders.hpp"

#include <cmath>

namespace septet::feedback {
namespace {

using pixel::Clip;
using pixel::Sheet;

/// Capitals are the darker shades. `c` and `h` are a figure's clothes and hair.
std::map<char, Color> palette(std::uint32_t clothes = 0x4f9be8, std::uint32_t hair = 0xb5562e) {
    const Color outline = Color::rgb(0x171326);
    return {{'k', outline},
            {'w', Color::rgb(0xfff8e8)},
            {'g', Color::rgb(0xb4b8cc)},
            {'G', Color::rgb(0x747896)},
            {'s', Color::rgb(0xf6c9a0)},
            {'t', Color::rgb(0xdcae6e)},
            {'o', Color::rgb(0xb0733f)},
            {'b', Color::rgb(0x6e4230)},
            {'y', Color::rgb(0xffcf5c)},
            {'Y', Color::rgb(0xd0902c)},
            {'r', Color::rgb(0xe8455a)},
            {'R', Color::rgb(0xa52a4a)},
            {'e', Color::rgb(0x6cc758)},
            {'E', Color::rgb(0x35854a)},
            {'p', Color::rgb(0xd865b8)},
            {'P', Color::rgb(0x92408f)},
            {'u', Color::rgb(0x5ab4f0)},
            {'U', Color::rgb(0x3a55a4)},
            {'h', Color::rgb(hair)},
            {'c', Color::rgb(clothes)},
            {'C', mix(Color::rgb(clothes), outline, 0.4F)}};
}

Sheet figure_sheet(const std::map<char, Color>& colors) {
    std::vector<Clip> clips;
    int first = 0;
    for (const std::string direction : {"_down", "_up", "_side"}) {
        clips.push_back({"idle" + direction, {first}});
        clips.push_back({"walk" + direction, {first + 1, first, first + 2, first}, 0.11F});
        clips.push_back({"attack" + direction, {first + 3}});
        clips.push_back({"hurt" + direction, {first + 3}});
        first += 4;
    }
    clips.push_back({"swim", {first}});
    clips.push_back({"die", {0, 8, 4, 8, first}, 0.1F, false});
    return Sheet::from_text(from_above::figure, colors, std::move(clips));
}

/// The same sheet, standing on another point of its canvas.
Sheet with_pivot(const Sheet& sheet, glm::ivec2 pivot) {
    const pixel::SliceKey key{.bounds = {pivot, {1, 1}}, .pivot = glm::ivec2(0)};
    return {sheet.texture(),
            {sheet.frames().begin(), sheet.frames().end()},
            {sheet.clips().begin(), sheet.clips().end()},
            {{"pivot", {key}}}};
}

/// One pixel of a blade at `angle` and the trail behind it, seen from the swinger's middle with x ahead.
Color slash_pixel(glm::vec2 at, float angle) {
    const glm::vec2 along{std::cos(angle), std::sin(angle)};
    const float out = glm::dot(at, along);
    const float aside = glm::abs(at.x * along.y - at.y * along.x);
    if (out > 5 && out < 7.5F && aside < 2.6F) return Color::rgb(0xffcf5c);
    if (out > 5 && out < 20 - aside && aside < 1.1F) return Color::rgb(0xfff8e8);
    if (out > 4 && out < 21.5F - aside && aside < 2.1F) return Color::rgb(0x171326);
    const float behind = angle - std::atan2(at.y, at.x);
    const float radius = glm::length(at);
    if (behind > 0 && behind < 1.2F && radius < 20 && radius > 12 + behind * 6) return Color::rgb(0xdcecff, 170);
    return colors::transparent;
}

Sheet sword_sheet() {
    constexpr int side = 48;
    constexpr int waist_height = 6;
    constexpr std::array angles{-0.9F, -0.2F, 0.5F, 0.9F};
    constexpr std::array aheads{glm::vec2(0, 1), glm::vec2(0, -1), glm::vec2(1, 0)};
    Image image({side * 4, side * 3});
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            const glm::vec2 ahead = aheads[static_cast<std::size_t>(y / side)];
            const glm::vec2 at = glm::vec2(x % side, y % side) - (side - 1) / 2.0F;
            const glm::vec2 turned{glm::dot(at, ahead), at.y * ahead.x - at.x * ahead.y};
            image.at({x, y}) = slash_pixel(turned, angles[static_cast<std::size_t>(x / side)]);
        }
    }
    const Sheet sheet = Sheet::from_grid(std::move(image), {.cell = {side, side}},
                                         {{"swing_down", {0, 1, 2, 3}, 0.05F, false},
                                          {"swing_up", {4, 5, 6, 7}, 0.05F, false},
                                          {"swing_side", {8, 9, 10, 11}, 0.05F, false}});
    return with_pivot(sheet, {side / 2, side / 2 + waist_height});
}

Sheet items_sheet() {
    std::vector<Clip> clips;
    for (const char* name : {"coin", "key", "heart", "heart_container", "sword", "flippers", "hookshot", "bow", "arrow",
                             "bomb", "parcel", "potion", "mail", "shield"}) {
        clips.push_back({name, {static_cast<int>(clips.size())}});
    }
    return Sheet::from_text(from_above::items, palette(), std::move(clips));
}

Sheet runner_sheet(std::uint32_t cap) {
    return Sheet::from_text(from_side::player, palette(cap),
                            {{"idle", {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, 0.18F},
                             {"run", {2, 3, 4, 3}, 0.085F},
                             {"jump", {5}},
                             {"fall", {6}},
                             {"swim", {5, 6}, 0.25F},
                             {"climb", {7, 8}, 0.14F},
                             {"hang", {7}},
                             {"die", {9}}});
}

Sheet horde_sheet() {
    std::vector<Clip> clips{{"player", {0}},          {"walk", {1, 0, 2, 0}, 0.11F}, {"die", {3}},
                            {"enemy", {4, 5}, 0.25F}, {"flier", {6, 7}, 0.12F},      {"brute", {8, 9}, 0.25F}};
    int frame = 10;
    for (const char* still : {"gem", "big_gem", "food", "shot", "blade", "ring", "extra_shot", "pierce", "chain",
                              "bounce", "split", "might", "haste", "magnet", "kills"}) {
        clips.push_back({still, {frame++}});
    }
    return Sheet::from_text(horde_atlas, palette(), std::move(clips));
}

Sheet drawn(std::string_view picture, std::vector<Clip> clips = {}) {
    return Sheet::from_text(picture, palette(), std::move(clips));
}

struct Recipe {
    std::string_view name;
    Sheet (*make)();
};

constexpr auto recipes = std::to_array<Recipe>({
    {"topdown/player", [] { return figure_sheet(palette()); }},
    {"topdown/player2", [] { return figure_sheet(palette(0xe8455a, 0xf0d078)); }},
    {"topdown/npc", [] { return figure_sheet(palette(0x6cc758, 0xd8d4e4)); }},
    {"topdown/enemy",
     [] { return drawn(from_above::enemy, {{"idle", {0, 1}, 0.4F}, {"walk", {0, 2, 0, 1}, 0.12F}, {"hurt", {1}}}); }},
    {"topdown/sign", [] { return drawn(from_above::sign); }},
    {"topdown/chest", [] { return drawn(from_above::chest, {{"closed", {0}}, {"open", {1}}}); }},
    {"topdown/door", [] { return drawn(from_above::door, {{"closed", {0}}, {"open", {1}}}); }},
    {"topdown/switch", [] { return drawn(from_above::lever, {{"off", {0}}, {"on", {1}}}); }},
    {"topdown/plate", [] { return drawn(from_above::plate, {{"off", {0}}, {"on", {1}}}); }},
    {"topdown/checkpoint", [] { return drawn(from_above::checkpoint, {{"off", {0}}, {"on", {1, 2}, 0.15F}}); }},
    {"topdown/block", [] { return drawn(from_above::block); }},
    {"topdown/pot", [] { return drawn(from_above::pot); }},
    {"topdown/bush", [] { return drawn(from_above::bush); }},
    {"topdown/post", [] { return drawn(from_above::post); }},
    {"topdown/platform", [] { return drawn(from_above::platform); }},
    {"topdown/shot", [] { return drawn(from_above::shot); }},
    {"topdown/bomb", [] { return drawn(from_above::bomb); }},
    {"topdown/arrow",
     [] { return drawn(from_above::arrow, {{"idle_side", {0}}, {"idle_down", {1}}, {"idle_up", {2}}}); }},
    {"topdown/hookshot",
     [] {
         return with_pivot(
             drawn(from_above::hookshot, {{"hook_side", {0}}, {"hook_down", {1}}, {"hook_up", {2}}, {"link", {3}}}),
             {4, 4});
     }},
    {"topdown/sword", sword_sheet},
    {placeholder_items, items_sheet},
    {"platformer/player", [] { return runner_sheet(0xe8455a); }},
    {"platformer/player2", [] { return runner_sheet(0x6cc758); }},
    {"platformer/player3", [] { return runner_sheet(0xffcf5c); }},
    {"platformer/player4", [] { return runner_sheet(0xc77bf0); }},
    {"platformer/enemy", [] { return drawn(from_side::enemy, {{"idle", {0}}, {"run", {0, 1}, 0.18F}, {"die", {2}}}); }},
    {"platformer/platform", [] { return drawn(from_side::platform); }},
    {"platformer/crate", [] { return drawn(from_side::crate); }},
    {"platformer/spring",
     [] { return drawn(from_side::spring, {{"idle", {0}}, {"bounce", {1, 1, 2}, 0.06F, false}}); }},
    {"platformer/hazard", [] { return drawn(from_side::hazard); }},
    {"platformer/coin", [] { return drawn(from_side::coin, {{"idle", {0, 0, 0, 1, 2, 1}, 0.11F}}); }},
    {"platformer/checkpoint", [] { return drawn(from_side::checkpoint, {{"off", {0}}, {"on", {1, 2}, 0.2F}}); }},
    {"platformer/goal", [] { return drawn(from_side::goal, {{"off", {0, 1}, 0.3F}, {"on", {2, 3}, 0.12F}}); }},
    {placeholder_atlas, horde_sheet},
});

} // namespace

std::optional<pixel::Sheet> placeholder_sheet(std::string_view name) {
    for (const Recipe& recipe : recipes) {
        if (recipe.name == name) return recipe.make();
    }
    return std::nullopt;
}

std::vector<std::string> placeholder_sheet_names() {
    std::vector<std::string> names;
    names.reserve(recipes.size());
    for (const Recipe& recipe : recipes) names.emplace_back(recipe.name);
    return names;
}

} // namespace septet::feedback
