#include "peer_messages.hpp"

#include <septet/engine/base/enum_names.hpp>
#include <septet/engine/base/text.hpp>

#include <algorithm>
#include <cmath>

namespace septet::net {
namespace {

using Kind = InputChange::Kind;

template <class Wire, class Enum> void enum_field(Wire& wire, Enum& item) {
    auto number = static_cast<std::uint8_t>(item);
    wire(number);
    item = static_cast<Enum>(number);
    wire.require(!enum_name(item).empty(), "a kind of input is unknown");
}

template <class Wire> void control_field(Wire& wire, Control& control) {
    auto index = static_cast<std::uint8_t>(control.index());
    wire(index);
    wire.require(index < std::variant_size_v<Control>, "a kind of control is unknown");
    if (Wire::reading && index == 1) control = MouseButton{};
    if (Wire::reading && index == 2) control = PadButton{};
    std::visit([&wire](auto& item) { enum_field(wire, item); }, control);
}

bool within(glm::vec2 value, float low, float high) {
    return value.x >= low && value.x <= high && value.y >= low && value.y <= high;
}

} // namespace

bool WireChange::fits(const InputChange& change) {
    constexpr float farthest = 1e6F;
    const bool is_text = change.kind == Kind::text || change.kind == Kind::edit;
    if (change.name.size() > (is_text ? max_text_bytes : max_name_bytes) || !is_utf8(change.name)) return false;
    if (change.kind == Kind::key_name && !std::holds_alternative<Key>(change.control)) return false;
    return change.kind == Kind::window ? within(change.value, 1, 16384) : within(change.value, -farthest, farthest);
}

template <class Wire> void WireChange::fields(Wire& wire) {
    wire(wait);
    enum_field(wire, change.kind);
    switch (change.kind) {
    case Kind::press:
    case Kind::release:
    case Kind::text: wire(change.name); break;
    case Kind::axis: wire(change.name, change.value.x, change.value.y); break;
    case Kind::pointer:
    case Kind::window: wire(change.value.x, change.value.y); break;
    case Kind::control: control_field(wire, change.control); break;
    case Kind::edit:
        enum_field(wire, change.edit);
        wire(change.name);
        break;
    case Kind::key_name:
        control_field(wire, change.control);
        wire(change.name);
        break;
    case Kind::fill_window: break;
    }
    wire.require(!Wire::reading || fits(change), "a change of input is out of range");
}

std::vector<WireChange> to_wire(std::span<const InputChange> changes, std::uint64_t first_frame) {
    std::vector<WireChange> list;
    list.reserve(changes.size());
    for (const InputChange& change : changes)
        list.push_back({change.frame - std::exchange(first_frame, change.frame), change});
    return list;
}

std::vector<InputChange> from_wire(std::span<const WireChange> changes, std::uint64_t first_frame,
                                   std::uint64_t end_frame) {
    std::vector<InputChange> list;
    list.reserve(changes.size());
    for (const WireChange& each : changes) {
        WireReader::require(each.wait < end_frame - first_frame, "a change of input is after its last frame");
        list.emplace_back(each.change).frame = first_frame += each.wait;
    }
    return list;
}

std::string encode_peer_message(const PeerMessage& message) {
    return encode(message);
}

PeerMessage decode_peer_message(std::string_view bytes) {
    return decode<PeerMessage>(bytes);
}

} // namespace septet::net
