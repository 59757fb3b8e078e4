#pragma once

#include "network.hpp"

#include <septet/engine/states/match.hpp>

namespace septet::net {

/// Throws if the options' input file is not one player's.
std::unique_ptr<detail::IMatch> make_match(detail::IMatchGame& game, detail::MatchOptions options,
                                           std::shared_ptr<INetwork> network);

} // namespace septet::net
