#pragma once

#include <septet/engine/platform/renderer.hpp>
#include <septet/engine/scene/profiler.hpp>

#include "inspector/inspector_context.hpp"

#include <deque>

namespace septet::editor {

/// What the systems and frames cost, from the growth of the profiler's and the renderer's totals.
class Timings {
public:
    /// Once a frame, with what the renderer has drawn for the game since the last.
    /// Starts the profiler if nothing has yet.
    void sample(Profiler& profiler, const RenderStats& drawn, float seconds);
    /// After a time in which `sample` was not called.
    void restart() { totals_.clear(); }

    /// The systems by pass, each with its time and a switch.
    void show_systems(InspectorContext& context);
    /// The time of recent frames by pass, and the counts of the last.
    void show_graph(const InspectorContext& context) const;

private:
    static constexpr std::size_t kept_frames = 400;

    struct Total {
        std::uint64_t calls = 0;
        std::int64_t nanoseconds = 0;
    };
    struct FrameTimes {
        std::array<float, pass_count> milliseconds{};
        float interval = 0; ///< In milliseconds too.
    };

    void draw_bars(const Rect& plot) const;

    std::vector<Total> totals_;   ///< At the last frame, by the profiler's entry.
    std::vector<Total> averaged_; ///< When `microseconds_` was last worked out.
    std::vector<float> microseconds_;
    float since_average_ = 0;
    std::deque<FrameTimes> frames_;
    RenderStats drawn_;
    std::string search_;
    bool slowest_first_ = false;
};

} // namespace septet::editor
