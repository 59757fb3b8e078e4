#include <septet/props/props_bundle.hpp>

#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/engine/space/space.hpp>
#include <septet/props/carrying.hpp>
#include <septet/props/chest.hpp>
#include <septet/props/door.hpp>
#include <septet/props/inventory.hpp>
#include <septet/props/magnet.hpp>
#include <septet/props/pickup.hpp>
#include <septet/props/pushing.hpp>
#include <septet/props/switches.hpp>
#include <septet/props/usable.hpp>

namespace septet::props {
namespace {

void add_props_commands(Commands& commands) {
    commands.add_event<Used>("used");
    commands.add_event<ChestOpened>("chest-opened");
    commands.add_event<DoorMoved>("door-moved");
    commands.add_event<Switched>("switched");
    commands.add_event<WatcherChanged>("watcher-changed");
    commands.add_event<Lifted>("lifted", "carrier", "load");
    commands.add_event<Thrown>("thrown", "carrier", "load");
    commands.add_event<Landed>("load-landed", "load");
    commands.add_event<Break>("break", "thing");
    commands.add_event<Broken>("broken", "thing");
    commands.add_event<Locked>("locked", "user", "thing", "key");
    commands.add_event<PickedUp>("picked-up", "collector", "pickup", "item");
    commands.add_event<Pushed>("pushed", "pusher", "thing", "direction");
    commands.add_event<BlockMoved>("block-moved", "block");
    commands.add_event<BlockStopped>("block-stopped", "block");
}

} // namespace

void PropsRules::register_components(Scene& scene) {
    scene.register_component<Usable>("Usable");
    scene.register_component<User>("User");
    scene.register_component<Pickup>("Pickup");
    scene.register_component<Collector>("Collector");
    scene.register_component<Magnet>("Magnet");
    scene.register_component<Attracted>("Attracted");
    scene.register_component<Chest>("Chest");
    scene.register_component<Door>("Door");
    scene.register_component<Switch>("Switch");
    scene.register_component<Plate>("Plate");
    scene.register_component<Weight>("Weight");
    scene.register_component<Watcher>("Watcher");
    scene.register_component<Pusher>("Pusher");
    scene.register_component<Block>("Block");
    scene.register_component<Liftable>("Liftable");
    scene.register_component<Carrying>("Carrying");
    scene.register_component<Aloft>("Aloft");
    scene.register_component<Breakable>("Breakable");
    add_props_commands(scene.singleton<Commands>());
}

void PropsRules::add_systems(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    scene.add_bundle<ItemsBundle>();
    add_spatial_components(
        scene, {"Usable", "User", "Pickup", "Collector", "Door", "Plate", "Weight", "Pusher", "Block", "Liftable"});
    scene.add_system<UseSystem>();
    scene.add_system<MagnetSystem>();
    scene.add_system<PickupSystem>();
    scene.add_system<ChestSystem>();
    scene.add_system<PushSystem>();
    scene.add_system<CarrySystem>();
    scene.add_system<SwitchSystem>();
    scene.add_system<WatcherSystem>();
    scene.add_system<DoorSystem>();
}

} // namespace septet::props
