#include "art.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

namespace septet::platformer::art {
namespace {

constexpr std::string_view player_art = R"(
    ...kkkkkk...  ...kkkkkk...  ...kkkkkk...  ............  ...kkkkkk...
    ..kcccccck..  ..kcccccck..  ..kcccccck..  ...kkkkkk...  ..kcccccck..
    .kcwccccck..  .kcwccccck..  .kcwccccck..  ..kcccccck..  .kcwccccck..
    .kcccccccckk  .kcccccccckk  .kcccccccckk  .kcwccccck..  .kcccccccckk
    .kCCCCCCCCCk  .kCCCCCCCCCk  .kCCCCCCCCCk  .kcccccccckk  .kCCCCCCCCCk
    .knsssksksk.  .knsssssssk.  .knsssksksk.  .kCCCCCCCCCk  .knsssksksk.
    .knsssksksk.  .knsskkskkk.  .knsssksksk.  .knsssksksk.  .knsssksksk.
    ..kssssssk..  ..kssssssk..  ..kssssssk..  .knsssksksk.  ..kssssssk..
    ..kbbbbbbk..  ..kbbbbbbk..  ..kbbbbbbkk.  ..kssssssk..  .kkbbbbbbk..
    .kbbbbbbbbk.  .kbbbbbbbbk.  .ksbbbbbbssk  ..kbbbbbbk..  kssbbbbbsk..
    .ksbbbbbbsk.  .ksbbbbbbsk.  .kkbbbbbbkk.  ..kbbssbbk..  .kkbbbbbbk..
    ..kBBBBBBk..  ..kBBBBBBk..  .kkBBBBBBk..  ..kBBBBBBk..  ..kBBBBBBk..
    ..kBBkkBBk..  ..kBBkkBBk..  knBBBkkBBBk.  ...kBBBBk...  .knBBkBBBk..
    ..knnkknnnk.  ..knnkknnnk.  knkkk..knnnk  ...knnnnk...  .knnkkknnnk.
    ..kkkkkkkkk.  ..kkkkkkkkk.  .k......kkk.  ...kkkkkk...  ..kk...kkk..

    ...kkkkkk...  ...kkkkkk...  ...kkkkkk...  ...kkkkkk...  ...kkkkkk...
    ..kcccccck..  ..kcccccck..  ..kcccccck..  ..kcccccck..  ..kcccccck..
    .kcwccccck..  .kcwccccck..  .kcwcccccck.  .kccccccwck.  .kcwccccck..
    .kcccccccckk  .kcccccccckk  .kcccccccck.  .kcccccccck.  .kcccccccckk
    .kCCCCCCCCCk  .kCCCCCCCCCk  .kCCCCCCCCk.  .kCCCCCCCCk.  .kCCCCCCCCCk
    .knsssksksk.  .knsssksksk.  .knnnnnnnnk.  .knnnnnnnnk.  .knsssssssk.
    .knsssksksk.  .knsssksksk.  ksnnnnnnnnk.  .knnnnnnnnsk  .knsskkskkk.
    ..kssssssk..  ..kssssssk..  kbknnnnnnk..  ..knnnnnnkbk  ..kssssssk..
    .kkbbbbbbksk  kskbbbbbbksk  .kbbbbbbbbk.  .kbbbbbbbbk.  kskbbbbbbksk
    ksbbbbbbbbk.  .kbbbbbbbbk.  ..kbbbbbbbsk  ksbbbbbbbk..  .kbbbbbbbbk.
    .kkbbbbbbk..  ..kbbbbbbk..  ..kbbbbbbkk.  .kkbbbbbbk..  ..kbbbbbbk..
    ..kBBBBBBBk.  ..kBBBBBBk..  ..kBBBBBBk..  ..kBBBBBBk..  ..kBBBBBBk..
    ..kBBkkknnk.  .kBBBkkBBBk.  ..kBBkknnk..  ..knnkkBBk..  .kBBBkkBBBk.
    .knnk...kk..  .knnk..knnk.  ..knnk.kk...  ...kk.knnk..  .knnk..knnk.
    ..kk........  ..kk....kk..  ...kk.......  .......kk...  ..kk....kk..)";

constexpr std::string_view enemy_art = R"(
    ....kkkkkk....  ..............  ..............
    ..kkppppppkk..  ....kkkkkk....  ..............
    .kpwppppppppk.  ..kkppppppkk..  ..............
    .kpppkppppkpk.  .kpwppppppppk.  ..............
    kppppwkppkwppk  .kpppkppppkpk.  ..............
    kppppwkppkwppk  kppppwkppkwppk  ..............
    kppppppppppppk  kppppwkppkwppk  ..............
    kPppppkkkkppPk  kppppppppppppk  ..kkkkkkkkkk..
    .kPPPPPPPPPPk.  kPppppkkkkppPk  .kppppppppppk.
    ..kyykkkkyyk..  .kPPPPPPPPPPk.  kpppkkppkkpppk
    .kyyyk..kyyyk.  ...kyyykyyyk..  kPPPPPPPPPPPPk
    ..kkk....kkk..  ....kkk.kkk...  .kkkkkkkkkkkk.)";

constexpr std::string_view platform_art = R"(
    .kkkkkkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkkkkkk.
    kmmmtttttttttttt  tttttttttttttttt  ttttttttttttmmmk
    kmwmoooooooooooo  ooooooonoooooooo  oooooooooooomwmk
    kmMmoooooooooooo  ooooooonoooooooo  oooooooooooomMmk
    kmmmoooooooooooo  ooooooonoooooooo  oooooooooooommmk
    kMMMnnnnnnnnnnnn  nnnnnnnnnnnnnnnn  nnnnnnnnnnnnMMMk
    .kkkkkkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkkkkkk.)";

constexpr std::string_view crate_art = R"(
    kkkkkkkkkkkkkkkk
    kttttttttttttttk
    ktoooooooooooonk
    ktokkkkkkkkkkonk
    ktoknnnnnntokonk
    ktoknnnnntookonk
    ktoknnnntoonkonk
    ktoknnntoonnkonk
    ktoknntoonnnkonk
    ktokntoonnnnkonk
    ktoktoonnnnnkonk
    ktokoonnnnnnkonk
    ktottttttttttonk
    ktoooooooooooonk
    knnnnnnnnnnnnnnk
    kkkkkkkkkkkkkkkk)";

constexpr std::string_view spring_art = R"(
    ..............  .kkkkkkkkkkkk.  ..............
    ..............  kcwwccccccccck  ..............
    ..............  kCCCCCCCCCCCCk  .kkkkkkkkkkkk.
    ..............  .kkkkkkkkkkkk.  kcwwccccccccck
    .kkkkkkkkkkkk.  ...kmmmmmmk...  kCCCCCCCCCCCCk
    kcwwccccccccck  ....kMMMMk....  .kkkkkkkkkkkk.
    kCCCCCCCCCCCCk  ...kmmmmmmk...  ...kmmmmmmk...
    .kkkkkkkkkkkk.  ....kMMMMk....  ....kMMMMk....
    ...kmmmmmmk...  ...kmmmmmmk...  ...kmmmmmmk...
    ....kMMMMk....  ....kMMMMk....  ....kMMMMk....
    .kMMMMMMMMMMk.  .kMMMMMMMMMMk.  .kMMMMMMMMMMk.
    .kkkkkkkkkkkk.  .kkkkkkkkkkkk.  .kkkkkkkkkkkk.)";

constexpr std::string_view hazard_art = R"(
    ...kk...
    ...kk...
    ..kwmk..
    ..kwmk..
    .kwmmMk.
    .kwmmMk.
    kwmmmMMk
    kMMMMMMk)";

constexpr std::string_view coin_art = R"(
    ..kkkk..  ...kk...  ...kk...
    .kwyyyk.  ..kwyk..  ..kwYk..
    kwyYYyYk  .kwyyYk.  ..kwYk..
    kyyYyyYk  .kyYyYk.  ..kyYk..
    kyyYyyYk  .kyYyYk.  ..kyYk..
    kyyYyyYk  .kyYyYk.  ..kyYk..
    kyyyyyYk  .kyyyYk.  ..kyYk..
    .kYYYYk.  ..kYYk..  ..kyYk..
    ..kkkk..  ...kk...  ...kk...)";

constexpr std::string_view checkpoint_art = R"(
    ........kk........  ........kk........  ........kk........
    .......kyyk.......  .......kyyk.......  .......kyyk.......
    ........kk........  ........kk........  ........kk........
    .......kmMk.......  .......kmMkkkk....  .......kmMkkkkkk..
    .......kmMk.......  .......kmMggggkkk.  .......kmMggggggkk
    .......kmMk.......  .......kmMgggggggk  .......kmMgggggGGk
    .......kmMk.......  .......kmMGGGGGkk.  .......kmMGGGkkkk.
    .......kmMk.......  .......kmMkkkkk...  .......kmMkkk.....
    .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMkkk.....  .......kmMk.......  .......kmMk.......
    .......kmMCCCk....  .......kmMk.......  .......kmMk.......
    .......kmMCCCk....  .......kmMk.......  .......kmMk.......
    .......kmMCCk.....  .......kmMk.......  .......kmMk.......
    .......kmMkk......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......
    ......kMMMMk......  ......kMMMMk......  ......kMMMMk......
    ......kkkkkk......  ......kkkkkk......  ......kkkkkk......)";

constexpr std::string_view goal_art = R"(
    ........kk........  ........kk........  ........kk........  ........kk........
    .......kyyk.......  .......kyyk.......  .......kyyk.......  .......kyyk.......
    ........kk........  ........kk........  ........kk........  ........kk........
    .......kmMkkkkkkkk  .......kmMkkkkk...  .......kmMkkkkkkkk  .......kmMkkkkk...
    .......kmMwwBBwwBk  .......kmMwwBBwkkk  .......kmMyyYYyyYk  .......kmMyyYYykkk
    .......kmMwwBBwwBk  .......kmMwwBBwwBk  .......kmMyyYYyyYk  .......kmMyyYYyyYk
    .......kmMBBwwBBwk  .......kmMBBwwBwBk  .......kmMYYyyYYyk  .......kmMYYyyYyYk
    .......kmMBBwwBBwk  .......kmMBBwwBBwk  .......kmMYYyyYYyk  .......kmMYYyyYYyk
    .......kmMwwBBwwBk  .......kmMwwBBwBwk  .......kmMyyYYyyYk  .......kmMyyYYyYyk
    .......kmMwwBBwwBk  .......kmMwwBBwwBk  .......kmMyyYYyyYk  .......kmMyyYYyyYk
    .......kmMkkkkkkkk  .......kmMkkkkkwBk  .......kmMkkkkkkkk  .......kmMkkkkkyYk
    .......kmMk.......  .......kmMk....kkk  .......kmMk.......  .......kmMk....kkk
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    .......kmMk.......  .......kmMk.......  .......kmMk.......  .......kmMk.......
    ......kMMMMk......  ......kMMMMk......  ......kMMMMk......  ......kMMMMk......
    ......kkkkkk......  ......kkkkkk......  ......kkkkkk......  ......kkkkkk......)";

constexpr std::string_view letter_art = R"(
    .www.  ..w..  .www.  wwww.  w...w  wwwww  .www.  wwwww  .www.  .www.  .www.  w....  wwwww  .www.  wwww.  .w...
    w...w  .ww..  w...w  ....w  w...w  w....  w....  ....w  w...w  w...w  w...w  w....  w....  w...w  w...w  .w...
    w...w  ..w..  ....w  ....w  w...w  wwww.  w....  ...w.  w...w  w...w  w....  w....  w....  w...w  w...w  .w...
    w...w  ..w..  ..ww.  .www.  wwwww  ....w  wwww.  ..w..  .www.  .wwww  w....  w....  wwww.  wwwww  wwww.  .w...
    w...w  ..w..  .w...  ....w  ....w  ....w  w...w  ..w..  w...w  ....w  w....  w....  w....  w...w  w.w..  .w...
    w...w  ..w..  w....  ....w  ....w  w...w  w...w  ..w..  w...w  ....w  w...w  w....  w....  w...w  w..w.  .....
    .www.  .www.  wwwww  wwww.  ....w  .www.  .www.  ..w..  .www.  .www.  .www.  wwwww  wwwww  w...w  w...w  .w...)";

constexpr int variants = 4;

std::map<char, Color> palette(int variant) {
    constexpr std::array<std::array<std::uint32_t, 2>, variants> caps{
        {{0xe8483f, 0xa52c3c}, {0x63d66b, 0x2f9158}, {0xffcd3c, 0xd98a26}, {0xc77bf0, 0x8547b8}}};
    const auto& cap = caps[static_cast<std::size_t>(variant)];
    return {{'k', Color::rgb(0x1d1830)}, {'w', Color::rgb(0xfff8ec)}, {'s', Color::rgb(0xf7c59b)},
            {'c', Color::rgb(cap[0])},   {'C', Color::rgb(cap[1])},   {'b', Color::rgb(0x5ab4f0)},
            {'B', Color::rgb(0x3a55a4)}, {'n', Color::rgb(0x7d4a35)}, {'o', Color::rgb(0xbf7f48)},
            {'t', Color::rgb(0xe8b56f)}, {'m', Color::rgb(0xbcc4d8)}, {'M', Color::rgb(0x757c9c)},
            {'y', Color::rgb(0xffcd3c)}, {'Y', Color::rgb(0xd98a26)}, {'g', Color::rgb(0x63d66b)},
            {'G', Color::rgb(0x2f9158)}, {'p', Color::rgb(0xc065d8)}, {'P', Color::rgb(0x8140a8)}};
}

pixel::Sheet draw(std::string_view name, int variant) {
    const auto sheet = [&](std::string_view text, std::vector<pixel::Clip> clips = {}) {
        return pixel::Sheet::from_text(text, palette(variant), std::move(clips));
    };
    if (name == "player") {
        return sheet(player_art, {{"idle", {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, 0.18F},
                                  {"run", {2, 3, 4, 3}, 0.085F},
                                  {"jump", {5}},
                                  {"fall", {6}},
                                  {"swim", {5, 6}, 0.25F},
                                  {"climb", {7, 8}, 0.14F},
                                  {"hang", {7}},
                                  {"die", {9}}});
    }
    if (name == "enemy") return sheet(enemy_art, {{"idle", {0}}, {"run", {0, 1}, 0.18F}, {"die", {2}}});
    if (name == "spring") return sheet(spring_art, {{"idle", {0}}, {"bounce", {1, 1, 2}, 0.06F, false}});
    if (name == "coin") return sheet(coin_art, {{"idle", {0, 0, 0, 1, 2, 1}, 0.11F}});
    if (name == "checkpoint") return sheet(checkpoint_art, {{"off", {0}}, {"on", {1, 2}, 0.2F}});
    if (name == "goal") return sheet(goal_art, {{"off", {0, 1}, 0.3F}, {"on", {2, 3}, 0.12F}});
    if (name == "platform") return sheet(platform_art);
    return sheet(name == "crate" ? crate_art : hazard_art);
}

Asset<pixel::Sheet> built_in(Assets& assets, std::string_view name, int variant) {
    variant = std::abs(variant % variants);
    return assets.make<pixel::Sheet>(fmt::format("platformer:{}:{}", name, variant),
                                     [&] { return draw(name, variant); });
}

} // namespace

std::optional<std::string> file_for(Scene& scene, std::string_view name) {
    for (const std::string_view ending : {".json", ".aseprite", ".ase", ".png"}) {
        std::string file = fmt::format("sprites/{}{}", name, ending);
        if (scene.assets().files().exists(file)) return file;
    }
    return std::nullopt;
}

Asset<pixel::Sheet> sheet_for(Scene& scene, std::string_view name, int variant) {
    if (const auto file = file_for(scene, name)) return scene.assets().load<pixel::Sheet>(*file);
    return built_in(scene.assets(), name, variant);
}

void add_built_in_art(Assets& assets) {
    assets.add_maker("platformer:", [](Assets& all, std::string_view rest) {
        const std::size_t colon = rest.rfind(':');
        if (const auto variant = parse_number<int>(rest.substr(colon + 1)))
            built_in(all, rest.substr(0, colon), *variant);
    });
}

Asset<pixel::Sheet> letters(Scene& scene) {
    return scene.assets().make<pixel::Sheet>(
        "platformer:letters", [] { return pixel::Sheet::from_text(letter_art, {{'w', colors::white}}); });
}

} // namespace septet::platformer::art
