#include "game_run.hpp"

#include <septet/engine/scene/checksum.hpp>

#include <utility>

namespace septet::detail {

/// The small ways in which a step reaches the world: pads, warnings and the lobby.
class Run::Outlets final : public IInputProvider, public ILobby {
public:
    Outlets(const Run& run, const RunContext& context, Kind kind)
        : run_(run), devices_(context.devices), warned_up_to_(kind == Kind::replay ? UINT64_MAX : 0) {}

    void go_back_to(std::uint64_t earlier) {
        warned_up_to_ = std::max(warned_up_to_, frame());
        rumbles_.go_back_to(earlier);
        warnings_.go_back_to(earlier);
    }
    void catch_up() {
        rumbles_.catch_up();
        warnings_.catch_up();
    }

    void poll(std::vector<DeviceEvent>& /*events*/) override {}
    void rumble(int pad, float low, float high, float seconds) override {
        if (!devices_ || run_.output_ == Output::suspended) return;
        const auto outside = ArenaScope::outside();
        if (const auto& local_player = run_.shared_.local_player) {
            if (local_player() != pad) return;
            pad = 0;
        }
        if (!run_.arena_ || rumbles_.is_new(frame(), {pad, {low, high, seconds}}))
            devices_->rumble(pad, low, high, seconds);
    }

    void warn(std::string_view message) {
        if (run_.output_ == Output::suspended && frame() <= warned_up_to_ && warned_up_to_ > 0) return;
        const auto outside = ArenaScope::outside();
        if (warnings_.is_new(frame(), std::string(message))) run_.shared_.warn(message);
    }

    void host(int players) override {
        with_lobby([&](ILobby& lobby) { lobby.host(players); });
    }
    void join(std::string_view code) override {
        with_lobby([&](ILobby& lobby) { lobby.join(code); });
    }
    void leave() override { with_lobby(&ILobby::leave); }
    LobbyStatus status() const override { return run_.shared_.lobby->status(); }

private:
    std::uint64_t frame() const { return run_.clock_ != nullptr ? run_.clock_->frame() : 0; }

    template <class Call> void with_lobby(const Call& call) {
        if (run_.output_ != Output::live || run_.clock_ == nullptr || run_.input().playing()) return;
        const auto outside = ArenaScope::outside();
        std::invoke(call, *run_.shared_.lobby);
    }

    const Run& run_;
    std::shared_ptr<IInputProvider> devices_;
    std::uint64_t warned_up_to_; ///< A seek gives no warnings up to this frame, unless it is 0.
    Repeats<std::pair<int, glm::vec3>> rumbles_;
    Repeats<std::string> warnings_;
};

/// The part of a run that is in its arena.
struct Run::Game {
    WantedAudio audio;
    std::shared_ptr<const void> share_of_assets;
    /// The one copy, since the run could not take back the counts of what it has captured.
    std::optional<StateSetup> setup;
    std::unique_ptr<StateStack> states;
};

Run::Run(const RunContext& context, const Recording& recording, Kind kind)
    : recorder(recording),
      outlets_(std::make_unique<Outlets>(*this, context, kind)),
      window_(context.services.window, context.save_owner != SaveOwner::guest),
      saves_(recording.saves, context.save_folder, kind == Kind::first && context.save_owner == SaveOwner::player,
             recorder),
      shared_(context.services),
      arena_(linked_rollback() != nullptr ? linked_rollback()->make_arena() : nullptr) {
    {
        const ArenaScope inside(arena_.get());
        game_ = std::make_unique<Game>();
    }
    const double dt = shared_.dt;
    audio_.emplace(shared_.audio, game_->audio,
                   [this, dt] { return clock_ == nullptr ? 0 : static_cast<double>(clock_->frame()) * dt; });

    const ArenaScope inside(arena_.get());
    if (arena_) game_->share_of_assets = share_with_arena(*shared_.assets);
    game_->states = std::make_unique<StateStack>(services_in_arena(context));
    clock_ = game_->states.get();
    input().follow(recording);
    input().observe([this](const InputChange& change) { recorder.add(change); });
}

Services Run::services_in_arena(const RunContext& context) {
    Services services = shared_;
    const auto uncount = [this](auto& pointer) {
        if (arena_) pointer = uncounted(pointer.get());
    };
    uncount(services.files);
    uncount(services.executor);
    uncount(services.assets);
    uncount(services.profiler);
    uncount(services.tool_link);

    services.audio = uncounted<IAudio>(&*audio_);
    services.window = uncounted<IWindow>(&window_);
    services.saves = uncounted<IFilesystem>(&saves_);
    if (shared_.lobby) services.lobby = uncounted<ILobby>(outlets_.get());
    services.warn = [this](std::string_view message) { outlets_->warn(message); };
    services.last_save_kept = [this] { return saves_.last_change_kept(); };
    services.session = std::make_shared<Singletons>();
    services.session->get<StartPlace>() = context.start;
    services.input = std::make_shared<Input>(uncounted<IInputProvider>(outlets_.get()));
    return services;
}

Run::~Run() {
    clock_ = nullptr;
    const ArenaScope inside(arena_.get());
    game_->states.reset();
}

StateStack& Run::states() const {
    return *game_->states;
}

void Run::begin(const StateSetup& setup) {
    const ArenaScope inside(arena_.get());
    states().push(game_->setup.emplace(setup).by_reference());
}

bool Run::step() {
    has_rewound_ = false;
    const bool going = states().step();
    if (!going || !can_save()) return going;
    has_rewound_ = linked_rollback()->keep_history(*arena_, states(), history_);
    if (has_rewound_) {
        audio_->repeat();
        if (output_ == Output::live) audio_->resume();
    }
    return true;
}

void Run::suspend() {
    output_ = Output::suspended;
    audio_->suspend();
    window_.suspend();
}

void Run::resume() {
    if (std::exchange(output_, Output::live) == Output::live) return;
    audio_->resume();
    window_.resume();
    outlets_->catch_up();
}

Run::Snapshot Run::save() const {
    return {frame(), arena_->save(), history_, saves_.files(), window_.wanted(), recorder.input_bytes()};
}

void Run::restore(const Snapshot& snapshot) {
    if (output_ == Output::live) output_ = Output::repeating;
    outlets_->go_back_to(snapshot.frame);
    arena_->restore(snapshot.image);
    history_ = snapshot.history;
    has_escaped_ = has_rewound_ = false;
    audio_->repeat();
    saves_.restore(snapshot.saves);
    window_.suspend();
    window_.restore(snapshot.window);
    recorder.go_to(snapshot.recorded_bytes);
    recorder.frames = snapshot.frame;
}

IArena::Change Run::end_watch() {
    const IArena::Change change = arena_->end_watch();
    if (change == IArena::Change::escaped) {
        has_escaped_ = true;
        history_.reset();
    }
    return change;
}

std::uint64_t frame_checksum(const StateStack& states) {
    const auto beside = ArenaScope::beside(&states);
    const Scene* top = states.top_scene();
    const Scene* stepping = states.stepping_scene();
    return (top == nullptr ? 0 : checksum(*top)) +
           (stepping == nullptr || stepping == top ? 0 : 3 * checksum(*stepping));
}

} // namespace septet::detail
