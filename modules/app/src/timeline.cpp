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
    begin(*run_);
}

void Timeline::begin(Run& run) {
    run.begin(*setup_);
    offer_keyframe(run);
}

void Timeline::restart() {
    run_->suspend();
    keyframes_.clear();
    run_ = std::make_unique<Run>(context_, known_, Run::Kind::first);
    return_to_replay_path();
    begin();
}

void Timeline::start_over(RunContext context, Recording start) {
    run_->suspend();
    keyframes_.clear();
    rewind_.reset();
    target_.reset();
    replaying_ = false;
    context_ = std::move(context);
    known_ = std::move(start);
    known_.seed = context_.services.seed;
    run_ = std::make_unique<Run>(context_, known_, Run::Kind::first);
    if (context_.save_owner == SaveOwner::host) run_->saves().write_later();
    return_to_replay_path();
    begin(*run_);
}

bool Timeline::step(Run& run) {
    const bool is_players =
        context_.save_owner == SaveOwner::player || context_.save_owner == SaveOwner::resumed_player;
    run.saves().write_through(is_players && !seeking() && !run.input().playing());
    // Counted before it is made, since it may never end; and a scene's setup can fail before the stack counts it.
    run.recorder.frames.store(run.frame() + 1, std::memory_order_relaxed);
    const bool going = run.step();
    run.recorder.frames.store(run.frame(), std::memory_order_relaxed);
    if (going) offer_keyframe(run);
    return going;
}

void Timeline::offer_keyframe(const Run& run) {
    if (on_replay_path_ || &run == rewind_.get()) keyframes_.offer(run, context_.keyframe_bytes);
}

void Timeline::seek(std::uint64_t frame) {
    if (!run_) throw Error("only a game that septet::run or a Playtest plays can seek");
    if (frame > last_frame()) throw Error(fmt::format("frame {} is past the input's end, {}", frame, last_frame()));
    if (run_->frame() > known_.frames) {
        known_.changes = Recording::parse(run_->recorder.input_from(0), "the recording").changes;
        known_.frames = run_->frame();
    }
    run_->suspend();
    // A restore would leave such a variable pointing to nothing.
    if (run_->arena() && stepping_run().arena()->find_static()) keyframes_.clear();
    if (frame >= run_->frame()) {
        if (std::exchange(rewind_, nullptr)) keyframes_.clear();
    } else if (keyframes_.latest_up_to(frame) == nullptr && (!rewind_ || frame < rewind_->frame())) {
        keyframes_.clear();
        rewind_ = std::make_unique<Run>(context_, known_, Run::Kind::replay);
        rewind_begun_ = false;
    }
    sought_from_ = rewind_ ? 0 : std::min(run_->frame(), frame);
    target_ = frame;
    replaying_ = true;
}

void Timeline::go_to_keyframe() {
    Run& run = stepping_run();
    const Run::Snapshot* keyframe = keyframes_.latest_up_to(*target_);
    if (keyframe == nullptr || (run.frame() <= *target_ && keyframe->frame <= run.frame())) return;
    run.restore(*keyframe);
    run.input().follow(known_);
    sought_from_ = keyframe->frame;
    if (!rewind_) return_to_replay_path();
}

void Timeline::return_to_replay_path() {
    on_replay_path_ = true;
    edited_ = run_->recorder.edited = false;
}

Timeline::Branch Timeline::branch() const {
    return {run_->arena(), run_->save(), run_->recorder.input_from(0), known_, replaying_};
}

void Timeline::return_to(const Branch& branch) {
    if (!run_->arena() || branch.arena.lock() != run_->arena())
        throw Error("that snapshot is of another game, or from before a seek that had to start the game again");
    run_->suspend();
    run_->restore(branch.snapshot);
    run_->recorder.replace_input(branch.recorded);
    known_ = branch.known;
    replaying_ = branch.replaying;
    keyframes_.drop_after(0);
    on_replay_path_ = false; // It may have been edited.
    run_->resume();
}

float Timeline::seek_progress() const {
    const std::uint64_t whole = target_.value_or(sought_from_) - sought_from_;
    const std::uint64_t done = stepping_run().frame() - sought_from_;
    return whole == 0 ? 1 : std::min(static_cast<float>(done) / static_cast<float>(whole), 1.0F);
}

void Timeline::continue_seek(FunctionRef<bool()> enough) {
    try {
        replay(enough);
    } catch (...) {
        target_.reset();
        if (std::exchange(rewind_, nullptr)) {
            keyframes_.clear();
            run_->resume();
        }
        throw;
    }
}

void Timeline::replay(FunctionRef<bool()> enough) {
    Run& run = stepping_run();
    if (rewind_ && !std::exchange(rewind_begun_, true)) begin(run);
    go_to_keyframe();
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
        return_to_replay_path();
    }
    run_->resume();
}

void Timeline::drop_future() {
    replaying_ = false;
    known_.changes = std::vector<InputChange>();
    known_.frames = 0;
    keyframes_.drop_after(frame());
    run_->recorder.forget_future();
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

void Timeline::leave_replay_path() {
    on_replay_path_ = false;
    if (!rewind_) keyframes_.drop_after(frame());
}

void Timeline::mark_reloaded() {
    mark_edited();
    keyframes_.clear();
    if (run_) run_->forget_history();
}

void Timeline::mark_edited() {
    leave_replay_path();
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
