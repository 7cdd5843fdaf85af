#pragma once

#include <string>
#include <string_view>

#include "engine/gyges/gyges.hpp"
#include "engine/history.hpp"
#include "engine/rushi/rushi.hpp"
#include "tools/play/console.hpp"

// What is said differently in each game. The person sits on the `bottom` side.
namespace ringside::play {

/// The rules in a few sentences.
std::string rules_text(const History<gyges::Gyges>& game);
std::string rules_text(const History<rushi::Rushi>& game);

/// How to read the board and type the next move.
std::string typing_text(const History<gyges::Gyges>& game);
std::string typing_text(const History<rushi::Rushi>& game);

/// The last move in words, as whole lines, or nothing if its notation says it all.
std::string last_move_text(const History<gyges::Gyges>& game, Side bottom);
std::string last_move_text(const History<rushi::Rushi>& game, Side bottom);

/// The legal moves that touch `square`, or all if that is empty, as whole lines.
std::string moves_text(const History<gyges::Gyges>& game, std::string_view square);
std::string moves_text(const History<rushi::Rushi>& game, std::string_view square);

/// If `typed` is part of a move, asks for the rest and returns the whole. Anything else comes back as it is.
std::string complete_move(const History<gyges::Gyges>& game, const std::string& typed, Console& console,
                          Side bottom);
std::string complete_move(const History<rushi::Rushi>& game, const std::string& typed, Console& console,
                          Side bottom);

/// In lower case, without spaces and dashes.
std::string compact(std::string_view move);

}  // namespace ringside::play
