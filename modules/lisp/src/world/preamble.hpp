#pragma once

#include "machine/machine.hpp"

// `add-bundle` and `include` take effect before a script is checked, since they bring in names that it uses.
namespace septet::lisp {

/// Adds the script's bundles, and calls `include` for each of its files that the scene does not have yet. Gives the
/// other forms. Each file can use the globals of all the others.
Value run_preamble(Machine& machine, Value forms, std::string_view file,
                   FunctionRef<void(const std::string& path)> include);

} // namespace septet::lisp
