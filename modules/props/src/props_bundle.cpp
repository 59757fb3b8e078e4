#include <septet/props.hpp>

#include <septet/engine/scripting/commands.hpp>
#include <septet/motion/motion_bundle.hpp>

namespace septet::props {
namespace {

void add_props_commands(Commands& commands) {
    commands.add_event<Used>("used");
    commands.add_event<ChestOpened>("chest-opened");
    commands.add_event<DoorMoved>("door-moved");
    commands.add_event<Switched>("switched");
    commands.add_event<WatcherChanged>("watcher-changed");
}

} // namespace

void PropsBundle::register_components(Scene& scene) {
    scene.register_component<Usable>("Usable");
    scene.register_component<User>("User");
    scene.register_component<Pickup>("Pickup");
    scene.register_component<Collector>("Collector");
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

void PropsBundle::add_systems(Scene& scene) {
    scene.add_bundle<motion::MotionBundle>();
    scene.add_bundle<ItemsBundle>();
    scene.add_system<UseSystem>();
    scene.add_system<PickupSystem>();
    scene.add_system<ChestSystem>();
    scene.add_system<PushSystem>();
    scene.add_system<CarrySystem>();
    scene.add_system<SwitchSystem>();
    scene.add_system<WatcherSystem>();
    scene.add_system<DoorSystem>();
}

} // namespace septet::props
