#include "engine/gyges/setups.hpp"

#include <algorithm>

namespace ringside::gyges {
namespace {

std::vector<Move> list_setups(int rows) {
  std::vector<int> sizes(rows * kFiles - 6, 0);
  sizes.insert(sizes.end(), {1, 1, 2, 2, 3, 3});
  std::vector<Move> setups;
  do {
    Board rings{};
    auto size = sizes.begin();
    for (const Square square : Squares(rows_up_to(rows))) rings = rings.with(square, *size++);
    setups.push_back(Move::setup(rings));
  } while (std::next_permutation(sizes.begin(), sizes.end()));
  return setups;
}

}  // namespace

const std::vector<Move>& all_setups(int rows) {
  if (rows == 1) {
    static const std::vector<Move> home_row = list_setups(1);
    return home_row;
  }
  static const std::vector<Move> two_rows = list_setups(2);
  return two_rows;
}

}  // namespace ringside::gyges
