#include "search/theory/setups.hpp"

#include "engine/gyges/notation.hpp"
#include "engine/gyges/setups.hpp"

namespace ringside::theory {
namespace {

std::vector<Move> list_distinct(int rows) {
  std::vector<Move> setups = gyges::all_setups(rows);
  std::erase_if(setups, [](Move setup) { return canonical(setup) != setup; });
  std::ranges::sort(setups, {}, &Move::code);
  return setups;
}

}  // namespace

std::string setup_name(Move setup) { return setup == kNoMove ? "" : gyges::setup_text(setup); }

const std::vector<Move>& distinct_setups(int rows) {
  if (rows == 1) {
    static const std::vector<Move> home_row = list_distinct(1);
    return home_row;
  }
  static const std::vector<Move> two_rows = list_distinct(2);
  return two_rows;
}

const std::vector<Move>& distinct_replies(Move south, int rows) {
  return is_symmetric(south) ? distinct_setups(rows) : gyges::all_setups(rows);
}

}  // namespace ringside::theory
