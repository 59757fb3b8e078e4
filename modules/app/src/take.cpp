#include "take.hpp"

#include <septet/engine/platform/filesystem.hpp>

#include <utility>

namespace septet::detail {

std::map<std::string, std::string> read_saves(const IFilesystem& folder) {
    std::map<std::string, std::string> files;
    for (const std::string& name : folder.list("")) files[name] = folder.read(name);
    return files;
}

std::shared_ptr<IFilesystem> saves_in_memory(const std::map<std::string, std::string>& files) {
    auto saves = std::make_shared<MemoryFilesystem>();
    for (const auto& [name, text] : files) saves->write(name, text);
    return saves;
}

class Take::Saves final : public IFilesystem {
public:
    std::shared_ptr<IFilesystem> folder;
    std::function<void()> on_write;
    bool abandoned = false;

    bool exists(std::string_view path) const override { return folder->exists(path); }
    std::string read(std::string_view path) const override { return folder->read(path); }
    std::vector<std::string> list(std::string_view path) const override { return folder->list(path); }
    void write(std::string_view path, std::string_view bytes) override {
        if (abandoned) return;
        folder->write(path, bytes);
        if (on_write) on_write();
    }
    void rename(std::string_view from, std::string_view to) override {
        if (!abandoned) folder->rename(from, to);
    }
    void remove(std::string_view path) override {
        if (!abandoned) folder->remove(path);
    }
};

class Take::Rumble final : public IInputProvider {
public:
    Rumble(std::shared_ptr<IInputProvider> devices, const bool& held) : devices_(std::move(devices)), held_(held) {}

    void poll(std::vector<DeviceEvent>& /*events*/) override {}
    void rumble(int pad, float low, float high, float seconds) override {
        if (devices_ && !held_) devices_->rumble(pad, low, high, seconds);
    }

private:
    std::shared_ptr<IInputProvider> devices_;
    const bool& held_;
};

Take::Take(const Stage& stage, const Recording& script, Kind kind, std::function<void(const InputChange&)> on_change)
    : window_(std::make_shared<HeldWindow>(stage.services.window)), saves_(std::make_shared<Saves>()) {
    Services services = stage.services;
    const double dt = services.dt;
    audio_ = std::make_shared<HeldAudio>(
        services.audio, [this, dt] { return clock_ == nullptr ? 0 : static_cast<double>(clock_->frame()) * dt; });
    saves_->folder = kind == Kind::first ? services.saves : saves_in_memory(script.saves);
    if (kind == Kind::repeat) {
        services.warn = [this, warn = services.warn](std::string_view message) {
            if (!held_) warn(message);
        };
        const bool kept_so_far = dynamic_cast<const MemoryFilesystem*>(services.saves.get()) == nullptr;
        saves_->on_write = [this, warn = services.warn, due = kept_so_far]() mutable {
            if (!held_ && std::exchange(due, false)) warn("after a rewind, saves last only until the game is closed");
        };
    }

    services.audio = audio_;
    services.window = window_;
    services.saves = saves_;
    services.session = std::make_shared<Singletons>();
    services.session->get<StartPlace>() = stage.start;
    services.input = std::make_shared<Input>(std::make_shared<Rumble>(stage.devices, held_));
    services.input->play(script);
    services.input->start_recording(std::move(on_change));
    states_ = std::make_unique<StateStack>(services);
    clock_ = states_.get();
}

Take::~Take() {
    clock_ = nullptr;
    states_.reset();
}

void Take::hold() {
    held_ = true;
    audio_->hold();
    window_->hold();
}

void Take::release() {
    held_ = false;
    audio_->release();
    window_->release();
}

void Take::abandon() {
    hold();
    saves_->abandoned = true;
}

} // namespace septet::detail
