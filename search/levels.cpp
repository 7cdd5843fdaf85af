#include "search/levels.hpp"

#include <array>

namespace ringside {
namespace {

using Ladder = std::array<Level, 9>;

constexpr Ladder kGyges = {{
    {10, 20000, 1, 1, false},
    {50, 3000, 1, 1, false},
    {75, 1200, 1, 1, false},
    {88, 700, 2, 20, false},
    {95, 450, 3, 60, false},
    {100, 300, 5, 200, false},
    {100, 0, 0, 700, false},
    {100, 0, 0, 7000, true},
    {100, 0, 0, 100000, true},
}};

constexpr Ladder kRushi = kGyges;

}  // namespace

Level level_of(std::string_view game, int level) {
  return (game == rushi::Rushi::kName ? kRushi : kGyges).at(level - 1);
}

}  // namespace ringside
