#pragma once

#include <septet/engine/draw/wipe.hpp>
#include <septet/engine/states/state.hpp>

#include <memory>

namespace septet {
namespace detail {
/// For a stack that has been restored, so that its count of steps goes on.
void set_frame(StateStack& states, std::uint64_t frame);
} // namespace detail

/// `color` covers the picture, the stack changes, and the picture comes back. Nothing steps during the first half.
struct Fade {
    float seconds = 0; ///< For both halves together.
    Color color = colors::black;
    Wipe wipe = Wipe::fade;
};

/// The game's states. Only the top one steps; all draw, from the bottom up.
/// A change that is asked for during a step, or with a fade, is made just before a later step; any other at once.
class StateStack {
public:
    explicit StateStack(const Services& services = {});
    StateStack(const StateStack&) = delete;
    StateStack& operator=(const StateStack&) = delete;
    ~StateStack();

    StateHandle push(StateSetup setup, const Fade& fade = {});
    StateHandle push(std::unique_ptr<IState> state, const Fade& fade = {});
    /// Ends the state that is on top now, and pushes another. Whoever awaits the old one waits for the new one too.
    /// Asked twice for the same state, as when two players reach an exit, it acts once.
    StateHandle replace(StateSetup setup, const Fade& fade = {});
    /// Ends the state that is on top now, once however often it is asked.
    void pop(const Fade& fade = {});
    /// Ends them all.
    void quit(const Fade& fade = {});

    /// Makes the changes that are due, advances the input, and steps the top state. False if there is none left.
    /// A press in the step in which a change was asked for is consumed.
    bool step();
    void render(IRenderer& renderer, const RenderOptions& options = {});

    /// Under live reload, a state that fails on a broken file does not throw. The stack makes no steps until
    /// `Assets::reload_changed` sees that file change, and then tries again. This is the error meanwhile, or else
    /// empty.
    std::string_view waiting_error() const;

    std::size_t size() const;
    /// How many steps have been made.
    std::uint64_t frame() const;
    /// The topmost scene that was made from a setup, or else that of a routine; null if there has been none.
    /// Once the stack is empty it is the last to have been on top, so that its final state can be read.
    Scene* top_scene() const;
    /// The scene of the state that steps, which may be a menu over that one. Null if it has none.
    Scene* stepping_scene() const;
    const Services& services() const;

private:
    friend void detail::set_frame(StateStack& states, std::uint64_t frame);

    struct Parts;
    std::unique_ptr<IState> make_state(StateSetup setup);

    std::unique_ptr<Parts> parts_;
};

} // namespace septet
