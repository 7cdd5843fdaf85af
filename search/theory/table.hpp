#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "search/core/score.hpp"
#include "search/theory/results.hpp"
#include "search/theory/setups.hpp"

namespace ringside::embedded {
/// The bytes of a file of `data/openings`.
std::string_view opening_table(std::string_view path);
}  // namespace ringside::embedded

// What a study has found out about set-ups, without null moves. Every score and tally is South's, and every
// distance counts from South's first move.
namespace ringside::theory {

/// One reply under the home-row rule.
struct PairFacts {
  Move reply = kNoMove;
  Score proof;                        ///< a proved result, or else a draw's score
  std::uint8_t no_result_within = 0;  ///< proved: neither side can force a win in so many plies
  Move first_move = kNoMove;          ///< of South's proved win
  Score estimate;                     ///< by a search, which may have found a proof of its own
  Results games;
  std::uint64_t book_nodes = 0;  ///< behind an estimate that the book has given; never stored

  PairFacts mirrored() const;

  Score best_known() const { return proof.is_proved() ? proof : estimate; }

  /// The expected result, by all that is known.
  double expected() const;

  friend bool operator==(const PairFacts&, const PairFacts&) = default;
};

struct SetupFacts {
  Move setup = kNoMove;

  // Exact, whatever the network.
  std::uint32_t lost_in_one = 0;
  Move survivor = kNoMove;       ///< a reply against which South cannot force a win within five plies
  std::uint8_t forced_win = 0;   ///< if there is no such reply, the plies in which South wins against all
  std::uint8_t holds_plies = 0;  ///< no reply forces a win for North within so many

  // By the network.
  Move screened_reply = kNoMove;  ///< North's best
  Score estimate;                 ///< against that reply; proved only if it holds for the set-up
  Score average;                  ///< over the replies that survive three plies

  // By games.
  Move best_reply = kNoMove;
  Results games;  ///< against that reply, all played after it was chosen
  std::uint8_t finalist = 0;

  std::vector<PairFacts> pairs;  ///< under the home-row rule, for each of `distinct_replies`

  std::uint64_t book_nodes = 0;  ///< behind an estimate that the book has given; never stored
  std::size_t book_rank = 0;     ///< in the book's own order, which decides ties; never stored

  /// The same facts about the mirror image.
  SetupFacts mirrored() const;

  friend bool operator==(const SetupFacts&, const SetupFacts&) = default;
};

/// How hard a study works.
struct Effort {
  std::uint32_t games = 256;            ///< for each set-up that is played; a finalist gets more
  std::uint32_t move_nodes = 1000;      ///< for a move of those games, on average
  std::uint32_t proof_nodes = 100'000;  ///< for a home-row pair, beyond the five plies that are always solved

  friend bool operator==(const Effort&, const Effort&) = default;
};

struct OpeningTable {
  std::uint8_t rows = 2;
  std::string network;  ///< its `network_id`
  std::uint64_t seed = 0;
  Effort effort;
  std::vector<SetupFacts> setups;  ///< canonical, by rising code; a part of a study has only some

  bool is_whole() const;

  /// For any legal set-up. The table must be whole.
  SetupFacts facts(Move setup) const;

  friend bool operator==(const OpeningTable&, const OpeningTable&) = default;
};

/// "home-row" or "two-rows".
std::string_view rule_name(int rows);

inline constexpr std::size_t kMaxTableBytes = std::size_t{8} << 20;  ///< of a table or a census

/// The bytes of a table file. docs/building-theory.md gives the format.
std::string table_bytes(const OpeningTable& table);

/// Whether a file that begins so is a table, of any format.
bool begins_table(std::string_view head);

/// Throws `InputError` if the bytes are damaged or of a newer format.
OpeningTable read_table(std::string_view bytes);

/// The whole table that is built into the program, corrected by the built-in census.
const OpeningTable& built_in_table(int rows);

}  // namespace ringside::theory
