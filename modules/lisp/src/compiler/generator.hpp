#pragma once

#include "machine/bytecode.hpp"

namespace septet::lisp {

class Machine;

/// A closure of the program's top level or one of its systems. The program's components must be in the scene.
Datum generate(Machine& machine, const std::shared_ptr<const Program>& program, const Function& function);

} // namespace septet::lisp
