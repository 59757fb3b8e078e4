#include <septet/topdown.hpp>

#include <septet/engine/input/intent.hpp>

namespace septet::topdown {

void TopDownFeedbackSystem::init(Scene& scene) {
    using feedback::cue_on;
    using feedback::play_cue;
    cue_on(scene, &Dived::entity, "splash");
    cue_on(scene, &Swung::entity, "sword");
    cue_on(scene, &ToolSelected::user, "select");
    cue_on(scene, &Appeared::entity, "appear");
    cue_on(scene, &ArenaCleared::arena, "solved");
    scene.on<Fell>(
        [&scene](const Fell& fell) { play_cue(scene, fell.into == Surface::pit ? "fall" : "splash", fell.entity); });
    scene.on<HookLanded>(
        [&scene](const HookLanded& landed) { play_cue(scene, landed.holds ? "latch" : "block", landed.hook); });
    scene.on<combat::Shot>([&scene](const combat::Shot& shot) {
        if (scene.find<Hookshot>(shot.shot) != nullptr) play_cue(scene, "hookshot", shot.shot);
    });
}

void ToolHudSystem::render(const Scene& scene, RenderContext& context) {
    const glm::vec2 slot_size(22 * ui::unit_of(scene));
    if (!scene.singleton<flow::Hud>().tools) return;
    ui::Painter paint(scene, context);
    scene.each<const Player, const ToolSlots>([&](const Entity&, const Player& player, const ToolSlots& slots) {
        if (scene.singleton<props::Items>().find(slots.selected) == nullptr) return;
        const Rect box = flow::player_hud_box(scene, player.index, slot_size);
        paint.panel(box);
        flow::draw_item(scene, paint, slots.selected, box.center());
    });
}

} // namespace septet::topdown
