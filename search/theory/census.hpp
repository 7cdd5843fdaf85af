#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "search/theory/table.hpp"

namespace ringside::theory {

/// What the solver has made of one two-row set-up of South's, without null moves.
struct CensusEntry {
  Move reply = kNoMove;     ///< proved to beat it, if one is known
  std::uint8_t plies = 0;   ///< of that proof, from South's first move; a shorter one may exist
  std::uint32_t nodes = 0;  ///< of the attempt that found it, or else of the largest that failed

  bool refuted() const { return reply != kNoMove; }

  friend bool operator==(const CensusEntry&, const CensusEntry&) = default;
};

/// Which set-ups are proved lost. It holds whatever the network, and any two can be merged.
struct Census {
  static constexpr std::size_t kSize = 41'640;

  std::vector<CensusEntry> entries = std::vector<CensusEntry>(kSize);  ///< one for each of `distinct_setups`

  /// For any legal set-up.
  CensusEntry at(Move setup) const;

  /// Keeps the better of two entries: a refutation, then the shorter, and otherwise the greater effort.
  void add(std::size_t index, const CensusEntry& entry);
  void add(const Census& other);

  /// Takes over the proved losses of a whole two-row table.
  void add(const OpeningTable& table);

  /// Puts the refutations in place of whatever a whole table guesses or has measured. One for the home row
  /// stays as it is.
  void correct(OpeningTable& table) const;

  /// How many of all 83,160 set-ups are refuted.
  std::size_t refuted() const;

  friend bool operator==(const Census&, const Census&) = default;
};

/// The bytes of a census file. docs/building-theory.md gives the format.
std::string census_bytes(const Census& census);

/// Whether a file that begins so is a census, of any format.
bool begins_census(std::string_view head);

/// Throws `InputError` if the bytes are damaged or of a newer format.
Census read_census(std::string_view bytes);

const Census& built_in_census();

}  // namespace ringside::theory
