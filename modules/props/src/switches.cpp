#include <septet/props/switches.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/props/usable.hpp>

#include "parts.hpp"

namespace septet::props {
namespace {

void write_flag(Scene& scene, const std::string& flag, bool on) {
    if (flag.empty()) return;
    if (on) {
        scene.session<Flags>().set(flag);
    } else {
        scene.session<Flags>().clear(flag);
    }
}

void turn(Entity& entity, Switch& lever, bool on) {
    if (lever.on == on || (lever.on && lever.latches)) return;
    lever.on = on;
    lever.left = lever.seconds;
    write_flag(entity.scene(), lever.flag, on);
    entity.scene().emit(Switched{entity.id(), on});
}

bool is_weighed_down(Entity& entity, const Plate& plate) {
    const Rect area = plate.area.moved(entity.position);
    bool pressed = false;
    entity.scene().each<const Weight>([&](const Entity& other, const Weight& weight) {
        pressed = pressed || (other.position.z <= 0 && area.contains(glm::vec2(other.position) + weight.offset));
    });
    return pressed;
}

/// Whether it, or another plate with its flag, is pressed.
bool is_held_down(Entity& entity, const Switch& lever) {
    bool held = entity.has<Plate>() && entity.get<Plate>().pressed;
    if (held || lever.flag.empty()) return held;
    entity.scene().each<const Plate, const Switch>([&](Entity&, const Plate& plate, const Switch& other) {
        held = held || (plate.pressed && other.flag == lever.flag);
    });
    return held;
}

} // namespace

bool holds(const Flags& flags, std::string_view condition) {
    constexpr std::string_view separators = " ,\t\n";
    for (auto start = condition.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = condition.find_first_of(separators, start);
        const std::string_view word = condition.substr(start, end - start);
        const bool negated = word.starts_with('!');
        if (flags.is_set(word.substr(negated ? 1 : 0)) == negated) return false;
        start = condition.find_first_not_of(separators, end);
    }
    return true;
}

void Switch::visit(IVisitor& v) {
    v.field("flag", flag);
    v.field("latches", latches);
    v.field("seconds", seconds, {.min = 0});
    v.field("on", on);
    v.field("left", left);
}

void Plate::visit(IVisitor& v) {
    v.field("area", area);
    v.field("pressed", pressed);
}

void Weight::visit(IVisitor& v) {
    v.field("offset", offset);
}

void Switched::visit(IVisitor& v) {
    v.field("entity", entity);
    v.field("on", on);
}

void Watcher::visit(IVisitor& v) {
    v.field("when", when);
    v.field("flag", flag);
    v.field("latches", latches);
    v.field("met", met);
}

void WatcherChanged::visit(IVisitor& v) {
    v.field("entity", entity);
    v.field("met", met);
}

void SwitchSystem::init(Scene& scene) {
    scene.on<Used>([&scene](const Used& used) {
        auto* lever = scene.find<Switch>(used.thing);
        if (lever == nullptr || scene.find<Plate>(used.thing) != nullptr) return;
        turn(*scene.find(used.thing), *lever, !lever->on);
    });
}

void SwitchSystem::interact(Scene& scene) {
    scene.each<Plate>([](Entity& entity, Plate& plate) { plate.pressed = is_weighed_down(entity, plate); });
    scene.each<Switch>([&](Entity& entity, Switch& lever) {
        if (!lever.flag.empty() && lever.on != scene.session<Flags>().is_set(lever.flag)) {
            lever.on = !lever.on;
            lever.left = lever.seconds;
        }
        if (is_held_down(entity, lever)) {
            turn(entity, lever, true);
            lever.left = lever.seconds;
        } else if (lever.on && (lever.seconds > 0 || entity.has<Plate>())) {
            lever.left = approach(lever.left, 0, scene.dt());
            if (lever.left < scene.dt() / 2) turn(entity, lever, false);
        }
        ask_for_clip(entity, lever.on ? "on" : "off");
    });
}

void WatcherSystem::interact(Scene& scene) {
    const auto& flags = scene.session<Flags>();
    scene.each<Watcher>([&](Entity& entity, Watcher& watcher) {
        if (!watcher.flag.empty()) watcher.met = flags.is_set(watcher.flag);
        if ((watcher.met && watcher.latches) || watcher.met == holds(flags, watcher.when)) return;
        watcher.met = !watcher.met;
        write_flag(scene, watcher.flag, watcher.met);
        scene.emit(WatcherChanged{entity.id(), watcher.met});
    });
}

} // namespace septet::props
