#pragma once

#include <septet/engine/scene/scene.hpp>

namespace septet {

/// One entry of a `StateStack`. A scene's setup or a routine needs no subclass; write one for a state that steps and
/// draws in its own way.
class IState {
public:
    virtual ~IState() = default;

    /// Called just before the state joins the stack. If this throws, the state does not join. If the cause was a broken
    /// file under live reload, this is called again once the file has changed.
    virtual void enter(StateStack& /*states*/) {}
    /// Called once a step, but only while the state is on top.
    virtual void step() = 0;
    /// Called for each drawn frame, also while other states cover this state.
    virtual void render(IRenderer& /*renderer*/, const RenderOptions& /*options*/) {}
    /// The state's scene, if it has one, for the inspector, dumps and tests.
    virtual Scene* scene() { return nullptr; }
};

/// What a state is made from. Either of these converts to it:
/// - a scene's setup, `void(Scene&)`;
/// - a routine, `Routine(Scene&)`, as for a menu or a game's flow. It gets a see-through scene of its own with
///   `CoreBundle`, and the state ends when it returns.
class StateSetup {
public:
    template <class Fn>
        requires std::is_invocable_v<Fn&, Scene&>
    StateSetup(Fn fn) {
        if constexpr (std::is_same_v<std::invoke_result_t<Fn&, Scene&>, Routine>) {
            routine_ = detail::copyable(std::move(fn));
        } else {
            setup_ = detail::copyable(std::move(fn));
        }
    }

    /// A setup that calls this setup without copying it. This setup must outlive the result.
    StateSetup by_reference() const {
        return routine_ ? StateSetup(std::cref(routine_)) : StateSetup(std::cref(setup_));
    }

private:
    friend class StateStack;

    std::function<void(Scene&)> setup_;
    std::function<Routine(Scene&)> routine_;
};

/// A handle to a state that was pushed. `co_await handle` waits until the state has left the stack.
class StateHandle final : public detail::Wait {
public:
    bool ended() const { return alive_.expired(); }

    bool poll(detail::Fiber& /*fiber*/) override { return ended(); }
    void await_resume() const {}

private:
    friend class StateStack;
    explicit StateHandle(std::weak_ptr<const void> alive) : alive_(std::move(alive)) {}

    std::weak_ptr<const void> alive_;
};

} // namespace septet
