#pragma once

#include "machine/machine.hpp"
#include "world/block_program.hpp"

namespace septet::lisp {

/// Runs a script's system: over whole blocks if it is numeric, and otherwise an entity at a time.
class ScriptSystem {
public:
    /// Adds it to the scene, or puts it in the place of a script's system of the same name.
    static void install(Machine& machine, const SystemDefinition& definition, const Datum& function);
    ScriptSystem(Machine& machine, const SystemDefinition& definition, const Datum& function);

    /// An error is reported, and switches the system off.
    void run();
    /// Brings the block program up to date, and tells whether it can be used.
    bool prepare_blocks();

private:
    bool is_left_out(const Entity& entity) const;
    void run_blocks(std::span<Entity> entities);
    void run_singly(std::span<Entity> entities);

    Machine& machine_;
    const SystemDefinition& definition_; ///< The function keeps it alive.
    Root function_;
    std::vector<const ComponentType*> with_;
    std::vector<const ComponentType*> without_;
    std::shared_ptr<Thread> thread_;
    std::optional<BlockProgram> blocks_;
    bool failed_ = false;
};

} // namespace septet::lisp
