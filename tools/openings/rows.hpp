#pragma once

#include <string>
#include <vector>

#include "search/theory/standings.hpp"
#include "tools/io/json.hpp"

// The pieces that all the JSON answers share.
namespace ringside::theory {

/// To four decimal places.
double rounded(double score);

/// Null unless it is proved.
io::Json proven_json(Score score);

/// Null for `kNoMove`.
io::Json setup_json(Move setup);

/// `games`, `interval` and `record`, of which the last two are null without games.
io::Json games_json(const Results& games);

/// The fields that every row has.
io::Json row_json(std::size_t rank, std::string move, const Standing& standing, io::Json best_reply);

/// From 1. A set-up shares the rank of its mirror image if `mirrors_tie`.
std::size_t rank_of(const std::vector<Standing>& standings, std::size_t index, bool mirrors_tie);

/// How many of `total` rows `--top` asks for.
std::size_t rows_wanted(std::size_t top, std::size_t total);

/// What a table holds, and what it does not, in sentences.
std::vector<std::string> table_notes(const OpeningTable& table, bool null_moves_allowed);

}  // namespace ringside::theory
