#pragma once

// Linking this module gives a game snapshots; docs/rollback.md says what they are for.

#include <septet/engine.hpp>
#include <septet/rollback/rewind.hpp>
