#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "search/core/transposition_table.hpp"
#include "search/tree/game_tree.hpp"

namespace ringside {

/// Which side is to move in a proof: the attacker is the side that is to be shown to win.
enum class Role : std::uint8_t { attacker, defender };

constexpr Role other(Role role) { return role == Role::attacker ? Role::defender : Role::attacker; }

/// Which of the attacker's moves a search tries.
enum class Breadth : std::uint8_t {
  threats,  ///< quick, and finds most wins, but a failure proves nothing
  all
};

/// What the provers know about whether the attacker wins from one position.
struct ProofEntry {
  std::uint64_t plies : 7;           ///< if not 0, it wins within so many
  std::uint64_t not_within : 7;      ///< it does not win within so many
  std::uint64_t not_by_threats : 7;  ///< nor within so many by threats alone
  std::uint64_t effort : 5;          ///< the bit width of the nodes that this took to learn
  std::uint64_t move : 26;           ///< the code of the attacker's move in the win, or else in the outline
  std::uint64_t outlined : 1;        ///< all but the easy defences are answered
  std::uint64_t packed_cost : 11;

  static constexpr float kLeastCost = 0x1p-15F;
  static constexpr float kMostCost = 0x1p46F;

  // A cost is packed as the leading bits of its float, counted from `kZero`, which leaves steps of 3%.
  static constexpr int kDroppedBits = 18;
  static constexpr auto kZero = std::bit_cast<std::uint32_t>(kLeastCost / 2);

  /// If not, any cost is only the value network's guess.
  bool searched() const { return effort != 0; }

  bool wins_within(int most) const { return plies != 0 && static_cast<int>(plies) <= most; }
  std::uint32_t move_code() const { return static_cast<std::uint32_t>(move); }

  bool fails_within(int most, Breadth breadth) const {
    return static_cast<int>(breadth == Breadth::all ? not_within : not_by_threats) >= most;
  }

  /// What `ProofNumberSearch` expects a proof to cost, or 0 if it has no idea.
  float cost() const {
    const auto packed = static_cast<std::uint32_t>(packed_cost);
    return packed == 0 ? 0 : std::bit_cast<float>(kZero + (packed << kDroppedBits));
  }

  /// Rounds up, so that a cost which has reached a limit stays there.
  void set_cost(float cost) {
    const auto bits = std::bit_cast<std::uint32_t>(std::clamp(cost, kLeastCost, kMostCost));
    packed_cost = ((bits - kZero - 1) >> kDroppedBits) + 1;
  }

  /// A lost proof must be found again, so proofs are kept before guesses.
  int worth() const { return static_cast<int>(effort) + (plies != 0 ? 4 : 0); }
};

/// Every fact here holds whatever path led to the position (see `GameTree`). Two threads that update one
/// entry at once may lose a fact, but never make a false one.
class ProofTable {
 public:
  explicit ProofTable(std::size_t bytes) : table_(bytes) {}

  static std::uint64_t key(std::uint64_t position_key, Role role) {
    return role == Role::attacker ? position_key : ~position_key;
  }

  ProofEntry find(std::uint64_t key) const { return table_.find(key).value_or(ProofEntry{}); }
  void prefetch(std::uint64_t key) const { table_.prefetch(key); }

  void record_win(std::uint64_t key, int plies, std::uint32_t move, std::uint64_t nodes) {
    ProofEntry entry = find(key);
    if (entry.wins_within(plies)) return;
    entry.plies = plies;
    entry.move = move;
    entry.outlined = 0;
    entry.packed_cost = 0;
    store(key, entry, nodes);
  }

  void record_failure(std::uint64_t key, int plies, Breadth breadth, std::uint64_t nodes) {
    ProofEntry entry = find(key);
    entry.not_by_threats = std::max<int>(entry.not_by_threats, plies);
    if (breadth == Breadth::all) entry.not_within = std::max<int>(entry.not_within, plies);
    store(key, entry, nodes);
  }

  void record_cost(std::uint64_t key, float cost, std::uint64_t nodes) {
    ProofEntry entry = find(key);
    entry.set_cost(cost);
    entry.outlined = 0;
    store(key, entry, nodes);
  }

  void record_outline(std::uint64_t key, float cost, std::uint32_t move, std::uint64_t nodes) {
    ProofEntry entry = find(key);
    if (entry.plies == 0) entry.move = move;
    entry.set_cost(cost);
    entry.outlined = 1;
    store(key, entry, nodes);
  }

  void reserve(std::uint64_t entries, Budget& budget) { table_.reserve(entries, budget); }
  void clear() { table_.clear(); }

 private:
  void store(std::uint64_t key, ProofEntry entry, std::uint64_t nodes) {
    entry.effort = std::max<int>(entry.effort, std::min(static_cast<int>(std::bit_width(nodes)), 31));
    table_.store(key, entry);
  }

  TranspositionTable<ProofEntry> table_;
};

}  // namespace ringside
