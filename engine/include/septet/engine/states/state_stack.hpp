#pragma once

#include <septet/engine/draw/wipe.hpp>
#include <septet/engine/states/state.hpp>

#include <memory>

namespace septet {
namespace detail {
/// For a stack that has been restored, so that its count of steps goes on.
void set_frame(StateStack& states, std::uint64_t frame);
} // namespace detail

/// A transition: `color` covers the screen, the stack changes, and the screen is uncovered. Nothing steps during the
/// first half.
struct Fade {
    float seconds = 0; ///< For both halves together.
    Color color = colors::black;
    Wipe wipe = Wipe::fade;
};

/// The game's states, such as a level with a pause menu over it. Only the top state steps, and the states are drawn
/// from the bottom up. A change that is asked for during a step, or with a fade, is made just before a later step. Any
/// other change is made at once.
class StateStack {
public:
    explicit StateStack(const Services& services = {});
    StateStack(const StateStack&) = delete;
    StateStack& operator=(const StateStack&) = delete;
    ~StateStack();

    StateHandle push(StateSetup setup, const Fade& fade = {});
    StateHandle push(std::unique_ptr<IState> state, const Fade& fade = {});
    /// Ends the state that is on top now, and pushes another. A routine that awaits the old state waits for the new
    /// state too. Asked twice for the same state, as when two players reach an exit, it acts once.
    StateHandle replace(StateSetup setup, const Fade& fade = {});
    /// Ends the state that is on top now, once however often it is asked.
    void pop(const Fade& fade = {});
    /// Ends every state, and so the game.
    void quit(const Fade& fade = {});

    /// Makes the changes that are due, advances the input, and steps the top state. False if no state is left. A press
    /// in the step in which a change was asked for is consumed.
    bool step();
    void render(IRenderer& renderer, const RenderOptions& options = {});

    /// Under live reload, a state that fails on a broken file does not throw. The stack makes no steps until
    /// `Assets::reload_changed` sees that file change, and then tries again. This gives the error during that wait, and
    /// is otherwise empty.
    std::string_view waiting_error() const;

    std::size_t size() const;
    /// How many steps have been made.
    std::uint64_t frame() const;
    /// The topmost scene that is not a routine's, or else the topmost routine's scene; null if there has been no scene.
    /// Once the stack is empty it is the scene that was last on top, so that its final state can be read.
    Scene* top_scene() const;
    /// The scene of the top state, which may be a menu over `top_scene`. Null if that state has no scene.
    Scene* stepping_scene() const;
    const Services& services() const;

private:
    friend void detail::set_frame(StateStack& states, std::uint64_t frame);

    struct Parts;
    std::unique_ptr<IState> make_state(StateSetup setup);

    std::unique_ptr<Parts> parts_;
};

} // namespace septet
