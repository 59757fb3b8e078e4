#pragma once

#include <septet/engine/scene/system.hpp>

#include <memory>
#include <span>
#include <vector>

namespace septet::detail {

struct SystemEntry {
    std::unique_ptr<ISystem> system{};
    const TypeInfo* type = nullptr; ///< Null for a lambda.
    std::string name{};
    PassSet passes{};
    bool draws_debug = false;
    std::array<std::size_t, pass_count> profile{}; ///< Its entries in the profiler.
    bool enabled = true;
    std::string group{};
    std::uint64_t interval = 1; ///< In frames.
    bool unscaled = false;
    double waited = 0;
    double steps_due = 0; ///< How many steps of full length this frame's calls stand for; 0 if it is not its turn.
};

/// A scene's systems in order, and the lists that a frame runs through, which change only between frames.
class SystemList {
public:
    std::span<const std::unique_ptr<SystemEntry>> all() const { return entries_; }
    /// Null if there is none.
    SystemEntry* find(const TypeInfo& type) const;
    SystemEntry* find(std::string_view name) const;
    /// Throws if there is none.
    SystemEntry& at(const TypeInfo& type) const;
    SystemEntry& at(std::string_view name) const;

    SystemEntry& append(SystemEntry entry);
    void move_beside(const SystemEntry& moved, const SystemEntry& other, bool after);
    /// It is switched off and unlisted, but lives until the next `refresh`.
    void retire(SystemEntry& entry);

    /// Not while any system may be running.
    void refresh();
    std::span<SystemEntry* const> in_pass(Pass pass) const { return by_pass_[static_cast<std::size_t>(pass)]; }

private:
    std::vector<std::unique_ptr<SystemEntry>>::iterator place_of(const SystemEntry& entry);

    std::vector<std::unique_ptr<SystemEntry>> entries_;
    std::vector<std::unique_ptr<SystemEntry>> retired_;
    std::array<std::vector<SystemEntry*>, pass_count> by_pass_;
    bool changed_ = false;
};

} // namespace septet::detail
