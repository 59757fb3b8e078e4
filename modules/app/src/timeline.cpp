#include "timeline.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <utility>

namespace septet::detail {

Timeline::Timeline(Stage stage, Recording script, StateSetup setup)
    : stage_(std::move(stage)), script_(std::move(script)), setup_(std::move(setup)) {
    script_.seed = stage_.services.seed;
    script_.edited = false;
    take_ = make_take(Take::Kind::first);
    restart_journal(*take_);
}

std::unique_ptr<Take> Timeline::make_take(Take::Kind kind) {
    return std::make_unique<Take>(stage_, script_, kind,
                                  [this](const InputChange& change) { journal_.lines += change.to_text(); });
}

void Timeline::begin() {
    if (!seeking()) take_->release();
    states().push(setup_);
}

bool Timeline::step() {
    return step(*take_);
}

bool Timeline::step(Take& take) {
    // Counted before it is made, since it may never end; and a scene's setup can fail before the stack counts it.
    journal_.frames.store(take.frame() + 1, std::memory_order_relaxed);
    if (take.states().step()) return true;
    journal_.frames = take.frame();
    return false;
}

void Timeline::seek(std::uint64_t frame) {
    if (frame > last_frame()) throw Error(fmt::format("frame {} is past the input's end, {}", frame, last_frame()));
    if (take_->frame() > script_.frames) script_ = recorded_by(*take_);
    take_->hold();
    if (frame >= take_->frame()) {
        drop_retake();
    } else if (!retake_ || frame < retake_->frame()) {
        retake_ = make_take(Take::Kind::repeat);
        retake_begun_ = false;
        restart_journal(*retake_);
    }
    sought_from_ = retake_ ? 0 : take_->frame();
    target_ = frame;
    replaying_ = true;
}

float Timeline::seek_progress() const {
    const std::uint64_t whole = target_.value_or(sought_from_) - sought_from_;
    const std::uint64_t done = (retake_ ? retake_ : take_)->frame() - sought_from_;
    return whole == 0 ? 1 : static_cast<float>(done) / static_cast<float>(whole);
}

void Timeline::seek_on(FunctionRef<bool()> enough) {
    try {
        replay(enough);
    } catch (...) {
        target_.reset();
        if (retake_) {
            drop_retake();
            take_->release();
        }
        throw;
    }
}

void Timeline::replay(FunctionRef<bool()> enough) {
    Take& take = retake_ ? *retake_ : *take_;
    if (retake_ && !std::exchange(retake_begun_, true)) take.states().push(setup_);
    while (take.frame() < *target_) {
        if (!step(take)) {
            if (retake_) throw Error(fmt::format("this time the game ended on frame {}", take.frame()));
            break;
        }
        if (take.frame() < *target_ && enough()) return;
    }
    target_.reset();
    if (retake_) {
        take_->abandon();
        take_ = std::move(retake_);
        edited_ = false;
    }
    take_->release();
}

void Timeline::drop_retake() {
    if (!retake_) return;
    retake_.reset();
    restart_journal(*take_);
}

void Timeline::drop_future() {
    replaying_ = false;
    script_ = recorded_by(*take_);
    take_->input().play({});
    take_->input().feed(device::FocusLost{});
}

void Timeline::mark_edited() {
    if (!std::exchange(edited_, true) && !retake_) restart_journal(*take_);
}

Recording Timeline::recorded_by(const Take& take) const {
    Recording recording = take.input().recorded();
    recording.file = script_.file;
    recording.seed = script_.seed;
    recording.saves = script_.saves;
    recording.flags = script_.flags;
    return recording;
}

Recording Timeline::recording() const {
    if (target_) {
        Recording recording = script_;
        std::erase_if(recording.changes, [&](const InputChange& change) { return change.frame >= *target_; });
        recording.frames = *target_;
        return recording;
    }
    Recording recording = recorded_by(*take_);
    recording.frames = journal_.frames;
    recording.edited = edited_;
    return recording;
}

void Timeline::restart_journal(const Take& take) {
    Recording recording = recorded_by(take);
    recording.edited = edited_ && &take == take_.get();
    std::string text = recording.to_text();
    text.resize(text.rfind('\n', text.size() - 2) + 1);
    journal_.lines = std::move(text);
    journal_.frames = take.frame();
}

} // namespace septet::detail
