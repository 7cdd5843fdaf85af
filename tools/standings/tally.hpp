#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "tools/record/game_record.hpp"
#include "tools/standings/standings.hpp"

namespace ringside {

inline constexpr std::size_t kMaxPlayers = 256;

/// Counts games that come in any order, each only once. It keeps a few hashes of a game, and not the game.
class Tally {
 public:
  /// A game that ended for an `excluded` reason is left out, and so is the other game of its pair.
  explicit Tally(std::set<Reason> excluded = {}) : excluded_(std::move(excluded)) {}

  /// Lists a player before those who are entered later or only appear in games.
  void enter(const std::string& name) { player_number(name, "", 0); }

  /// Throws `InputError` if that makes too many players.
  void add(const GameRecord& record);

  /// Between the two players who came first.
  PairCounts first_pairs() const;

  std::uint64_t repeats() const { return counts_.totals.repeats; }

  Standings standings(const std::optional<Sprt>& sprt = {}) const;

 private:
  struct Entrant {
    std::string name;
    std::string settings;
    std::uint64_t precedence = 0;  ///< the least comes first
    bool settings_vary = false;
  };

  struct Outcome {
    std::uint8_t first, second;
    Ending ending;
    std::uint32_t plies;
    std::uint64_t moves;  ///< a hash
  };

  struct Counts {
    CrossTable table;
    GameTotals totals;

    void add(const Outcome& game);
  };

  std::uint8_t player_number(const std::string& name, const std::string& settings, std::uint64_t precedence);
  Outcome outcome_of(const GameRecord& record);
  void add_alone(const Outcome& game, Counts& counts) const;
  void add_pair(const Outcome& one, const Outcome& other);
  void follow_course();
  std::vector<std::size_t> entry_order() const;
  std::vector<std::string> warnings() const;

  std::set<Reason> excluded_;
  std::vector<Entrant> entrants_;
  std::map<std::string, std::uint8_t> numbers_;
  std::set<std::string> rules_;
  Counts counts_;
  std::uint64_t echoing_pairs_ = 0, differing_pairs_ = 0;  ///< by whether both games had the same moves
  std::vector<PairCounts> course_;
  std::uint64_t course_step_ = 1;
  std::unordered_set<std::uint64_t> identities_, move_lists_;
  std::unordered_map<std::uint64_t, Outcome> waiting_;  ///< for the other game of their pair
};

}  // namespace ringside
