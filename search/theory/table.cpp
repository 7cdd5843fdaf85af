#include "search/theory/table.hpp"

#include "search/theory/census.hpp"

namespace ringside::theory {
namespace {

constexpr double kGamesWorthASearch = 8;

OpeningTable read_built_in(int rows) {
  OpeningTable table = read_table(embedded::opening_table(std::string(rule_name(rows)) + ".table"));
  if (rows == 2) built_in_census().correct(table);
  return table;
}

}  // namespace

PairFacts PairFacts::mirrored() const {
  PairFacts image = *this;
  image.reply = Gyges::mirror(reply);
  image.first_move = mirror_if(true, first_move);
  return image;
}

double PairFacts::expected() const {
  const Score known = best_known();
  return known.is_proved() || book_nodes > 0 ? known.expected()
                                             : games.score(known.expected(), kGamesWorthASearch);
}

SetupFacts SetupFacts::mirrored() const {
  SetupFacts image = *this;
  for (Move* move : {&image.setup, &image.survivor, &image.screened_reply, &image.best_reply})
    *move = mirror_if(true, *move);
  for (PairFacts& pair : image.pairs) pair = pair.mirrored();
  return image;
}

bool OpeningTable::is_whole() const {
  return std::ranges::equal(setups, distinct_setups(rows), {}, &SetupFacts::setup);
}

SetupFacts OpeningTable::facts(Move setup) const {
  const SetupFacts& stored = *std::ranges::lower_bound(setups, canonical(setup).code, {},
                                                       [](const SetupFacts& row) { return row.setup.code; });
  SetupFacts found = stored.setup == setup ? stored : stored.mirrored();
  if (!is_symmetric(setup)) return found;
  for (const PairFacts& pair : stored.pairs) {
    if (!is_symmetric(pair.reply)) found.pairs.push_back(pair.mirrored());
  }
  return found;
}

std::string_view rule_name(int rows) { return rows == 1 ? "home-row" : "two-rows"; }

const Census& built_in_census() {
  static const Census census = read_census(embedded::opening_table("two-rows.census"));
  return census;
}

const OpeningTable& built_in_table(int rows) {
  if (rows == 1) {
    static const OpeningTable home_row = read_built_in(1);
    return home_row;
  }
  static const OpeningTable two_rows = read_built_in(2);
  return two_rows;
}

}  // namespace ringside::theory
