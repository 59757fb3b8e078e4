#include "preset.hpp"

#include <septet/engine/scene/scene.hpp>

#include <array>

namespace septet::rpg {
namespace {

// As for `Sheet::from_text`: looking right, and without their outlines.
constexpr std::string_view knight_art = R"(
    ....rrrr..........
    ...rrRRrr.........
    ..rR.ggggg.....w..
    ..R.gwwgggg....wg.
    ....gwgggggg...wg.
    ....ggGGGGGG...wg.
    ....ggGskssk...wg.
    ....GgGskssk...wg.
    .....GGsssss...wg.
    ...ggccccccgg.yyyy
    .yyyyyccccCGgg.b..
    .yccCyccycC.Ggss..
    .ycwCycyyyC....b..
    .yccCyccycC.......
    .yccCybbbyb.......
    ..yCyccccCC.......
    ...y.ccCcCC.......
    .....gG..gG.......
    .....gG..gG.......
    .....GGG.GGG......)";

constexpr std::string_view mage_art = R"(
    ...pp.............
    ..Ppppp...........
    ....pppp.......ww.
    ....ppppp.....wyyw
    ....pppppP....yyYY
    ...yyyyyyYY....YY.
    .ppppppppppPP..o..
    ..PPPPPPPPPP...o..
    ...wwskssk.....o..
    ...wwskssk.....o..
    ...wwsssss.....o..
    ...wppppppP....o..
    ...pppyppPpppsso..
    ...pppyppPPPP..o..
    ...pppyppPP....o..
    ..ppppypppP....o..
    ..ppppypppP....o..
    ..ppppypppPP...o..
    .yyyyyyyyyYY...o..
    ....bb..bb.....o..)";

constexpr std::string_view slime_art = R"(
    ........ee.......
    .......eee.......
    .....eeeeeee.....
    ...eewweeeeeee...
    ..eewweeeeeeeee..
    ..eweeewkeewkee..
    .eeeeeekkeekkeee.
    .eeeeeeeeeeeeeee.
    eeeeeeeeekkeeeeeE
    eeeeeeeeeeeeeeeeE
    EeeeeeeeeeeeeeeEE
    EEEeeeeeeeeeeEEEE
    .EEEEEEEEEEEEEEE.)";

constexpr std::string_view goblin_art = R"(
    ......bbb.......oo.
    .e...eeeeee....oooo
    .eeeeeeeeeeeee.obob
    ..EEeEEeeEEeE..oooo
    ...Eeykeeyke...oobo
    ....eeeeeeeee...oo.
    ....eekwkkwe....ob.
    .....EeeeeE.....ob.
    ....tttttto.....ob.
    ...etttttooeeeeee..
    ..ee.ttttoo.EEEEb..
    ..eE.bbbybb.....b..
    .....ttttoo........
    .....t.to.o........
    .....eE..eE........
    .....eeE.eeE.......)";

constexpr std::string_view shop_art = R"(
    .....rrrr....
    ....rrrrrR...
    ...rrwwrrRR..
    ...yyyyyyYY..
    ...sssssss...
    ...skssskss..
    ...skssskss..
    ...wwwswwws..
    ....wwwwww...
    ..cccwwwwccC.
    .ccctwwwttcCC
    .cccttwtttcCC
    .sscttttttcss
    .ssbbbyybbbss
    ...ttttttto..
    ...ttoottto..
    ...ttttttto..
    ....bb..bb...
    ...bbb..bbb..)";

constexpr Color figure_outline = Color::rgb(0x171326);

Image figure_image(std::string_view art) {
    std::map<char, Color> palette{{'k', figure_outline}};
    constexpr std::string_view letters = "wgGstobyYrReEpPcC";
    constexpr std::array<std::uint32_t, letters.size()> shades{
        0xfff8e8, 0xc4c8dc, 0x7e83a3, 0xf6c9a0, 0xdcae6e, 0xb0733f, 0x6e4230, 0xffcf5c, 0xd0902c,
        0xe8455a, 0xa52a4a, 0x8ee06a, 0x45a058, 0xa97ae8, 0x6c48a8, 0x4f9be8, 0x38659a};
    for (std::size_t i = 0; i < letters.size(); ++i) palette[letters[i]] = Color::rgb(shades[i]);
    const pixel::Sheet sheet = pixel::Sheet::from_text(art, palette);
    const IntRect source = sheet.frames().front().source;
    Image image(source.size);
    for (int y = 0; y < source.size.y; ++y) {
        for (int x = 0; x < source.size.x; ++x)
            image.at({x, y}) = sheet.texture().image().at(source.position + glm::ivec2(x, y));
    }
    return image;
}

/// Two outlined frames that breathe: in the second, all above the legs is a pixel lower.
pixel::Sheet figure_sheet(std::string_view art) {
    const Image figure = figure_image(art);
    const glm::ivec2 cell = figure.size() + 2;
    const auto color_at = [&](int frame, glm::ivec2 pixel) {
        pixel -= glm::ivec2(1, frame == 1 && pixel.y < cell.y - 4 ? 2 : 1);
        return IntRect{{}, figure.size()}.contains(pixel) ? figure.at(pixel) : colors::transparent;
    };
    Image image({cell.x * 2, cell.y});
    for (int y = 0; y < cell.y; ++y) {
        for (int x = 0; x < cell.x * 2; ++x) {
            const auto at = [&](int right, int down) { return color_at(x / cell.x, {x % cell.x + right, y + down}); };
            const bool edge = at(-1, 0).a + at(1, 0).a + at(0, -1).a + at(0, 1).a > 0;
            image.at({x, y}) = at(0, 0).a > 0 || !edge ? at(0, 0) : figure_outline;
        }
    }
    return pixel::Sheet::from_grid(std::move(image), {.cell = cell},
                                   {{"idle", {0, 1}, 0.45F}, {"walk", {1, 0}, 0.12F}});
}

} // namespace

void add_figures(Scene& scene) {
    feedback::add_placeholder(scene, "rpg/knight", [] { return figure_sheet(knight_art); });
    feedback::add_placeholder(scene, "rpg/mage", [] { return figure_sheet(mage_art); });
    feedback::add_placeholder(scene, "rpg/slime", [] { return figure_sheet(slime_art); });
    feedback::add_placeholder(scene, "rpg/goblin", [] { return figure_sheet(goblin_art); });
    feedback::add_placeholder(scene, "rpg/shop", [] { return figure_sheet(shop_art); });
}

feedback::Picture find_figure(const Scene& scene, std::string_view name) {
    if (const feedback::Picture& own = feedback::find_own_picture(scene, name)) return own;
    const feedback::Picture& figure = feedback::find_picture(scene, "rpg/" + std::string(name));
    return figure ? figure : feedback::find_picture(scene, name);
}

} // namespace septet::rpg
