#include "prediction.hpp"

namespace septet::net {

Prediction::Prediction(detail::IMatchGame& game, InputLog& log) : game_(game), log_(log) {
    start_from(0);
}

void Prediction::start_from(std::uint64_t frame) {
    confirmed_ = frame;
    states_ = {save()};
    checksums_ = {states_.front().checksum};
}

Prediction::State Prediction::save() {
    const std::uint64_t sum = game_.checksum();
    return {game_.save(), static_cast<Checksum>(sum ^ sum >> 32U)};
}

bool Prediction::try_step(std::uint64_t frame) {
    log_.list_step(frame, changes_);
    try {
        if (!game_.step(changes_)) halt_.emplace();
    } catch (const std::exception& error) {
        halt_ = *error.what() != '\0' ? error.what() : "the game has failed";
    }
    return !halt_;
}

void Prediction::step() {
    if (try_step(frame())) states_.push_back(save());
}

void Prediction::skip_to(std::uint64_t frame, const std::function<bool()>& enough) {
    std::uint64_t reached = confirmed_;
    while (reached < frame && try_step(reached)) {
        ++reached;
        if (reached % 64 == 0 && enough()) break;
    }
    if (reached > confirmed_) start_from(reached);
}

void Prediction::go_back_to(std::uint64_t frame) {
    states_.resize(static_cast<std::size_t>(frame - confirmed_) + 1);
    game_.restore(states_.back().snapshot);
    halt_.reset();
}

void Prediction::catch_up_with_input() {
    const std::uint64_t present = frame();
    const std::uint64_t wrong = std::max(log_.take_first_changed().value_or(UINT64_MAX), confirmed_);
    if (wrong < present || (wrong == present && halt_)) {
        go_back_to(wrong);
        while (frame() < present && !halt_) step();
    }

    const std::uint64_t before = confirmed_;
    for (; states_.size() > 1 && confirmed_ < log_.known(); ++confirmed_) {
        states_.pop_front();
        checksums_.push_back(states_.front().checksum);
        if (checksums_.size() > checksums_kept) checksums_.pop_front();
    }
    if (confirmed_ > before) game_.confirm(*states_.front().snapshot);
    if (halt_ && !halt_->empty() && log_.known() > frame()) throw Error(*halt_);
}

void Prediction::go_back_to_confirmed() {
    const bool halt_is_certain = halt_ && log_.known() > frame();
    if (!halt_is_certain && (halt_ || frame() > confirmed_)) go_back_to(confirmed_);
}

} // namespace septet::net
