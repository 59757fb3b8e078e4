#pragma once

#include <string_view>

// Placeholders that are seen from above, as for `Sheet::from_text`. Their colours are in sheets.cpp.
namespace septet::feedback::from_above {

/// Facing down, up and right: standing, two steps, and arms out. Last, lying down.
inline constexpr std::string_view figure = R"(
    ...kkkkkk...  ............  ............  ...kkkkkk...
    ..khhhhhhk..  ...kkkkkk...  ...kkkkkk...  ..khhhhhhk..
    .khhhhhhhhk.  ..khhhhhhk..  ..khhhhhhk..  .khhhhhhhhk.
    .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.
    .khsshhsshk.  .khhhhhhhhk.  .khhhhhhhhk.  .khsshhsshk.
    .kssksskssk.  .khsshhsshk.  .khsshhsshk.  .kssksskssk.
    .kssksskssk.  .kssksskssk.  .kssksskssk.  .kssksskssk.
    ..kssssssk..  .kssksskssk.  .kssksskssk.  kskssssssksk
    .kccccccCck.  ..kssssssk..  ..kssssssk..  kcccccccCcck
    kskccccCCksk  .kccccccCck.  .kccccccCck.  .kkccccCCkk.
    kskbbyybbksk  kskccccCCkk.  .kkccccCCksk  ..kbbyybbk..
    .kkccccCCkk.  .kkbbyybbksk  kskbbyybbkk.  ..kccccCCk..
    ..kbbkkbbk..  ..kbbkkbbkk.  .kkbbkkbbk..  .kbbkkkkbbk.
    ..kbbkkbbk..  ..kbbk.kk...  ...kk.kbbk..  .kbbk..kbbk.
    ...kk..kk...  ...kk.......  .......kk...  ..kk....kk..

    ...kkkkkk...  ............  ............  ...kkkkkk...
    ..khhhhhhk..  ...kkkkkk...  ...kkkkkk...  ..khhhhhhk..
    .khhhhhhhhk.  ..khhhhhhk..  ..khhhhhhk..  .khhhhhhhhk.
    .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.
    .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.
    .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.
    .kshhhhhhsk.  .khhhhhhhhk.  .khhhhhhhhk.  kkshhhhhhskk
    ..kshhhhsk..  .kshhhhhhsk.  .kshhhhhhsk.  kskshhhhsksk
    .kccccccCck.  ..kshhhhsk..  ..kshhhhsk..  kcccccccCcck
    kskccccCCksk  .kccccccCck.  .kccccccCck.  .kkccccCCkk.
    kskbbbbbbksk  kskccccCCkk.  .kkccccCCksk  ..kbbbbbbk..
    .kkccccCCkk.  .kkbbbbbbksk  kskbbbbbbkk.  ..kccccCCk..
    ..kbbkkbbk..  ..kbbkkbbkk.  .kkbbkkbbk..  .kbbkkkkbbk.
    ..kbbkkbbk..  ..kbbk.kk...  ...kk.kbbk..  .kbbk..kbbk.
    ...kk..kk...  ...kk.......  .......kk...  ..kk....kk..

    ...kkkkkk...  ............  ............  ...kkkkkk...
    ..khhhhhhk..  ...kkkkkk...  ...kkkkkk...  ..khhhhhhk..
    .khhhhhhhhk.  ..khhhhhhk..  ..khhhhhhk..  .khhhhhhhhk.
    .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.
    .khhhhsshsk.  .khhhhhhhhk.  .khhhhhhhhk.  .khhhhsshsk.
    .khhhssskssk  .khhhhsshsk.  .khhhhsshsk.  .khhhssskssk
    .khhsssskssk  .khhhssskssk  .khhhssskssk  .khhsssskssk
    ..khssssssk.  .khhsssskssk  .khhsssskssk  ..khssssssk.
    ...kCcccck..  ..khssssssk.  ..khssssssk.  ...kCcccckkk
    ...kCsscck..  ...kCcccck..  ...kCcccck..  ...kCcccccss
    ...kbssbyk..  ...kCccssk..  ...ksscCck..  ...kbbbbykkk
    ...kCcccck..  ...kbbbssk..  ...kssbbyk..  ..kCccccck..
    ....kbbbk...  ..kbbkkkbbk.  ...kbbbbk...  .kbbkkkkbbk.
    ....kbbbbk..  ..kbbk.kbbbk  ....kbbbbk..  .kbbk..kbbbk
    .....kkkk...  ...kk...kkk.  .....kkkk...  ..kk....kkk.

    ............
    ............
    ............
    ............
    ............
    ............
    ............
    ...kkkkkk...
    ..khhhhhhk..
    .khhhhhhhhk.
    .khsshhsshk.
    .kskksskksk.
    kcksssssskck
    ksCccccccCsk
    .kkkkkkkkkk.)";

inline constexpr std::string_view enemy = R"(
    ..............  ..............  .....kkkk.....
    .....kkkk.....  ..............  ....kppppk....
    ...kkppppkk...  ....kkkkkk....  ...kpwppppk...
    ..kppwpppppk..  ..kkppppppkk..  ..kpwppppppk..
    .kppwpppppppk.  .kppwwppppppk.  ..kpwkppwkpk..
    .kppwkppwkppk.  kpppwkppwkpppk  ..kpkkppkkpk..
    kpppkkppkkpppk  kpppkkppkkpppk  .kppppppppppk.
    kppppppppppppk  kppppppppppppk  .kppppkkppppk.
    kPppppkkppppPk  kPppppkkppppPk  .kPppppppppPk.
    .kPPppppppPPk.  kPPPppppppPPPk  ..kPPppppPPk..
    ..kkkkkkkkkk..  .kkkkkkkkkkkk.  ...kkkkkkkk...)";

inline constexpr std::string_view sign = R"(
    .kkkkkkkkkkkk.
    kttttttttttttk
    ktbbtbbbtbbttk
    kttttttttttttk
    ktbbbtbbtbbbtk
    kttttttttttttk
    kooooooooooook
    .kkkkkookkkkk.
    .....kook.....
    .....kbbk.....
    .....kbbk.....
    ......kk......)";

inline constexpr std::string_view chest = R"(
    ................  .kkkkkkkkkkkkkk.
    ..kkkkkkkkkkkk..  kybbbbbbbbbbbbyk
    .kyttttttttttyk.  kybbbbbbbbbbbbyk
    koyooooooooooyok  kyYYYYYYYYYYYYyk
    koyooooooooooyok  kkkkkkkkkkkkkkkk
    kbYbbbkkkkbbbYbk  kykkkkkkkkkkkkyk
    kkkkkkkyykkkkkkk  kykkkkkkkkkkkkyk
    kyyyyykyYkyyyyyk  kyyyyyyyyyyyyyyk
    koyoookkkkoooyok  koyooooooooooyok
    koyooooooooooyok  koyooooooooooyok
    koyooooooooooyok  koyooooooooooyok
    kbYbbbbbbbbbbYbk  kbYbbbbbbbbbbYbk
    .kkkkkkkkkkkkkk.  .kkkkkkkkkkkkkk.)";

inline constexpr std::string_view door = R"(
    kkkkkkkkkkkkkkkk  kk............kk
    kttbtttbbtttbttk  kok..........kok
    koobooobbooobook  kok..........kok
    kggggggggggggggk  kgk..........kgk
    kGGGGGGGGGGGGGGk  kGk..........kGk
    koobokkkkkkobook  kok..........kok
    koobokyyyykobook  kok..........kok
    koobokykkykobook  kok..........kok
    koobokykkYkobook  kok..........kok
    koobokyYkYkobook  kok..........kok
    koobokkkkkkobook  kok..........kok
    kggggggggggggggk  kgk..........kgk
    kGGGGGGGGGGGGGGk  kGk..........kGk
    koobooobbooobook  kok..........kok
    kbbbbbbbbbbbbbbk  kbk..........kbk
    kkkkkkkkkkkkkkkk  kk............kk)";

inline constexpr std::string_view lever = R"(
    .kkk........  ........kkk.
    krwrk.......  .......kewek
    krrrk.......  .......keeek
    .kkgk.......  .......kgkk.
    ...kgk......  ......kgk...
    ....kgk.....  .....kgk....
    ..kkkkgkkk..  ..kkkgkkkk..
    .kggkkkkggk.  .kggkkkkggk.
    kggggggggggk  kggggggggggk
    kGGGGGGGGGGk  kGGGGGGGGGGk
    .kkkkkkkkkk.  .kkkkkkkkkk.)";

inline constexpr std::string_view plate = R"(
    .kkkkkkkkkk.  ............
    kwwwwwwwwwgk  .kkkkkkkkkk.
    kwgggggggggk  kGGGGGGGGGGk
    kwggrrrrgggk  kGGGGGGGGGGk
    kwggrrrrgggk  kGGGeeeeGGGk
    kwggrrrrgggk  kGGGeeeeGGGk
    kwgggggggggk  kGGGeeeeGGGk
    kggggggggggk  kGGGGGGGGGGk
    kGGGGGGGGGGk  kGGGGGGGGGGk
    .kkkkkkkkkk.  .kkkkkkkkkk.
    ............  ............
    ............  ............
    ............  ............)";

inline constexpr std::string_view block = R"(
    .kkkkkkkkkkkkkk.
    kwwwwwwwwwwwwwgk
    kwgggggggggggggk
    kwggGGGGGGGGgggk
    kwggGggggggwgggk
    kwggGggggggwgggk
    kwggGggggggwgggk
    kwggGggggggwgggk
    kwgggwwwwwwwgggk
    kwgggggggggggggk
    kggggggggggggggk
    kGGGGGGGGGGGGGGk
    kGGGGGGGGGGGGGGk
    kGGGGGGGGGGGGGGk
    kGGGGGGGGGGGGGGk
    .kkkkkkkkkkkkkk.)";

inline constexpr std::string_view pot = R"(
    ...kkkkkk...
    ..kttttttk..
    ..ktkkkktk..
    ...koooobk..
    ..kotoooobk.
    .kotooooobbk
    .kyyyyyyyYYk
    .kooooooobbk
    .kooooooobbk
    ..kooooobbk.
    ...kbbbbbk..
    ....kkkkk...)";

inline constexpr std::string_view bush = R"(
    ....kkkkkk....
    ..kkeeeeeekk..
    .keewweeeeeek.
    .keeeeeEeeeEk.
    keeeEeeeeweeek
    keeeeeeeeeeeEk
    kEeweeeEeeeeEk
    kEeeeeeeeeEEEk
    kEEeeEeeeEEEEk
    .kEEEEEEEEEEk.
    ..kkEEEEEEkk..
    ....kkkkkk....)";

inline constexpr std::string_view post = R"(
    ..kkkkkk..
    .kttttttk.
    kttoooottk
    kottttttbk
    koooooobbk
    kggggggGGk
    kgwgggwGGk
    koooooobbk
    koooooobbk
    koooooobbk
    koooooobbk
    kbooooobbk
    .kbbbbbbk.
    ..kkkkkk..)";

inline constexpr std::string_view platform = R"(
    kkkkkkkkkkkkkkkk
    kttttttttttttttk
    kogoooooooooogok
    kooooooooooooook
    kbbbbbbbbbbbbbbk
    kttttttttttttttk
    kogoooooooooogok
    kooooooooooooook
    kbbbbbbbbbbbbbbk
    kttttttttttttttk
    kogoooooooooogok
    kooooooooooooook
    kooooooooooooook
    kbbbbbbbbbbbbbbk
    kbbbbbbbbbbbbbbk
    kkkkkkkkkkkkkkkk)";

inline constexpr std::string_view checkpoint = R"(
    ............  .....r......  ......r.....
    ............  .....rr.....  .....rr.....
    ............  ....ryr.r...  ...r.ryr....
    ............  ...rryyrr...  ...rryyrr...
    ............  ...rywwyr...  ...rywwyr...
    .kkkkkkkkkk.  .kkrywwyrkk.  .kkrywwyrkk.
    kgkbbkkbbkgk  kgkbyyyybkgk  kgkbyyyybkgk
    kwgggggggggk  kwgggggggggk  kwgggggggggk
    .kgggggGGGk.  .kgggggGGGk.  .kgggggGGGk.
    ..kkggGGkk..  ..kkggGGkk..  ..kkggGGkk..
    ...kggGGk...  ...kggGGk...  ...kggGGk...
    ..kggggGGk..  ..kggggGGk..  ..kggggGGk..
    ..kkkkkkkk..  ..kkkkkkkk..  ..kkkkkkkk..)";

inline constexpr std::string_view shot = R"(
    .kkkk.  .kkkk.
    krwwrk  kyrryk
    kwyywk  krwwrk
    kwyywk  krwwrk
    krwwrk  kyrryk
    .kkkk.  .kkkk.
    ......  ......
    ......  ......)";

/// Right, down and up.
inline constexpr std::string_view arrow = R"(
    .........  ...r.r...  ....w....
    .........  ...rtr...  ...www...
    .........  ....t....  ...gtg...
    rr....gw.  ....t....  ....t....
    .ttttttww  ....t....  ....t....
    rr....gw.  ....t....  ....t....
    .........  ...gtg...  ....t....
    .........  ...www...  ...rtr...
    .........  ....w....  ...r.r...)";

/// Right, down and up, and a link.
inline constexpr std::string_view hookshot = R"(
    ..kkk...  ...kk...  ...kk...  ........
    ..kwgk..  ..kGGk..  ..kwwk..  ........
    .kkkwgk.  kkkggkkk  .kwggwk.  ...kk...
    kGgggwwk  kwkggkwk  kwggggwk  ..kwgk..
    kGgggwwk  kgwggwgk  kgkggkgk  ..kgGk..
    .kkkwgk.  .kgwwgk.  kkkggkkk  ...kk...
    ..kwgk..  ..kwwk..  ..kGGk..  ........
    ..kkk...  ...kk...  ...kk...  ........)";

inline constexpr std::string_view bomb = R"(
    ......ty..  ......tw..
    .....t....  .....t.r..
    ...kkgkk..  ...kkgkk..
    ..kCCCCCk.  ..krrrrrk.
    .kCwCCCCCk  .krwrrrrrk
    .kCCCCCCCk  .krrrrrrrk
    .kCCCCCCCk  .krrrrrrRk
    .kCCCCCCCk  .krrrrrRRk
    ..kCCCCCk.  ..kRRRRRk.
    ...kkkkk..  ...kkkkk..)";

/// Coin, key, heart, heart container, sword, flippers; hookshot, bow, arrow, bomb, parcel; potion, mail, shield.
inline constexpr std::string_view items = R"(
    ...........  ...kkkkk...  ...........  .yyyy.yyyy.  ........kkk  ...........
    ...kkkkk...  ..kyyyyYk..  ..kkk.kkk..  ykkkkykkkky  .......kwwk  .kkk...kkk.
    ..kyyyyyk..  ..kykkkYk..  .krrrkrrrk.  ykrrrkrrrky  ......kwwgk  .kCk...kCk.
    .kywyyyyYk.  ..kyyyyYk..  .krwrrrrrk.  ykrwrrrrrky  .....kwwgk.  .kck...kck.
    .kywyYyyYk.  ...kkyYk...  .krrrrrrRk.  ykrrrrrrRky  .kk.kwwgk..  kccck.kccck
    .kyyyYyyYk.  ....kyYk...  ..krrrrRk..  .ykrrrrRky.  .kykwwgk...  kccck.kccck
    .kyyyYyyYk.  ....kyYkk..  ...krrRk...  ..ykrrRky..  ..kywgk....  kcCck.kcCck
    .kyyyyyyYk.  ....kyyyYk.  ....kRk....  ...ykRky...  .kbkyk.....  kcCck.kcCck
    ..kYYYYYk..  ....kyYkk..  .....k.....  ....yky....  kbbkkyk....  kcCck.kcCck
    ...kkkkk...  ....kyyyYk.  ...........  .....y.....  kbk..kk....  kkkkk.kkkkk
    ...........  .....kkkk..  ...........  ...........  .k.........  ...........

    .....kkkkkk  ..kkk......  ......kkkkk  .......ty..  ...kk.kk...
    .....kwwwwk  ..kwok.....  ......kwwwk  ......t....  ..krrkrrk..
    ......kggwk  ..kwkok....  .......kgwk  ...kkkgk...  .kkkkrkkkk.
    .....kgkgwk  ..kw.kok...  ......ktkwk  ..kCCCCCk..  ktttrrrtttk
    ....kGk.kwk  ..kw..kok..  .....ktk.kk  .kCwCCCCCk.  kttttrttttk
    ...kgk...kk  ..kw..kyk..  ....ktk....  .kCwCCCCCk.  kkkkkrkkkkk
    .kkGk......  ..kw..kok..  .kkktk.....  .kCCCCCCCk.  .koooroook.
    kcckk......  ..kw.kok...  krrtk......  .kCCCCCCCk.  .koooroook.
    kccCk......  ..kwkok....  .ktrk......  .kCCCCCCCk.  .koooroook.
    kCCCk......  ..kwok.....  ktkrk......  ..kCCCCCk..  .kbbbRbbbk.
    .kkk.......  ..kkk......  .k.k.......  ...kkkkk...  .kkkkkkkkk.

    ....kkk....  .kkk...kkk.  .kkkkkkkkk.
    ...ktttk...  kwggkkkggGk  kwgggggggGk
    ...kkkkk...  kgggggggGGk  kgcccyccCGk
    ....kwk....  kkgwggggGkk  kgcccyccCGk
    ...kwggk...  .kgwggggGk.  kgyyyyyyYGk
    ..kwrrrrk..  .kggggggGk.  kgcccyccCGk
    .krwrrrrRk.  .kggggggGk.  .kgccycCGk.
    .krrrrrrRk.  .kbbbybbbk.  .kgccYCCGk.
    .krrrrrRRk.  .kgGgGgGGk.  ..kgcCCGk..
    ..kRRRRRk..  .kGGGGGGGk.  ...kGGGk...
    ...kkkkk...  ..kkkkkkk..  ....kkk....)";

} // namespace septet::feedback::from_above
