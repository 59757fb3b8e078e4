#include <septet/rpg/rpg_bundle.hpp>

#include "lookup.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/props/inventory.hpp>
#include <septet/rpg/battle.hpp>
#include <septet/rpg/presentation.hpp>
#include <septet/ui/ui_bundle.hpp>

namespace septet::rpg {
namespace {

void let_mouse_cancel(Input& input) {
    Bindings bindings = input.bindings();
    const auto cancel = bindings.actions.find("cancel");
    if (cancel == bindings.actions.end() || !cancel->second.mouse.empty()) return;
    cancel->second.mouse = {MouseButton::right};
    input.set_bindings(std::move(bindings));
}

} // namespace

void Presentation::visit(IVisitor& v) {
    v.field("in_3d", in_3d);
    v.field("walk_speed", walk_speed, {.min = 0.1});
    v.field("beat", beat, {.min = 0});
    v.field("turns_shown", turns_shown, {.min = 0, .max = 100});
    v.field("party", party);
    v.field("enemies", enemies);
}

void RpgBundle::register_components(Scene& scene) {
    scene.register_component<Party>("Party");
    scene.register_component<props::Inventory>("Inventory");
    scene.register_component<Battle>("Battle");
    scene.register_component<Grid>("Grid");
    scene.register_component<Selection>("Selection");
    scene.register_component<Presentation>("Presentation");
    scene.register_component<Banner>("Banner");
    scene.register_component<Fighter>("Fighter");
    scene.register_component<Token>("Token");
    scene.register_component<Popup>("Popup");

    auto& commands = scene.singleton<Commands>();
    commands.add_event<TurnStarted>("turn-started");
    commands.add_event<Moved>("fighter-moved");
    commands.add_event<SkillUsed>("skill-used");
    commands.add_event<Effect>("fighter-affected");
    commands.add_event<Fell>("fighter-fell");
    commands.add_event<FleeFailed>("flee-failed");
    commands.add_event<BattleEnded>("battle-ended");
}

void RpgBundle::add_systems(Scene& scene) {
    Assets& assets = scene.assets();
    scene.singleton<Battle>().rules = rules_file_.empty()
                                          ? assets.make<Rules>("built-in rules", [&] { return built_in_rules(assets); })
                                          : assets.load<Rules>(rules_file_);
    let_mouse_cancel(scene.input());

    scene.add_bundle<ui::UiBundle>();
    scene.add_system<GridWalkSystem>();
    scene.add_system<MessageSystem>();
    scene.add_system<GridSystem>();
    scene.add_system<TokenSystem>();
    scene.add_system<BattleHudSystem>();
}

} // namespace septet::rpg
