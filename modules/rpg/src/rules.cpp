#include <septet/rpg/rules.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/visitor.hpp>
#include <septet/rpg/grid.hpp>

namespace septet::rpg {
namespace {

constexpr FieldOptions any_amount{.min = -99'999, .max = 99'999};
constexpr FieldOptions whole_amount{.min = 0, .max = 99'999};
constexpr FieldOptions any_steps{.min = 0, .max = 2 * Grid::max_side};

} // namespace

void Stats::visit(IVisitor& v) {
    v.field("health", health, any_amount);
    v.field("mana", mana, any_amount);
    v.field("attack", attack, any_amount);
    v.field("defense", defense, any_amount);
    v.field("magic", magic, any_amount);
    v.field("resistance", resistance, any_amount);
    v.field("speed", speed, any_amount);
    v.field("move", move, any_amount);
    v.field("climb", climb, any_amount);
    v.field("evasion", evasion, any_amount);
    v.field("critical", critical, any_amount);
}

void Skill::visit(IVisitor& v) {
    v.field("title", title);
    v.field("description", description);
    v.field("kind", kind);
    v.field("target", target);
    v.field("power", power, whole_amount);
    v.field("flat", flat, whole_amount);
    v.field("accuracy", accuracy, {.min = 0, .max = 1000});
    v.field("element", element);
    v.field("cost", cost, whole_amount);
    v.field("item", item);
    v.field("range", range, any_steps);
    v.field("min_range", min_range, any_steps);
    v.field("area", area, any_steps);
    v.field("sight", sight);
    v.field("status", status);
    v.field("status_chance", status_chance, {.min = 0, .max = 100});
    v.field("cures", cures);
    v.field("restores", restores, any_amount);
    v.field("extra", extra);
}

void Status::visit(IVisitor& v) {
    v.field("title", title);
    v.field("color", color);
    v.field("turns", turns, {.min = 1, .max = 99'999});
    v.field("stats", stats);
    v.field("health", health, {.min = -100, .max = 100});
    v.field("stuns", stuns);
    v.field("extra", extra);
}

void Equipment::visit(IVisitor& v) {
    v.field("title", title);
    v.field("slot", slot);
    v.field("stats", stats);
    v.field("skills", skills);
    v.field("extra", extra);
}

void Loot::visit(IVisitor& v) {
    v.field("item", item);
    v.field("count", count, {.min = 1, .max = 99'999});
    v.field("chance", chance, {.min = 0, .max = 1});
}

void Character::visit(IVisitor& v) {
    v.field("title", title);
    v.field("stats", stats);
    v.field("growth", growth);
    v.field("skills", skills);
    v.field("learns", learns, {.min = 1, .max = max_level});
    v.field("affinities", affinities, {.min = -1000, .max = 1000});
    v.field("immune", immune);
    v.field("experience", experience, whole_amount);
    v.field("loot", loot);
    v.field("prefab", prefab);
    v.field("sprite", sprite);
    v.field("portrait", portrait);
    v.field("color", color);
    v.field("height", height, whole_amount);
    v.field("extra", extra);
}

void Rules::visit(IVisitor& v) {
    v.field("elements", elements);
    v.field("skills", skills);
    v.field("statuses", statuses);
    v.field("equipment", equipment);
    v.field("characters", characters);
    v.field("party", party);
    v.field("spread", spread, {.min = 0, .max = 100});
    v.field("level_cost", level_cost, {.min = 1, .max = 99'999});
}

} // namespace septet::rpg
