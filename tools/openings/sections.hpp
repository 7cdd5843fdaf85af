#pragma once

#include <string>
#include <vector>

#include "engine/game_state.hpp"
#include "tools/io/json.hpp"

namespace ringside::theory {

struct Illustration {
  std::string caption;
  GameState game;
};

/// A piece of an answer for people, which the terminal and the HTML report each lay out in their own way.
struct Section {
  std::string title;
  std::vector<std::string> paragraphs;
  std::vector<std::string> headings;  ///< of a table, if there is one
  std::vector<std::vector<std::string>> rows;
  std::vector<Illustration> boards;
};

/// For any of the JSON answers.
std::vector<Section> sections_of(const io::Json& answer);

/// "58.3%".
std::string percent_text(double score);

/// "49-66%", or nothing for null.
std::string interval_text(const io::Json& interval);

}  // namespace ringside::theory
