#pragma once

#include "tools/records/game_record.hpp"
#include "tools/support/report.hpp"

namespace ringside {

/// The game's `start`, and any moves that were given to the players.
std::string opening_of(const GameRecord& record);

/// The side that makes the first of the record's moves. From there the sides take turns, as a pass is a move.
Side first_mover(const GameRecord& record);

// A finished game as rows of CSV.

inline constexpr std::string_view kGameCsvHeading =
    "run,id,pair,game,first,second,opening,result,first_score,reason,plies,moves\n";
std::string game_csv(const GameRecord& record);

inline constexpr std::string_view kMoveCsvHeading =
    "run,id,ply,player,move,value,win_in,loss_in,depth,nodes,seconds\n";
std::string moves_csv(const GameRecord& record);

}  // namespace ringside
