#include "scene/clock.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/scene/time_scale.hpp>

#include "scene/scene_parts.hpp"

#include <fmt/format.h>

namespace septet {

void TimeScale::visit(IVisitor& v) {
    v.field("factor", factor, {.min = 0, .max = fastest});
    v.field("hit_stop", hit_stop, {.min = 0, .tooltip = "Real seconds"});
}

Unscaled::Unscaled(Scene& scene) : routine_(detail::SceneParts::of(scene).routines.executing()) {
    if (routine_ != nullptr) ++routine_->unscaled;
}

Unscaled::~Unscaled() {
    if (routine_ != nullptr) --routine_->unscaled;
}

void detail::Clock::begin_frame() {
    auto* wanted = static_cast<TimeScale*>(scene_.singletons().find(type_info<TimeScale>));
    scale_ = 1;
    if (wanted != nullptr) {
        if (!(wanted->factor >= 0 && wanted->factor <= TimeScale::fastest))
            throw Error(
                fmt::format("TimeScale: its factor must be from 0 to {}, not {}", TimeScale::fastest, wanted->factor));
        const std::uint64_t stopped = scene_.frames_in(wanted->hit_stop);
        wanted->hit_stop = stopped > 1 ? static_cast<float>(stopped - 1) * scene_.services().dt : 0;
        scale_ = stopped > 0 ? 0 : wanted->factor;
    }
    run_scene();
}

void detail::Clock::end_frame() {
    Input& input = scene_.input();
    run_scene();
    input.show_held_over(false);
    if (scale_ == 0) {
        input.hold_over(!std::exchange(presses_held_over_, true));
    } else if (presses_held_over_) {
        presses_held_over_ = input.pass_held_over();
    }
    scene_.steps_passed_ += scale_;
}

void detail::Clock::run(double steps, bool unscaled) {
    unscaled_ = unscaled;
    scene_.steps_ = steps;
    scene_.dt_ = scene_.services().dt * static_cast<float>(steps);
    if (presses_held_over_) scene_.input().show_held_over(!unscaled && scale_ > 0);
}

} // namespace septet
