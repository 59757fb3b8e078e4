#pragma once

#include <septet/engine/platform/input_provider.hpp>

#include "gui/versions.hpp"

#include <bitset>
#include <deque>
#include <optional>

namespace septet::editor {

/// Device events on their way to Dear ImGui, which sees one state a frame. They are queued, so that a click or a
/// word that is quicker than a frame still arrives whole and in order.
class GuiInput {
public:
    void feed(const DeviceEvent& event);
    /// Sends those that fit in one frame to the current context. `scale` is the drawable's pixels to one of its own.
    void send(float scale);

    /// Whether it went down in this frame.
    bool pressed(Key key) const { return pressed_ == key; }
    Modifiers modifiers() const;

private:
    void set_key(Key key, bool down);
    void release_all();

    std::deque<DeviceEvent> waiting_;
    std::bitset<256> held_;
    std::optional<Key> pressed_;
};

} // namespace septet::editor
