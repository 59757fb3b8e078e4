#pragma once

// Linking this module gives a game `--host` and `--join`; docs/net.md has the rest.

#include <septet/net/relay.hpp>
#include <septet/rollback.hpp>
