#pragma once

#include <septet/engine/scene/scene.hpp>

namespace septet {

/// One layer of a `StateStack`. Scenes and routines need no subclass of this.
class IState {
public:
    virtual ~IState() = default;

    /// When it joins the stack. If this throws, it does not; after a wait for a broken file it is called again.
    virtual void enter(StateStack& /*states*/) {}
    /// Only while it is on top.
    virtual void step() = 0;
    /// Also while it is covered.
    virtual void render(IRenderer& /*renderer*/, const RenderOptions& /*options*/) {}
    /// Its world, if it has one.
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

    /// One that calls this one, and copies nothing of it. This must outlive it.
    StateSetup by_reference() const {
        return routine_ ? StateSetup(std::cref(routine_)) : StateSetup(std::cref(setup_));
    }

private:
    friend class StateStack;

    std::function<void(Scene&)> setup_;
    std::function<Routine(Scene&)> routine_;
};

/// Names a state that was pushed. `co_await handle` waits until it has left the stack.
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
