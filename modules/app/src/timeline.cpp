#include "timeline.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <utility>

namespace septet::detail {

Timeline::Timeline(RunContext context, Recording start, StateSetup setup)
    : context_(std::move(context)), known_(std::move(start)), setup_(std::move(setup)) {
    known_.seed = context_.services.seed;
    known_.edited = false;
    run_ = std::make_unique<Run>(context_, known_, Run::Kind::first);
}

void Timeline::begin() {
    if (!seeking()) run_->resume();
    states().push(*setup_);
}

void Timeline::restart() {
    run_->suspend();
    run_ = std::make_unique<Run>(context_, known_, Run::Kind::first);
    edited_ = false;
    begin();
}

bool Timeline::step(Run& run) {
    run.saves().write_through(context_.save_owner != SaveOwner::input_file && !seeking() && !run.input().playing());
    // Counted before it is made, since it may never end; and a scene's setup can fail before the stack counts it.
    run.recorder.frames.store(run.frame() + 1, std::memory_order_relaxed);
    const bool going = run.states().step();
    run.recorder.frames.store(run.frame(), std::memory_order_relaxed);
    return going;
}

void Timeline::seek(std::uint64_t frame) {
    if (!run_) throw Error("only a game that septet::run or a Playtest plays can seek");
    if (frame > last_frame()) throw Error(fmt::format("frame {} is past the input's end, {}", frame, last_frame()));
    if (run_->frame() > known_.frames) {
        known_.changes = Recording::parse(run_->recorder.text(), "the recording").changes;
        known_.frames = run_->frame();
    }
    run_->suspend();
    if (frame >= run_->frame()) {
        rewind_.reset();
    } else if (!rewind_ || frame < rewind_->frame()) {
        rewind_ = std::make_unique<Run>(context_, known_, Run::Kind::replay);
        rewind_begun_ = false;
    }
    sought_from_ = rewind_ ? 0 : run_->frame();
    target_ = frame;
    replaying_ = true;
}

float Timeline::seek_progress() const {
    const std::uint64_t whole = target_.value_or(sought_from_) - sought_from_;
    const std::uint64_t done = stepping_run().frame() - sought_from_;
    return whole == 0 ? 1 : static_cast<float>(done) / static_cast<float>(whole);
}

void Timeline::continue_seek(FunctionRef<bool()> enough) {
    try {
        replay(enough);
    } catch (...) {
        target_.reset();
        if (std::exchange(rewind_, nullptr)) run_->resume();
        throw;
    }
}

void Timeline::replay(FunctionRef<bool()> enough) {
    Run& run = stepping_run();
    if (rewind_ && !std::exchange(rewind_begun_, true)) run.states().push(*setup_);
    while (run.frame() < *target_ && run.states().waiting_error().empty()) {
        if (!step(run)) {
            if (rewind_) throw Error(fmt::format("this time the game ended on frame {}", run.frame()));
            break;
        }
        if (run.frame() < *target_ && enough()) return;
    }
    if (const std::string_view error = run.states().waiting_error(); !error.empty()) {
        if (rewind_) throw Error(std::string(error));
        return; // On the way forward there is no old run to stay in, so the seek waits for the file too.
    }
    target_.reset();
    if (rewind_) {
        run_->saves().detach(); // What a game saves as it closes belongs to the future that was left.
        run_ = std::move(rewind_);
        edited_ = false;
    }
    run_->resume();
}

void Timeline::drop_future() {
    replaying_ = false;
    known_.changes = std::vector<InputChange>();
    known_.frames = 0;
    run_->input().play({});
    run_->input().feed(device::FocusLost{});
}

void Timeline::take_over() {
    if (replaying_) drop_future();
    if (context_.save_owner != SaveOwner::input_file || context_.save_folder.empty()) return;
    if (run_->input().playing() || std::exchange(taken_over_, true)) return;
    // Someone else's play must not replace the player's progress, so it gets the folder only if nothing can be lost.
    try {
        if (run_->saves().has_all(read_save_folder(context_.save_folder)))
            context_.save_owner = SaveOwner::resumed_player;
    } catch (const Error& error) {
        context_.services.warn(fmt::format("{}, so saves will not be kept", error.what()));
    }
}

void Timeline::mark_edited() {
    edited_ = true;
    if (run_) run_->recorder.edited = true;
}

std::string Timeline::recording_text() const {
    if (!target_) return run_->recorder.text();
    Recording recording = known_;
    std::erase_if(recording.changes, [&](const InputChange& change) { return change.frame >= *target_; });
    recording.frames = *target_;
    return recording.to_text();
}

} // namespace septet::detail
