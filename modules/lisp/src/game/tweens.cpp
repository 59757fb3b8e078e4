#include "game/game_commands.hpp"
#include "machine/conversion.hpp"
#include "world/paths.hpp"

#include <septet/engine/core/tween.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::lisp {
namespace {

/// Scene component: the running tweens, by their target and path. It is only looked up, so addresses decide no order.
struct ScriptTweens {
    std::map<std::pair<std::uint64_t, std::string>, RoutineHandle> running;
};

/// A number, a vector or a colour, as up to four numbers.
struct Tweened {
    Tag tag = Tag::nil;
    glm::dvec4 parts{};

    static Tweened of(const Datum& datum) {
        if (datum.is_number()) return {Tag::number, glm::dvec4(datum.number())};
        if (datum.is_vector()) return {datum.tag, glm::dvec4(datum.vector(), 0)};
        const auto color = datum.tag == Tag::text ? Color::parse(datum.as<Text>().text) : std::nullopt;
        if (!color) throw Error("tween takes a number, a vector or a colour, not " + describe(datum));
        return {Tag::text, color->to_floats()};
    }
    Datum datum(Heap& heap) const {
        if (tag == Tag::text) return heap.text(Color::from_floats(parts).to_string());
        if (tag == Tag::number) return Datum::of(parts.x);
        return tag == Tag::vec2 ? Datum::of(glm::vec2(parts)) : Datum::of(glm::vec3(parts));
    }
};

List* keys_of(Heap& heap, std::string_view path) {
    List* keys = List::make(heap, {});
    for (std::size_t end = 0; end != std::string_view::npos; path.remove_prefix(end + 1)) {
        end = path.find('.');
        keys->push(heap, heap.text(path.substr(0, end)));
    }
    return keys;
}

Ease curve_in(const Call& call) {
    if (call.args.size() < 5) return Ease::linear;
    return from_value<Ease>(call.text(4), {.name = "tween: argument 5"});
}

} // namespace

Datum start_tween(Call& call) {
    constexpr std::size_t longest_path = 200;
    Machine& machine = call.machine;
    machine.spend(200);
    Entity* owner = call.args[0].tag == Tag::map ? nullptr : &call.entity(0);
    const Datum target = owner != nullptr ? Datum::of(owner->id()) : call.args[0];
    if (call.text(1).size() > longest_path) call.refuse(1, "the name of a field");
    const double seconds = call.number(3);
    if (!(seconds >= 0 && seconds < 1e9)) call.refuse(3, "a number of seconds");
    const Ease curve = curve_in(call);

    const List* keys = keys_of(machine.heap, call.text(1));
    const Datum first = get_path(machine, target, keys->items());
    const Tweened from = Tweened::of(first);
    Tweened to = Tweened::of(call.args[2]);
    if (from.tag == Tag::vec3 && to.tag == Tag::vec2) to.parts.z = from.parts.z;
    if (std::exchange(to.tag, from.tag) != from.tag && !(first.is_vector() && call.args[2].is_vector())) {
        throw Error(fmt::format("tween cannot go from {} to {}", describe(first), describe(call.args[2])));
    }
    // A trial, so that an end that the field refuses is an error here.
    set_path(machine, target, keys->items(), to.datum(machine.heap));
    set_path(machine, target, keys->items(), first);

    const Field* field = keys->size == 2 ? field_at(machine, target, keys->items()) : nullptr;
    const auto apply = [&machine, whole = machine.keep(target), path = machine.keep(Datum::of(keys)), field, from,
                        to](float progress) {
        Tweened now{to.tag, progress == 1 ? to.parts : glm::mix(from.parts, to.parts, static_cast<double>(progress))};
        if (field != nullptr && field->kind == FieldKind::integer) now.parts = glm::round(now.parts);
        if (field != nullptr) now.parts = glm::clamp(now.parts, field->min, field->max);
        machine.allow_work();
        try {
            set_path(machine, *whole, path->as<List>().items(), now.datum(machine.heap));
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): the field has gone, or refuses an overshoot
        }
        return true;
    };

    auto& running = machine.scene.singleton<ScriptTweens>().running;
    if (std::has_single_bit(running.size()))
        std::erase_if(running, [](const auto& each) { return !each.second.running(); });
    if (running.size() >= machine.settings.max_routines) {
        throw Error(fmt::format("scripts would have more than {} tweens", machine.settings.max_routines));
    }
    RoutineHandle& place = running[{target.bits, call.text(1)}];
    place.cancel();
    place = owner != nullptr ? tween(*owner, apply, static_cast<float>(seconds), curve)
                             : tween(machine.scene, apply, static_cast<float>(seconds), curve);
    auto* handle = machine.heap.make<Handle>();
    handle->routine = place;
    return Datum::of(handle);
}

} // namespace septet::lisp
