#include "game_run.hpp"

#include <utility>

namespace septet::detail {

class Run::Rumble final : public IInputProvider {
public:
    Rumble(std::shared_ptr<IInputProvider> devices, const bool& suspended)
        : devices_(std::move(devices)), suspended_(suspended) {}

    void poll(std::vector<DeviceEvent>& /*events*/) override {}
    void rumble(int pad, float low, float high, float seconds) override {
        if (devices_ && !suspended_) devices_->rumble(pad, low, high, seconds);
    }

private:
    std::shared_ptr<IInputProvider> devices_;
    const bool& suspended_;
};

Run::Run(const RunContext& context, const Recording& recording, Kind kind)
    : recorder(recording),
      window_(std::make_shared<RunWindow>(context.services.window)),
      saves_(std::make_shared<RunSaves>(recording.saves, context.save_folder,
                                        kind == Kind::first && context.save_owner == SaveOwner::player, recorder)) {
    Services services = context.services;
    const double dt = services.dt;
    audio_ = std::make_shared<RunAudio>(
        services.audio, [this, dt] { return clock_ == nullptr ? 0 : static_cast<double>(clock_->frame()) * dt; });
    if (kind == Kind::replay) {
        services.warn = [this, warn = services.warn](std::string_view message) {
            if (!suspended_) warn(message);
        };
    }

    services.audio = audio_;
    services.window = window_;
    services.saves = saves_;
    services.last_save_kept = [saves = saves_] { return saves->last_change_kept(); };
    services.session = std::make_shared<Singletons>();
    services.session->get<StartPlace>() = context.start;
    services.input = std::make_shared<Input>(std::make_shared<Rumble>(context.devices, suspended_));
    services.input->play(recording);
    services.input->observe([this](const InputChange& change) { recorder.add(change); });
    states_ = std::make_unique<StateStack>(services);
    clock_ = states_.get();
}

Run::~Run() {
    clock_ = nullptr;
    states_.reset();
}

void Run::suspend() {
    suspended_ = true;
    audio_->suspend();
    window_->suspend();
}

void Run::resume() {
    suspended_ = false;
    audio_->resume();
    window_->resume();
}

} // namespace septet::detail
