// A script's state is a scene of its own that runs another file.

#include <septet/lisp/states.hpp>

#include "game/game_commands.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/view/screen.hpp>

namespace septet::lisp {
namespace {

/// Scene component.
struct StateLink {
    Value arguments = Value::Object{};
    std::shared_ptr<Value> result = std::make_shared<Value>(); ///< Shared with whoever waits for the state.
};

/// Between steps, as at the console, the stack would end a scene under its running script. An event waits for a step.
struct StackChange {
    std::function<void(StateStack&)> make;
};

void visit_fade(IVisitor& v, Fade& fade) {
    v.field("fade", fade.seconds, {.min = 0, .max = 1000});
    v.field("color", fade.color);
    v.field("wipe", fade.wipe);
}

struct FadeRequest {
    Fade fade{};

    void visit(IVisitor& v) { visit_fade(v, fade); }
};

struct StateRequest {
    Fade fade{};
    StateOptions options{};

    void visit(IVisitor& v) {
        visit_fade(v, fade);
        v.field("with", options.arguments);
        v.field("overlay", options.overlay);
    }
};

struct PopRequest {
    Fade fade{};
    Value result{};

    void visit(IVisitor& v) {
        visit_fade(v, fade);
        v.field("result", result);
    }
};

void change_stack(Scene& scene, std::function<void(StateStack&)> make) {
    scene.states(); // which throws if there is none
    scene.emit(StackChange{std::move(make)});
}

StateSetup linked_state(const Scene& from, const std::string& path, const StateOptions& options,
                        const std::shared_ptr<Value>& result) {
    return [setup = state_of(from, path, options), result](Scene& scene) {
        scene.singleton<StateLink>().result = result;
        setup(scene);
    };
}

void push_state(Scene& scene, const std::string& path, const std::optional<StateRequest>& given) {
    const StateRequest request = given.value_or(StateRequest{});
    change_stack(scene, [setup = state_of(scene, path, request.options), request](StateStack& states) {
        states.push(setup, request.fade);
    });
}

Task<Value> push_and_wait(Scene& scene, const std::string& path, const std::optional<StateRequest>& given) {
    const StateRequest request = given.value_or(StateRequest{});
    const auto result = std::make_shared<Value>();
    const StateSetup setup = linked_state(scene, path, request.options, result);
    StateHandle pushed = scene.states().push(setup, request.fade);
    co_await pushed;
    co_return *result;
}

void replace_state(Scene& scene, const std::string& path, const std::optional<StateRequest>& given) {
    const StateRequest request = given.value_or(StateRequest{});
    const StateSetup setup = linked_state(scene, path, request.options, scene.singleton<StateLink>().result);
    change_stack(scene, [setup, request](StateStack& states) { states.replace(setup, request.fade); });
}

void pop_state(Scene& scene, const std::optional<PopRequest>& given) {
    const PopRequest request = given.value_or(PopRequest{});
    *scene.singleton<StateLink>().result = request.result;
    change_stack(scene, [fade = request.fade](StateStack& states) { states.pop(fade); });
}

void quit_game(Scene& scene, const std::optional<FadeRequest>& given) {
    change_stack(scene, [fade = given.value_or(FadeRequest{}).fade](StateStack& states) { states.quit(fade); });
}

} // namespace

std::function<void(Scene&)> state_of(const Scene& from, const std::string& path, const StateOptions& options) {
    IFilesystem& files = from.assets().files();
    if (!files.exists(asset_path(path))) files.read(path); // which throws, and says what may have been meant
    if (!options.arguments.is_object())
        throw Error("a state's arguments are a map, not " + options.arguments.describe());
    Screen screen = from.singleton<Screen>();
    if (screen.background.a < 255) screen.background = Screen{}.background;
    if (options.overlay) screen.background = colors::transparent;
    return [path, screen, arguments = options.arguments,
            prepare = from.singleton<ScriptSettings>().prepare_state](Scene& scene) {
        scene.singleton<Screen>() = screen;
        scene.singleton<StateLink>().arguments = arguments;
        scene.singleton<ScriptSettings>().prepare_state = prepare;
        if (prepare) prepare(scene);
        set_up(scene, path);
    };
}

const Value& state_arguments(Scene& scene) {
    return scene.singleton<StateLink>().arguments;
}

void add_state_commands(Scene& scene) {
    scene.on<StackChange>([&scene](const StackChange& change) { change.make(scene.states()); });

    // It waits where a script can.
    Commands ways;
    ways.add("now", push_state);
    ways.add("later", push_and_wait);
    Command push = *ways.at("now");
    push.later = ways.at("later")->later;

    auto& commands = scene.singleton<Commands>();
    /// (push-state FILE [OPTIONS]): Pushes a state: a new scene that runs the script FILE. Where the script may wait,
    /// gives the `result` that the state passes to `pop-state`; elsewhere, such as in a system, it returns at once.
    /// Options: `with`, a map of values that the state reads with `argument`; `overlay` (`#f`), which lets the states
    /// underneath show through; and the transition's `fade` (0 seconds), `color` (black) and `wipe` (`fade`, `left`,
    /// `right`, `up`, `down`, `circle`, `blinds` or `squares`).
    commands.add("push-state", std::move(push));
    /// (replace-state FILE [OPTIONS]): Replaces this state by a new scene that runs the script FILE. The options are
    /// those of `push-state`. A script that waits for this state gets the result of the new state.
    commands.add("replace-state", replace_state);
    /// (pop-state [OPTIONS]): Ends this state. Options: `result`, the value that `push-state` gives; and as for
    /// `push-state`, `fade`, `color` and `wipe`.
    commands.add("pop-state", pop_state);
    /// (quit [OPTIONS]): Ends all states, and so the game. Options, as for `push-state`: `fade`, `color` and `wipe`.
    commands.add("quit", quit_game);
}

} // namespace septet::lisp
