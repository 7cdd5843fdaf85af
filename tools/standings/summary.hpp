#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/standings/standings.hpp"

// The wording and rounding that the text and HTML reports share. Names are still as the user gave them.
namespace ringside {

using Cells = std::vector<std::string>;

/// A table of plain text.
struct Sheet {
  Cells headings;
  std::vector<Cells> rows;
};

struct Fact {
  std::string label;
  std::string value;
};

struct GameLengths {
  double mean = 0;
  std::size_t shortest = 0, median = 0, longest = 0;
};

/// Nothing without games.
std::optional<GameLengths> game_lengths(const GameTotals& totals);

/// "+17.7 ± 22.7", or a dash for what is missing.
std::string elo_text(std::optional<double> elo, std::optional<double> error);

/// "52.5%", or a dash.
std::string percent_text(std::optional<double> share);

Sheet players_sheet(const Standings& standings);
Sheet cross_sheet(const Standings& standings);

std::vector<Fact> match_facts(const Match& match);
std::vector<Fact> game_facts(const Standings& standings);

}  // namespace ringside
