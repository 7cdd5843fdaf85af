#pragma once

#include <set>
#include <unordered_map>
#include <unordered_set>

#include "search/core/control.hpp"
#include "tools/match/statistics/standings.hpp"
#include "tools/records/game_record.hpp"

namespace ringside {

inline constexpr std::size_t kMaxPlayers = 256;

/// Counts games that come in any order, each only once. It keeps a few hashes of a game, and not the game.
/// Two records are one game if they have the same run, id, players and moves.
class Tally {
 public:
  /// A game that ended for an `excluded` reason is left out, and so is the other game of its pair.
  explicit Tally(std::set<Reason> excluded = {}) : excluded_(std::move(excluded)) {}

  /// Lists a player before those who only appear in games, and after those who were entered earlier.
  void enter(const std::string& name) { player_number({name}, entrants_.size()); }
  /// Throws `InputError` if that makes too many players, or gives one game two results.
  void add(const GameRecord& record);
  /// Adds the games of one `game`, or of any if that is empty. The order of the files, and of their lines,
  /// changes nothing. `on_game` sees each finished game when it is first read. An `InputError` names the
  /// line.
  void add_files(const std::vector<std::string>& paths, std::string_view game, const Control& control,
                 const std::function<void(const GameRecord&)>& on_game = {});

  /// Between the two players who came first.
  PairCounts first_pairs() const;
  std::uint64_t repeats() const { return counts_.totals.repeats; }
  Standings standings(const std::optional<Sprt>& sprt = {}) const;

 private:
  struct Entrant {
    std::string name;
    std::uint64_t precedence = 0;  ///< the least comes first
    std::set<std::string> settings, programs;
  };

  struct Outcome {
    std::uint64_t id;
    std::uint64_t identity, pair, moves;  ///< hashes
    std::uint32_t plies;
    std::uint8_t first, second;
    Ending ending;
    std::uint32_t opening;  ///< its number, or `kMaxListedOpenings` past that limit
    std::array<Effort, 2> efforts;

    std::uint64_t play_hash() const;  ///< of the players, their sides and the moves
    std::uint64_t observation() const;
  };

  struct Counts {
    CrossTable table;
    GameTotals totals;
    std::map<std::uint8_t, Effort> efforts;
    std::vector<Results> openings;  ///< by number

    void add(const Outcome& game, bool is_new_observation);
  };

  struct Known {
    Result result;
    bool counted = false;
  };

  std::uint8_t player_number(const PlayerRecord& player, std::uint64_t precedence);
  std::optional<Outcome> read(const GameRecord& record);
  void count(const Outcome& game);
  void add_alone(const Outcome& game, Counts& counts, std::unordered_set<std::uint64_t>& observed) const;
  void add_pair(const Outcome& one, const Outcome& other);
  std::vector<std::size_t> entry_order() const;
  std::vector<std::string> warnings() const;
  std::vector<OpeningStanding> listed_openings(const Counts& counts) const;

  std::set<Reason> excluded_;
  std::vector<Entrant> entrants_;
  std::map<std::string, std::uint8_t> numbers_;
  std::set<std::string> rules_;
  std::map<std::string, std::uint32_t> openings_;
  Counts counts_;
  std::uint64_t echoing_pairs_ = 0, differing_pairs_ = 0;  ///< by whether both games had the same moves
  std::vector<std::uint8_t> course_;                       ///< for player number 0
  std::unordered_map<std::uint64_t, Known> known_;         ///< by identity
  std::unordered_set<std::uint64_t> plays_, observed_;
  std::unordered_multimap<std::uint64_t, Outcome> waiting_;  ///< for the other game of their pair
};

}  // namespace ringside
