#pragma once

namespace septet {

class IVisitor;
class Scene;
namespace detail {
struct RoutineState;
}

/// Scene component: how fast the scene's time passes, for slow motion and hit stop. A change takes effect from the next
/// step. Menus, and unscaled systems and routines, keep their speed.
struct TimeScale {
    static constexpr float fastest = 8;

    /// The speed of time, by which `Scene::dt` is multiplied. At 0 systems and routines do not run; when they run
    /// again, they see the presses that they missed. Outside 0 to 8, the next step throws.
    float factor = 1;
    float hit_stop = 0; ///< Real seconds for which time stands still. The scene counts it down.

    /// Starts a hit stop, unless a longer one is under way.
    void stop_for(float seconds) { hit_stop = seconds > hit_stop ? seconds : hit_stop; }
    void visit(IVisitor& v);
};

/// While this object lives, the routine that made it ignores `TimeScale`, as do the routines and tweens that the
/// routine starts. Make it a local variable of the routine. For a system, use `Schedule::unscaled`.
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
