// The interface toolkit: a shop, a bag to sort by dragging, a fanned hand of cards, a long list and a form. All of it
// works by mouse, keyboard and pad, at full resolution and as pixel art.

#include <septet/app.hpp>
#include <septet/ui.hpp>

#include <algorithm>

using namespace septet;
using ui::Anchor;

namespace {

struct Ware {
    const char* name;
    const char* about;
    int price;
    Color color;
};

constexpr std::array<Ware, 9> wares{{{"Ruby", "Warm to the touch.", 12, Color::rgb(0xe8455a)},
                                     {"Amber", "There is a gnat in it.", 5, Color::rgb(0xffa04c)},
                                     {"Citrine", "Keeps {accent}gloom{} away.", 8, Color::rgb(0xffd95c)},
                                     {"Jade", "Lucky, they say.", 15, Color::rgb(0x5cd08a)},
                                     {"Aquamarine", "Sailors' favourite.", 20, Color::rgb(0x52e0d4)},
                                     {"Sapphire", "As deep as the evening.", 30, Color::rgb(0x5a8cff)},
                                     {"Amethyst", "Good against dull parties.", 18, Color::rgb(0xb070ff)},
                                     {"Rose quartz", "Common, and none the worse.", 3, Color::rgb(0xffa0c8)},
                                     {"Diamond", "Save up.", 250, Color::rgb(0xe8f4ff)}}};
constexpr int nothing = -1;

struct Trader {
    int coins = 100;
    std::vector<int> bag{0, 3, nothing, nothing, nothing, 6, nothing, nothing, nothing, nothing, nothing, nothing};
    std::vector<int> hand{1, 4, 0, 6, 3};
    int played = nothing;
    int entry = 0;
    std::string name{};
    int guild = 0;
    float greed = 0.4F;
    bool pixel_art = false;

    void visit(IVisitor& v) {
        v.field("coins", coins);
        v.field("bag", bag);
        v.field("hand", hand);
        v.field("played", played);
        v.field("entry", entry);
        v.field("name", name);
        v.field("guild", guild);
        v.field("greed", greed);
        v.field("pixel_art", pixel_art);
    }
};

/// A white stone with four facets, for a tint to colour; or a coin.
Texture stone_texture(bool round) {
    Image image({64, 64});
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 64; ++x) {
            const glm::vec2 at = glm::vec2(x, y) - 31.5F;
            const float reach = round ? glm::length(at) : std::abs(at.x) * 1.2F + std::abs(at.y);
            const float light =
                reach < (round ? 21.0F : 14.0F) ? 1 : 0.72F + (at.y < 0 ? 0.12F : 0) + (at.x < 0 ? 0.06F : -0.1F);
            const glm::vec3 tone = round ? glm::vec3(1, 0.8F, 0.3F) : glm::vec3(1);
            image.at({x, y}) = Color::from_floats({tone * light, (round ? 28.0F : 31.0F) - reach});
        }
    }
    return Texture(image.with_colors_bled());
}

/// The pages, each of which builds its widgets anew in every step.
class Market {
public:
    explicit Market(Scene& scene)
        : scene_(scene),
          me_(scene.singleton<Trader>()),
          gem_{scene.assets().make<Texture>("gem", [] { return stone_texture(false); })} {}

    void build(ui::Gui& gui) {
        unit_ = ui::unit_of(scene_);
        const glm::vec2 size = me_.pixel_art ? glm::vec2(300, 172) : glm::vec2(760, 560);
        gui.panel({.width = size.x, .height = size.y, .opacity = std::min(gui.seconds() * 4, 1.0F)}, [&] {
            gui.row([&] {
                gui.title(me_.name.empty() ? "Gem market" : me_.name, {.translate = me_.name.empty()});
                gui.space();
                gui.label("{icon:coin} " + std::to_string(me_.coins), {.markup = true});
            });
            gui.tabs(page_, {"Shop", "Bag", "Cards", "Ledger", "Trader"});
            constexpr std::array pages{&Market::shop, &Market::bag, &Market::cards, &Market::ledger, &Market::trader};
            (this->*pages.at(static_cast<std::size_t>(page_)))(gui);
        });
        if (gui.cancelled()) leaving_ = true;
        gui.modal(leaving_, {}, [&] {
            gui.title("Leave the market?");
            gui.row([&] {
                if (gui.button("Stay", {.grow = 1})) leaving_ = false;
                if (gui.button("Leave", {.grow = 1})) gui.close();
            });
        });
    }

private:
    static const Ware& ware(int index) { return wares.at(static_cast<std::size_t>(index)); }
    void gem(ui::Gui& gui, int index, float size) const {
        gui.image(gem_, {.height = size * unit_, .color = ware(index).color});
    }

    void shop(ui::Gui& gui) {
        const auto slot = std::ranges::find(me_.bag, nothing);
        gui.scroll({.grow = 1}, [&] {
            for (int i = 0; i < std::ssize(wares); ++i) {
                gui.row({.id = ware(i).name, .markup = true, .tooltip = ware(i).about}, [&] {
                    gem(gui, i, me_.pixel_art ? 13 : 24);
                    gui.label(ware(i).name, {.grow = 1});
                    gui.label(std::to_string(ware(i).price) + " {icon:coin}", {.markup = true});
                    const bool can = me_.coins >= ware(i).price && slot != me_.bag.end();
                    if (!gui.button("Buy", {.anchor = Anchor::center, .enabled = can})) return;
                    me_.coins -= ware(i).price;
                    *slot = i;
                });
            }
        });
    }

    void bag(ui::Gui& gui) {
        const float side = me_.pixel_art ? 30 : 104;
        const Color well = scene_.session<ui::Theme>().shadow;
        gui.grid(4, {.anchor = Anchor::center}, [&] {
            for (int place = 0; place < std::ssize(me_.bag); ++place) {
                int& held = me_.bag[static_cast<std::size_t>(place)];
                const std::string id = "Slot " + std::to_string(place + 1);
                const auto from =
                    gui.drop_target("gem", {.id = id, .width = side, .height = side, .background = well}, [&] {
                        if (held == nothing) return;
                        gui.draggable(
                            {"gem", place},
                            {.id = ware(held).name, .grow = 1, .tween = 0.2F, .tooltip = ware(held).name}, [&] {
                                gui.image(gem_, {.grow = 1, .margin = glm::vec2(side / 8), .color = ware(held).color});
                            });
                    });
                if (from) std::swap(held, me_.bag[static_cast<std::size_t>(*from)]);
            }
        });
        gui.space();
        const auto sold =
            gui.drop_target("gem", {.id = "Sell", .padding = glm::vec2(2 * unit_), .background = well},
                            [&] { gui.label("Drop a gem here to sell it", {.align = ui::Align::center}); });
        if (sold) me_.coins += ware(std::exchange(me_.bag[static_cast<std::size_t>(*sold)], nothing)).price;
    }

    void cards(ui::Gui& gui) {
        const float size = me_.pixel_art ? 1 : 2.6F;
        const ui::Theme& theme = scene_.session<ui::Theme>();
        const auto played = gui.drop_target("card", {.id = "Table", .grow = 1, .background = theme.shadow}, [&] {
            gui.label(me_.played == nothing ? "Drag a card here" : ware(me_.played).about,
                      {.grow = 1, .color = theme.muted, .align = ui::Align::center, .markup = true});
        });
        gui.row({.anchor = Anchor::center, .margin = {0, 9 * size}, .gap = -4 * size}, [&] {
            for (int i = 0; i < std::ssize(me_.hand); ++i) {
                const int card = me_.hand[static_cast<std::size_t>(i)];
                const float lean = static_cast<float>(i) - static_cast<float>(me_.hand.size() - 1) / 2;
                gui.draggable({"card", i}, {.id = ware(card).name, .width = 54 * size, .height = 64 * size}, [&] {
                    const bool up = gui.highlighted() || gui.dragged();
                    ui::Style& style = gui.style();
                    style.padding = glm::vec2(0, 6 * size);
                    style.background = mix(theme.fill, ware(card).color, 0.3F);
                    style.offset.y = (up ? -4 : lean * lean * 2.5F) * size;
                    style.rotation = up ? 0 : lean * 0.1F;
                    style.scale = up && !me_.pixel_art ? 1.12F : 1;
                    style.tween = 0.25F;
                    style.raised = up;
                    gui.image(gem_, {.grow = 1, .color = ware(card).color});
                    gui.label(ware(card).name, {.align = ui::Align::center});
                });
            }
        });
        if (!played) return;
        me_.played = me_.hand[static_cast<std::size_t>(*played)];
        me_.hand.erase(me_.hand.begin() + *played);
        const auto in_hand = [&](int card) { return card == me_.played || std::ranges::count(me_.hand, card) > 0; };
        int drawn = me_.played;
        while (in_hand(drawn)) drawn = (drawn + 1) % static_cast<int>(wares.size());
        me_.hand.push_back(drawn);
    }

    void ledger(ui::Gui& gui) {
        gui.list(10'000, {.grow = 1}, [&](int day) {
            const std::string text = "Day " + std::to_string(day + 1) + ": " + ware((day * 4 + day / 7) % 9).name;
            if (gui.item(text, day == me_.entry)) me_.entry = day;
        });
    }

    void trader(ui::Gui& gui) {
        gui.text_field("Name", me_.name, {.limit = 20, .placeholder = "Nobody"});
        gui.drop_down("Guild", me_.guild, {"Miners", "Cutters", "Setters", "Smugglers"});
        gui.slider("Greed", me_.greed, {}, {.tooltip = "It makes no difference."});
        gui.toggle("Pixel art", me_.pixel_art);
        gui.space();
        gui.separator();
        if (gui.button("Leave the market", {.anchor = Anchor::right})) leaving_ = true;
    }

    Scene& scene_;
    Trader& me_;
    ui::Icon gem_;
    float unit_ = 1;
    int page_ = 0;
    bool leaving_ = false;
};

Routine trade(Scene& scene) {
    scene.register_component<Trader>("Trader");
    scene.session<ui::Theme>().icons["coin"] = {
        scene.assets().make<Texture>("coin", [] { return stone_texture(true); })};
    auto& screen = scene.singleton<Screen>() = Screen::smooth();
    Market market(scene);
    while (ui::show(scene, "Market", [&](ui::Gui& gui) { market.build(gui); })) {
        co_await next_frame();
        if (scene.singleton<Trader>().pixel_art == screen.least_size.has_value())
            screen = screen.least_size ? Screen{} : Screen::smooth();
    }
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Widgets", .window_size = {1280, 720}}, trade);
}
