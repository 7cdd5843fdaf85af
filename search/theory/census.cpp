#include "search/theory/census.hpp"

#include <tuple>

namespace ringside::theory {

CensusEntry Census::at(Move setup) const {
  const std::vector<Move>& setups = distinct_setups(2);
  const auto stored = std::ranges::lower_bound(setups, canonical(setup).code, {}, &Move::code);
  CensusEntry entry = entries[stored - setups.begin()];
  entry.reply = mirror_if(*stored != setup, entry.reply);
  return entry;
}

void Census::add(std::size_t index, const CensusEntry& entry) {
  // A total order, so that the order of merging does not matter.
  const auto worth = [](const CensusEntry& one) {
    return std::tuple(one.refuted(), -one.plies, one.nodes, one.reply.code);
  };
  if (worth(entry) > worth(entries[index])) entries[index] = entry;
}

void Census::add(const Census& other) {
  for (std::size_t index = 0; index < kSize; ++index) add(index, other.entries[index]);
}

void Census::add(const OpeningTable& table) {
  for (std::size_t index = 0; index < kSize; ++index) {
    const SetupFacts& facts = table.setups[index];
    if (facts.estimate.is_loss())
      add(index, {facts.screened_reply, static_cast<std::uint8_t>(facts.estimate.plies())});
  }
}

void Census::correct(OpeningTable& table) const {
  if (table.rows != 2) return;
  for (std::size_t index = 0; index < kSize; ++index) {
    SetupFacts& facts = table.setups[index];
    const CensusEntry& entry = entries[index];
    if (!entry.refuted() || facts.estimate < Score::loss_in(entry.plies)) continue;
    facts = {.setup = facts.setup,
             .lost_in_one = facts.lost_in_one,
             .survivor = facts.survivor,
             .screened_reply = entry.reply,
             .estimate = Score::loss_in(entry.plies),
             .average = facts.average};
  }
}

std::size_t Census::refuted() const {
  std::size_t count = 0;
  for (std::size_t index = 0; index < kSize; ++index) {
    if (entries[index].refuted()) count += is_symmetric(distinct_setups(2)[index]) ? 1 : 2;
  }
  return count;
}

}  // namespace ringside::theory
