#include <septet/flow/talk.hpp>

#include <septet/engine/core/pose.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/flow/hud.hpp>
#include <septet/maps/areas.hpp>
#include <septet/motion/body.hpp>
#include <septet/props/inventory.hpp>
#include <septet/props/usable.hpp>
#include <septet/story/dialogue.hpp>
#include <septet/story/story_bundle.hpp>
#include <septet/ui/languages.hpp>

#include <algorithm>

namespace septet::flow {
namespace {

/// Scene component: who is talking, so that two players who ask at once hear it once.
struct Conversations {
    std::vector<EntityId> talkers;
};

Routine converse(Scene& scene, EntityId id, const Talker& talker) {
    const story::Cutscene hold(scene);
    if (!talker.text.empty()) co_await story::say(scene, talker.speaker, talker.text);
    if (!talker.dialogue.empty()) co_await run_command(scene, talker.dialogue, id);
    std::erase(scene.singleton<Conversations>().talkers, id);
    if (const auto* wire = scene.find<Tripwire>(id); wire != nullptr && wire->once) scene.find(id)->terminate();
}

void start_talking(Entity& entity) {
    Scene& scene = entity.scene();
    auto& talkers = scene.singleton<Conversations>().talkers;
    if (std::ranges::find(talkers, entity.id()) != talkers.end()) return;
    talkers.push_back(entity.id());
    // The scene's routine and not the entity's: a dialogue may go on after it has sent its speaker away.
    scene.start([&scene, id = entity.id(), talker = entity.get<Talker>()] { return converse(scene, id, talker); });
}

void tell_of_item(Scene& scene, const props::ItemGained& gained) {
    const props::Item& item = scene.singleton<props::Items>().at(gained.item);
    const int held = props::inventory_of(scene, gained.receiver).count(gained.item);
    if (item.description.empty() || held > gained.count) return;
    const std::string text =
        "{accent}" + title_of(scene, gained.item) + "{}\n" + ui::translate(scene, item.description);
    scene.start([&scene, text] { return story::say(scene, "", text); });
}

} // namespace

void Talker::visit(IVisitor& v) {
    v.field("text", text);
    v.field("speaker", speaker);
    v.field("dialogue", dialogue);
}

void Tripwire::visit(IVisitor& v) {
    v.field("flag", flag);
    v.field("once", once);
}

void TalkSystem::init(Scene& scene) {
    scene.on<props::Used>([&scene](const props::Used& used) {
        if (scene.find<Talker>(used.thing) == nullptr) return;
        Entity& entity = *scene.find(used.thing);
        const Entity* user = scene.find(used.user);
        if (user != nullptr && entity.has<Facing>()) {
            const glm::vec2 way = user->position - entity.position;
            const bool from_side = motion::view_of(entity) == motion::View::side;
            entity.get<Facing>().direction = from_side ? glm::vec2(way.x < 0 ? -1 : 1, 0) : motion::cardinal(way);
        }
        start_talking(entity);
    });
    scene.on<maps::AreaEntered>([&scene](const maps::AreaEntered& entered) {
        const auto* wire = scene.find<Tripwire>(entered.area);
        if (wire == nullptr) return;
        Entity& entity = *scene.find(entered.area);
        if (!wire->flag.empty()) scene.session<Flags>().set(wire->flag);
        if (entity.has<Talker>()) {
            start_talking(entity);
        } else if (wire->once) {
            entity.terminate();
        }
    });
    scene.on<props::ItemGained>([&scene](const props::ItemGained& gained) { tell_of_item(scene, gained); });
}

void TalkBundle::register_components(Scene& scene) {
    scene.register_component<Talker>("Talker");
    scene.register_component<Tripwire>("Tripwire");
}

void TalkBundle::add_systems(Scene& scene) {
    scene.add_bundle<story::StoryBundle>();
    scene.add_system<TalkSystem>();
}

} // namespace septet::flow
