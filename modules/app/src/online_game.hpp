#pragma once

#include "platform.hpp"
#include "timeline.hpp"

#include <septet/engine/states/match.hpp>

namespace septet::detail {

struct IMatchGame::Snapshot : Run::Snapshot {};

/// A timeline as an online match drives it. What it is given must outlive it.
class OnlineGame final : public IMatchGame {
public:
    /// `folder` has the assets, or is empty if the game has none.
    OnlineGame(const AppOptions& options, const Platform& platform, std::string folder)
        : options_(options), platform_(platform), folder_(std::move(folder)) {}

    /// Before any other call. The timeline's runs need the match's lobby, so it is made later.
    void drive(Timeline& timeline) { timeline_ = &timeline; }

    GameIdentity identity() const override;
    MatchStart offer(int players) const override;
    void begin(const MatchStart& start, bool is_host) override;
    void set_local_player(std::optional<int> player) override { local_player_ = player; }
    const Input& input() const override { return run().input(); }

    bool step(std::span<const InputChange> changes) override;
    std::uint64_t checksum() const override { return frame_checksum(run().states()); }
    std::shared_ptr<const Snapshot> save() override;
    void restore(std::shared_ptr<const Snapshot>& snapshot) override;
    void confirm(const Snapshot& snapshot) override;
    void hide() override { run().suspend(); }
    void show() override;

private:
    Run& run() const { return *timeline_->run(); }
    /// Whether the host's value may be given to a guest: it is a switch, a number or a choice, and so no path.
    bool is_shared_flag(const std::string& name) const;

    const AppOptions& options_;
    const Platform& platform_;
    std::string folder_;
    Timeline* timeline_ = nullptr;
    bool is_host_ = false;
    std::optional<int> local_player_;
    std::optional<std::uint64_t> holds_when_shown_;
};

/// How many players the command line asks a match to have.
int match_players(const CommandLine& line, const AppOptions& options);

} // namespace septet::detail
