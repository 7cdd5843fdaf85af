#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/records/game_record.hpp"
#include "tools/support/json.hpp"

namespace ringside {

struct StudyNode {
  std::string move;                   ///< empty for the start
  Json notes = Json::object();        ///< the other fields that docs/api.md gives a node
  std::vector<std::size_t> children;  ///< the first goes on with the line, and the others are sidelines
};

/// A game as a tree of moves, with comments and judgements.
struct Study {
  static constexpr int kFormat = 1;
  static constexpr std::size_t kMaxMoves = 10'000;

  std::string name;
  std::vector<StudyNode> nodes = {StudyNode()};  ///< the start comes first, and a node before its children

  /// The record's own study, or else an empty one.
  static Study of(const GameRecord& record) { return record.study ? *record.study : Study(); }

  std::optional<std::size_t> child(std::size_t node, const std::string& move) const;

  /// The child for that move, which is added if it is new.
  std::size_t grow(std::size_t node, const std::string& move);

  /// Makes the record's moves and ending the main line, and returns its nodes from the start on.
  std::vector<std::size_t> set_main_line(const GameRecord& record);

  /// The first children, as far as an ending.
  GameRecord main_line(GameState start) const;

  std::size_t longest_line() const;
};

/// Plays every move of a list of nodes, and writes it our way. Throws `InputError`, which names the node.
Study parse_nodes(const Json& nodes, GameState start);

/// The field "study" of the game file that holds `record`. Throws `InputError`.
Study parse_study(const Json& json, GameRecord record);

/// {"format", "name", "nodes"}
Json study_json(const Study& study);

/// What a study says at one position of a game.
struct Remarks {
  std::size_t after = 0;  ///< so many moves
  std::string comment;
  std::vector<std::string> sidelines;  ///< from here, with comments in braces and theirs in parentheses
};

/// Only the positions that have any.
std::vector<Remarks> remarks_of(const GameRecord& record);

}  // namespace ringside
