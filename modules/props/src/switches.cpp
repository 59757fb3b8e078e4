#include <septet/props/switches.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/props/usable.hpp>

#include "parts.hpp"

#include <algorithm>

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

/// Whether a weight is on it, or has crossed it in this step. In 2D one that is off the ground is not.
bool is_weighed_down(const ISpace& space, AreaIndex& weights, const CarriedBox& plate) {
    return std::ranges::any_of(weights.around(space.swept_bounds(plate)), [&](Entity* weight) {
        return (space.is_3d() || weight->position.z <= 0) &&
               space.touch(box_of(*weight, weight->get<Weight>()), plate, {.through_walls = true});
    });
}

/// Presses and releases the plates, and lists the flags of those that are pressed, sorted.
void weigh_plates(Scene& scene, std::vector<std::string_view>& held_flags) {
    held_flags.clear();
    if (scene.first<Plate>() == nullptr) return;
    const ISpace& space = space_of(scene);
    AreaIndex& weights = Nearby<Weight>::gather(scene, space);
    scene.each<Plate>([&](Entity& entity, Plate& plate) {
        plate.pressed = is_weighed_down(space, weights, box_of(entity, plate));
        const auto* lever = entity.find<Switch>();
        if (plate.pressed && lever != nullptr && !lever->flag.empty()) held_flags.push_back(lever->flag);
    });
    std::ranges::sort(held_flags);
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
    weigh_plates(scene, held_flags_);
    scene.each<Switch>([&](Entity& entity, Switch& lever) {
        if (!lever.flag.empty() && lever.on != scene.session<Flags>().is_set(lever.flag)) {
            lever.on = !lever.on;
            lever.left = lever.seconds;
        }
        const bool pressed = entity.has<Plate>() && entity.get<Plate>().pressed;
        if (pressed || std::ranges::binary_search(held_flags_, std::string_view(lever.flag))) {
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
