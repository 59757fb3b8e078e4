#include <septet/engine/states/state_stack.hpp>

#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/platform/snapshots.hpp>

#include "assets/asset_cache.hpp"
#include "scene/scene_parts.hpp"
#include "scene/tuning.hpp"

#include <algorithm>

namespace septet {
namespace {

/// A scene, made from a setup or to run a routine in.
class SceneState final : public IState {
public:
    SceneState(std::function<void(Scene&)> setup, std::function<Routine(Scene&)> routine, Random& seeds)
        : setup_(std::move(setup)), routine_(std::move(routine)), seeds_(seeds) {}

    void enter(StateStack& states) override {
        if (!services_) {
            services_ = states.services();
            // The first scene gets the seed itself, so that it plays as it would alone.
            const bool first = seeds_ == Random(services_->seed);
            if (const std::uint64_t drawn = seeds_.bits(); !first) services_->seed = drawn;
        }
        try {
            Scene& scene = scene_.emplace(*services_);
            if (routine_) return start_routine(scene, states.top_scene());
            setup_(scene);
        } catch (...) {
            scene_.reset();
            throw;
        }
    }
    void step() override {
        scene_->step();
        if (!routine_) return;
        detail::tune_scene(*scene_); // A routine sets its scene up as it goes.
        if (!running_.running()) scene_->states().pop();
    }
    void render(IRenderer& renderer, const RenderOptions& options) override { scene_->render(renderer, options); }
    Scene* scene() override { return scene_ ? &*scene_ : nullptr; }

    bool is_routine() const { return static_cast<bool>(routine_); }

private:
    void start_routine(Scene& scene, const Scene* below) {
        detail::tune_as_overlay(scene);
        scene.add_bundle<CoreBundle>();
        scene.singleton<Screen>() =
            (below != nullptr ? below->singleton<Screen>() : Screen{}).with_background(colors::transparent);
        running_ = scene.start([this] { return routine_(*scene_); });
    }

    // Before the scene, which may refer to their captures to the last.
    std::function<void(Scene&)> setup_;
    std::function<Routine(Scene&)> routine_;
    Random& seeds_;
    std::optional<Services> services_; ///< Kept, so that a second try has the same seed.
    std::optional<Scene> scene_;
    RoutineHandle running_;
};

/// Null for a state of the game's own, which may draw in any way.
const Scene* plain_scene_of(IState* state) {
    return dynamic_cast<SceneState*>(state) != nullptr ? state->scene() : nullptr;
}

bool is_routine_state(const IState& state) {
    const auto* scene_state = dynamic_cast<const SceneState*>(&state);
    return scene_state != nullptr && scene_state->is_routine();
}

} // namespace

struct StateStack::Parts {
    struct Layer {
        std::unique_ptr<IState> state{};
        std::uint64_t serial = 0;
        std::shared_ptr<const void> alive{}; ///< What its handles watch.
    };
    struct Change {
        std::uint64_t ending = 0; ///< The serial of the state to end, if any.
        bool ends_all = false;
        Layer pushed{};
        Fade fade{};
    };

    Services services;
    Random seeds;
    std::vector<Layer> layers{};
    std::deque<Change> changes{};
    std::unique_ptr<IState> last{}; ///< What was on top when the stack became empty.
    std::uint64_t serials = 0;
    std::uint64_t entering = 0; ///< The serial of the state that is being set up.
    std::uint64_t frame = 0;
    bool busy = false;
    Fade fade{};
    float cover = 0; ///< How far the picture has faded out.
    float previous_cover = 0;
    std::vector<SpriteInstance> veil{};
    std::shared_ptr<const detail::FileWait> wait{};

    bool waiting() const { return wait && !wait->problem.empty(); }
    /// False if `action` has failed on a broken file, for which the stack now waits.
    bool attempt(FunctionRef<void()> action, FunctionRef<bool()> can_wait) {
        wait = detail::AssetCache::of(*services.assets).attempt(action, can_wait);
        if (wait) services.warn(wait->problem + "; waiting for the file to be saved again");
        return !wait;
    }

    /// The state that a call to `pop` or `replace` comes from.
    std::uint64_t current() const { return entering != 0 ? entering : layers.empty() ? 0 : layers.back().serial; }
    Layer make_layer(std::unique_ptr<IState> state) { return {std::move(state), ++serials, std::make_shared<char>()}; }

    void ask(StateStack& stack, Change change) {
        changes.push_back(std::move(change));
        if (!busy && !waiting()) make_due_changes(stack);
    }

    void make_due_changes(StateStack& stack) {
        const detail::ScopedValue now_busy(busy, true);
        while (!changes.empty() && (changes.front().fade.seconds <= 0 || cover == 1 || layers.empty())) {
            Change change = std::move(changes.front());
            changes.pop_front();
            if (change.fade.seconds > 0) {
                fade = change.fade;
                previous_cover = cover = 1;
            }
            const std::size_t queued = changes.size();
            if (!attempt([&] { make(stack, change); }, [] { return true; })) {
                changes.resize(queued); // The setup will ask for its own changes again.
                changes.push_front(std::move(change));
                return;
            }
            if (frame > 0) services.input->consume();
        }
        pause_covered_sounds();
    }

    void pause_covered_sounds() const {
        const Scene* top = layers.empty() ? nullptr : layers.back().state->scene();
        const auto update = [top](IState* state) {
            if (const Scene* scene = state != nullptr ? state->scene() : nullptr)
                detail::SceneParts::of(*scene).audio.set_covered(scene != top);
        };
        for (const Layer& layer : layers) update(layer.state.get());
        update(last.get());
    }

    void make(StateStack& stack, Change& change) {
        const auto is_ending = [&](const Layer& layer) { return layer.serial == change.ending; };
        if (change.ending != 0 && std::none_of(layers.begin(), layers.end(), is_ending)) return;
        // The new one is set up first, so that if that fails the old one is still there.
        if (change.pushed.state) {
            const detail::ScopedValue now_entering(entering, change.pushed.serial);
            IState& state = *change.pushed.state;
            state.enter(stack);
            if (state.scene() != nullptr && !is_routine_state(state)) detail::tune_scene(*state.scene());
            layers.push_back(std::move(change.pushed));
            last.reset();
        }
        if (change.ending != 0) end_layer(std::find_if(layers.begin(), layers.end(), is_ending));
        if (change.ends_all) {
            const Scene* topmost = stack.top_scene();
            std::unique_ptr<IState> kept;
            for (; !layers.empty(); layers.pop_back()) {
                if (layers.back().state->scene() == topmost) kept = std::move(layers.back().state);
                layers.back().state.reset();
            }
            if (kept) last = std::move(kept);
            changes.clear();
        }
    }

    /// A routine ends where it throws, so its state can wait only in its first step, to start again after that.
    void step_top() {
        IState& top = *layers.back().state;
        const bool routine = is_routine_state(top);
        if (attempt([&] { top.step(); }, [&] { return !routine || top.scene()->frame() <= 1; }) || !routine) return;
        changes.clear();
        changes.push_back({.pushed = std::move(layers.back())});
        layers.pop_back();
    }

    void end_layer(std::vector<Layer>::iterator place) {
        std::unique_ptr<IState> ended = std::move(place->state);
        layers.erase(place);
        if (layers.empty()) last = std::move(ended);
    }

    /// A scene with an opaque background hides all that is under it, so the scenes there need not be drawn.
    bool is_hidden(const Layer& layer) const {
        const auto is_opaque = [](const Layer& above) {
            const Scene* scene = plain_scene_of(above.state.get());
            return scene != nullptr && scene->singleton<Screen>().background.a == 255;
        };
        return plain_scene_of(layer.state.get()) != nullptr &&
               std::any_of(&layer + 1, layers.data() + layers.size(), is_opaque);
    }

    /// The lowest that is drawn and has effects for all that is over it.
    const Scene* scene_with_effects() const {
        for (const Layer& layer : layers) {
            const Scene* scene = layer.state->scene();
            if (scene != nullptr && detail::Compositor::has_effects_over_all(*scene) && !is_hidden(layer)) return scene;
        }
        return nullptr;
    }

    void draw_states(IRenderer& renderer, const RenderOptions& options) const {
        if (layers.empty() && last) last->render(renderer, {1, options.target, options.debug_draw});
        for (const Layer& layer : layers) {
            // What is not stepping stands still, and must not swing between its last two positions.
            const bool moving = &layer == &layers.back() && (changes.empty() || cover == 0);
            if (!is_hidden(layer))
                layer.state->render(renderer, {moving ? options.alpha : 1, options.target, options.debug_draw});
        }
    }

    /// A fade covers the bars too, and a wipe is in the pixels of the scene's screen.
    void draw_cover(IRenderer& renderer, IRenderTarget* target, float alpha, const Scene* scene) {
        const Screen screen = scene != nullptr ? scene->singleton<Screen>() : Screen{};
        veil.clear();
        draw_wipe(
            fade.wipe, glm::mix(previous_cover, cover, alpha), fade.color, screen.size,
            [&](const Rect& part, Color color) {
                veil.push_back(
                    {.corner = part.position, .across = {part.size.x, 0}, .down = {0, part.size.y}, .color = color});
            });
        if (veil.empty()) return;
        RenderPass pass{.target = target};
        if (fade.wipe != Wipe::fade)
            pass.viewport = screen.viewport(target != nullptr ? target->color().size() : renderer.size());
        renderer.begin_pass(pass);
        renderer.draw_sprites(veil, {.transform = projection_2d({{}, screen.size})});
    }

    void advance_fade() {
        previous_cover = cover;
        if (!changes.empty()) fade = changes.front().fade;
        if (fade.seconds <= 0) return;
        cover = approach(cover, changes.empty() ? 0.0F : 1.0F, services.dt * 2.0001F / fade.seconds);
    }
};

StateStack::StateStack(const Services& services)
    : parts_(std::make_unique<Parts>(Parts{.services = services.completed(), .seeds = Random(services.seed)})) {
    parts_->services.states = this;
}

StateStack::~StateStack() {
    parts_->busy = true;
    // From the top, since a state may refer to the locals of the routine that pushed it.
    parts_->last.reset();
    while (!parts_->layers.empty()) {
        const Parts::Layer top = std::move(parts_->layers.back());
        parts_->layers.pop_back();
    }
    parts_->changes.clear();
}

std::unique_ptr<IState> StateStack::make_state(StateSetup setup) {
    return std::make_unique<SceneState>(std::move(setup.setup_), std::move(setup.routine_), parts_->seeds);
}

StateHandle StateStack::push(StateSetup setup, const Fade& fade) {
    return push(make_state(std::move(setup)), fade);
}

StateHandle StateStack::push(std::unique_ptr<IState> state, const Fade& fade) {
    if (!state) throw Error("StateStack::push was given no state");
    Parts::Layer layer = parts_->make_layer(std::move(state));
    StateHandle handle(layer.alive);
    parts_->ask(*this, {.pushed = std::move(layer), .fade = fade});
    return handle;
}

StateHandle StateStack::replace(StateSetup setup, const Fade& fade) {
    Parts::Layer layer = parts_->make_layer(make_state(std::move(setup)));
    if (!parts_->layers.empty() && parts_->entering == 0) layer.alive = parts_->layers.back().alive;
    StateHandle handle(layer.alive);
    parts_->ask(*this, {.ending = parts_->current(), .pushed = std::move(layer), .fade = fade});
    return handle;
}

void StateStack::pop(const Fade& fade) {
    if (parts_->current() != 0) parts_->ask(*this, {.ending = parts_->current(), .fade = fade});
}

void StateStack::quit(const Fade& fade) {
    parts_->ask(*this, {.ends_all = true, .fade = fade});
}

bool StateStack::step() {
    Parts& parts = *parts_;
    const auto beside = ArenaScope::beside(this);
    if (parts.busy) throw Error("StateStack::step cannot be called inside a step");
    if (!parts.waiting()) parts.make_due_changes(*this);
    if (parts.waiting()) return true;
    if (parts.layers.empty()) return false;

    const detail::ScopedValue busy(parts.busy, true);
    parts.advance_fade();
    parts.services.input->advance();
    ++parts.frame;
    for (const Parts::Layer& layer : parts.layers) {
        if (Scene* scene = layer.state->scene()) detail::Compositor::follow_window(*scene);
    }
    if (parts.changes.empty()) parts.step_top();
    return true;
}

void StateStack::render(IRenderer& renderer, const RenderOptions& options) {
    Parts& parts = *parts_;
    const auto beside = ArenaScope::beside(this);
    const detail::ScopedValue busy(parts.busy, true);
    const auto draw_to = [&](IRenderTarget* target) {
        renderer.begin_pass({.target = target, .clear_color = colors::black});
        parts.draw_states(renderer, {options.alpha, target, options.debug_draw});
        parts.draw_cover(renderer, target, options.alpha, top_scene());
    };
    const Scene* filtering = parts.scene_with_effects();
    if (filtering == nullptr) return draw_to(options.target);
    renderer.begin_pass({.target = options.target, .clear_color = colors::black});
    detail::SceneParts::of(*filtering).compositor.draw_under_effects(*filtering, renderer, options, draw_to);
}

std::string_view StateStack::waiting_error() const {
    return parts_->wait ? std::string_view(parts_->wait->problem) : std::string_view();
}

std::size_t StateStack::size() const {
    return parts_->layers.size();
}

std::uint64_t StateStack::frame() const {
    return parts_->frame;
}

Scene* StateStack::top_scene() const {
    Scene* of_routine = nullptr;
    for (std::size_t i = parts_->layers.size(); i-- > 0;) {
        IState* state = parts_->layers[i].state.get();
        Scene* scene = state == nullptr ? nullptr : state->scene();
        if (scene != nullptr && !is_routine_state(*state)) return scene;
        if (of_routine == nullptr) of_routine = scene;
    }
    return of_routine == nullptr && parts_->last ? parts_->last->scene() : of_routine;
}

Scene* StateStack::stepping_scene() const {
    IState* state = parts_->layers.empty() ? nullptr : parts_->layers.back().state.get();
    return state == nullptr ? nullptr : state->scene();
}

const Services& StateStack::services() const {
    return parts_->services;
}

void detail::set_frame(StateStack& states, std::uint64_t frame) {
    states.parts_->frame = frame;
}

} // namespace septet
