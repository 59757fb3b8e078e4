#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/visitor.hpp>
#include <septet/rpg/battle.hpp>

namespace septet::rpg {

void Battle::visit(IVisitor& v) {
    v.field("rules", rules);
    v.field("flee_chance", flee_chance, {.min = 0, .max = 100});
    v.field("fighters", fighters);
    v.field("active", active);
    v.field("turn", turn, {.min = 0});
    v.field("moved", moved);
    v.field("acted", acted);
    v.field("experience", experience, {.min = 0});
    v.field("loot", loot, {.min = 0});
    v.field("outcome", outcome);
}

void Selection::visit(IVisitor& v) {
    v.field("step", step);
    v.field("skill", skill);
    v.field("range", range);
    v.field("cursor", cursor);
    v.field("marked", marked);
    v.field("targets", targets);
}

void TurnStarted::visit(IVisitor& v) {
    v.field("fighter", fighter);
}

void Moved::visit(IVisitor& v) {
    v.field("fighter", fighter);
    v.field("path", path);
}

void SkillUsed::visit(IVisitor& v) {
    v.field("user", user);
    v.field("skill", skill);
    v.field("aim", aim);
    v.field("targets", targets);
}

void FleeFailed::visit(IVisitor& v) {
    v.field("fighter", fighter);
}

void BattleEnded::visit(IVisitor& v) {
    v.field("outcome", outcome);
    v.field("experience", experience);
    v.field("promoted", promoted);
    v.field("loot", loot);
}

} // namespace septet::rpg
