#pragma once

namespace septet {

class IVisitor;
class Scene;
namespace detail {
struct RoutineState;
}

/// Scene component: how fast the scene's time passes, for slow motion and hit stop. A change counts from the next step.
/// Menus, and whatever else is `Unscaled`, keep their speed.
struct TimeScale {
    static constexpr float fastest = 8;

    /// `Scene::dt` is multiplied by this. At 0 systems and routines do not run, and see the presses that they have
    /// missed when they run again. A step throws unless it is from 0 to `fastest`.
    float factor = 1;
    float hit_stop = 0; ///< Real seconds for which the factor still counts as 0.

    /// Starts a hit stop, unless a longer one is under way.
    void stop_for(float seconds) { hit_stop = seconds > hit_stop ? seconds : hit_stop; }
    void visit(IVisitor& v);
};

/// While this lives, the routine that made it takes no notice of `TimeScale`, and neither do the routines and tweens
/// that it starts. Make it a local of the routine. For a system, there is `Schedule::unscaled`.
class Unscaled {
public:
    explicit Unscaled(Scene& scene);
    Unscaled(const Unscaled&) = delete;
    Unscaled& operator=(const Unscaled&) = delete;
    ~Unscaled();

private:
    detail::RoutineState* routine_; ///< Null outside the scene's routines.
};

} // namespace septet
