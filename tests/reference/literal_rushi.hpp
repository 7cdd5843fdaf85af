#pragma once

#include <map>
#include <string>

// Rushi as the rule sheet says it, worked on the notation itself. It shares nothing with the engine.
namespace ringside::reference {

/// "1-0", "0-1", "1/2-1/2", or "" while the game goes on.
std::string literal_rushi_result(const std::string& position);

/// Each legal move with the position after it.
std::map<std::string, std::string> literal_rushi_moves(const std::string& position);

}  // namespace ringside::reference
