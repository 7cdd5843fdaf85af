#pragma once

#include <string>
#include <vector>

#include "tools/standings/summary.hpp"

// Standings as whole lines, in each format.
namespace ringside {

std::string standings_text(const Standings& standings);
std::string standings_json(const Standings& standings);
std::string standings_csv(const Standings& standings);
std::string standings_html(const Standings& standings);

/// The players and the match alone: what is shown while games go on.
std::string scoreboard_text(const Standings& standings);

// For counts of pairs without their games.
std::string match_text(const Match& match);
std::string match_json(const Match& match);

}  // namespace ringside
