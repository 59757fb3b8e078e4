#include <septet/rpg/equipment.hpp>

#include "lookup.hpp"
#include "preset.hpp"
#include "roster.hpp"

#include <septet/feedback/cues.hpp>
#include <septet/feedback/feedback_bundle.hpp>
#include <septet/ui/languages.hpp>

#include <algorithm>
#include <set>

namespace septet::rpg {
namespace {

using flow::Card;
using flow::item_label;
using flow::ItemMenu;

std::string plain_words(const Scene& scene, std::string_view text) {
    return flow::without_markup(ui::translate(scene, text));
}

std::string capitalised(std::string_view name) {
    std::string text(name);
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string member_name(const Scene& game, const Member& member) {
    const Character& character = entry(rules_of(game).characters, member.character, "character");
    return plain_words(game, member.name.empty() ? character.title : member.name);
}

std::string_view ink_of(int change) {
    return change > 0 ? "{#8df08a}" : "{#ff8a7e}";
}

std::string change_text(int before, int after) {
    return before == after ? std::to_string(before)
                           : fmt::format("{} > {}{}{{}}", before, ink_of(after - before), after);
}

std::string gauge_text(std::optional<int> now, int most) {
    return fmt::format("{}/{}", std::min(now.value_or(most), most), most);
}

/// The main stats, and any other that differs.
Card stats_card(const Scene& game, const Member& before, const Member& after, std::string item = {}) {
    const Stats old = stats_of(rules_of(game), before);
    const Stats now = stats_of(rules_of(game), after);
    Card card{.item = std::move(item)};
    for (const StatName& stat : stat_names) {
        const bool main = card.item.empty() && stat.main && old.*stat.member != 0;
        if (!main && old.*stat.member == now.*stat.member) continue;
        card.rows.emplace_back(plain_words(game, capitalised(stat.name)),
                               change_text(old.*stat.member, now.*stat.member));
    }
    return card;
}

Card member_card(const Scene& game, const Member& member) {
    Card card = stats_card(game, member, member);
    card.text =
        fmt::format("{{accent}}{}{{}}  {} {}", member_name(game, member), plain_words(game, "Level"), member.level);
    const Stats most = stats_of(rules_of(game), member);
    card.rows[0].second = gauge_text(member.health, most.health);
    if (most.mana > 0) card.rows[1].second = gauge_text(member.mana, most.mana);
    if (member.level < max_level) {
        card.rows.emplace_back("{muted}" + plain_words(game, "XP"),
                               gauge_text(member.experience, rules_of(game).level_cost * member.level));
    }
    return card;
}

void add_skills(const Scene& game, Card& card) {
    const std::optional<Worn> worn = find_worn(rules_of(game), card.item);
    if (!worn) return;
    for (const std::string& name : worn->skills) {
        if (const Skill* skill = find_entry(rules_of(game).skills, name))
            card.rows.emplace_back(plain_words(game, "Skill"), plain_words(game, skill->title));
    }
}

Card remedy_card(const Scene& game, const Member& member, const std::string& item) {
    Card card{.item = item};
    const props::Item* known = game.singleton<props::Items>().find(item);
    if (known == nullptr || known->description.empty())
        card.text = plain_words(game, remedy_in(rules_of(game), item)->description);
    const Stats most = stats_of(rules_of(game), member);
    const Member after = after_using(rules_of(game), member, item).value_or(member);
    const auto add = [&](std::string_view label, std::optional<int> Member::* gauge, int full) {
        card.rows.emplace_back(plain_words(game, label), change_text(std::min((member.*gauge).value_or(full), full),
                                                                     std::min((after.*gauge).value_or(full), full)));
    };
    add("Health", &Member::health, most.health);
    if (most.mana > 0) add("Mana", &Member::mana, most.mana);
    return card;
}

std::string worn_in(const Rules& rules, const Member& member, std::string_view slot) {
    for (const std::string& name : member.equipment) {
        if (const std::optional<Worn> worn = find_worn(rules, name); worn && worn->slot == slot) return name;
    }
    return {};
}

/// Those of what the party wears and holds.
std::set<std::string> slots_of(Scene& game) {
    std::set<std::string> slots;
    const auto add = [&](const std::string& item) {
        if (const std::optional<Worn> worn = find_worn(rules_of(game), item)) slots.emplace(worn->slot);
    };
    for (const Member& member : party_of(game).members) std::ranges::for_each(member.equipment, add);
    for (const auto& held : party_inventory(game).counts) add(held.first);
    return slots;
}

Routine slot_menu(Scene& screen, Scene& game, int place, const std::string& slot) {
    const Member member = party_of(game).members[static_cast<std::size_t>(place)];
    const std::string old = worn_in(rules_of(game), member, slot);
    std::vector<std::string> items;
    ItemMenu shown;
    shown.menu.title = plain_words(game, capitalised(slot));
    for (const auto& [item, count] : party_inventory(game).counts) {
        const std::optional<Worn> worn = find_worn(rules_of(game), item);
        if (!worn || worn->slot != slot) continue;
        Member after = member;
        equip(rules_of(game), after, item);
        Card card = stats_card(game, member, after, item);
        add_skills(game, card);
        shown.add({item_label(game, item), true, fmt::format("×{}", count)}, std::move(card));
        items.push_back(item);
    }
    if (!old.empty()) {
        Member after = member;
        std::erase(after.equipment, old);
        shown.add({"Take off"}, stats_card(game, member, after, old));
    }
    const int chosen = co_await flow::item_menu(screen, game, shown);
    if (chosen == ui::cancelled) co_return;
    const auto index = static_cast<std::size_t>(chosen);
    if (index < items.size() ? wear(game, place, items[index]) : take_off(game, place, old))
        screen.emit(feedback::PlayCue{"latch"});
}

Routine member_menu(Scene& screen, Scene& game, int place) {
    const std::set<std::string> sorted = slots_of(game);
    const std::vector<std::string> slots(sorted.begin(), sorted.end());
    // What runs out keeps its line, so that one press too many uses nothing else.
    std::vector<std::string> remedies;
    for (const auto& held : party_inventory(game).counts) {
        if (remedy_in(rules_of(game), held.first) != nullptr) remedies.push_back(held.first);
    }
    ItemMenu shown;
    while (true) {
        const Member member = party_of(game).members[static_cast<std::size_t>(place)];
        std::erase_if(remedies, [&](const std::string& item) { return remedy_in(rules_of(game), item) == nullptr; });
        shown.clear();
        shown.menu.title = member_name(game, member);
        for (const std::string& slot : slots) {
            const std::string worn = worn_in(rules_of(game), member, slot);
            shown.add({plain_words(game, capitalised(slot)), true, worn.empty() ? "-" : item_label(game, worn)},
                      member_card(game, member));
        }
        for (const std::string& item : remedies) {
            const int count = party_inventory(game).count(item);
            const std::string ink = count > 0 && after_using(rules_of(game), member, item) ? "" : "{muted}";
            shown.add({ink + item_label(game, item), true, fmt::format("{}×{}", ink, count)},
                      remedy_card(game, member, item));
        }
        shown.cards.push_back(member_card(game, member)); // for "Back"

        const int chosen = co_await flow::item_menu(screen, game, shown);
        if (chosen == ui::cancelled) co_return;
        if (const auto index = static_cast<std::size_t>(chosen); index < slots.size()) {
            co_await slot_menu(screen, game, place, slots[index]);
        } else {
            screen.emit(feedback::PlayCue{use_item(game, place, remedies[index - slots.size()]) ? "heal" : "locked"});
        }
    }
}

} // namespace

void advise_on_item(Scene& game, Card& card) {
    const Rules& rules = rules_of(game);
    const Skill* remedy = remedy_in(rules, card.item);
    if (remedy != nullptr && game.singleton<props::Items>().at(card.item).description.empty())
        card.text = plain_words(game, remedy->description);
    if (!find_worn(rules, card.item)) return;
    add_skills(game, card);
    for (const Member& member : party_of(game).members) {
        Member after = member;
        equip(rules, after, card.item);
        auto rows = stats_card(game, member, after, card.item).rows;
        if (rows.empty()) rows.emplace_back("", "{muted}" + plain_words(game, "No change"));
        for (std::size_t i = 0; i < rows.size(); ++i)
            card.rows.emplace_back(i == 0 ? member_name(game, member) : "", rows[i].first + " " + rows[i].second);
    }
}

Routine equipment_menu(Scene& screen, Scene& game) {
    screen.add_bundle<feedback::FeedbackBundle>();
    ItemMenu shown;
    shown.menu.title = "Party";
    while (true) {
        shown.clear();
        for (const Member& member : party_of(game).members) {
            shown.add(
                {member_name(game, member), true, gauge_text(member.health, stats_of(rules_of(game), member).health)},
                member_card(game, member));
        }
        const int chosen = co_await flow::item_menu(screen, game, shown);
        if (chosen == ui::cancelled) co_return;
        co_await member_menu(screen, game, chosen);
    }
}

flow::Entry equipment_entry(std::string label) {
    return {.label = std::move(label), .run = equipment_menu, .offered = [](const Scene& game) {
                const bool has_party = !game.session<Party>().members.empty() || !rules_of(game).party.empty();
                return has_party && !game.singleton<BattleRun>().running;
            }};
}

} // namespace septet::rpg
