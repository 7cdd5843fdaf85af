#include "search/levels.hpp"

#include <array>

namespace ringside {
namespace {

using Ladder = std::array<Level, 9>;

constexpr Ladder kGyges = {{
    {8, 20000, 1, 1, false},
    {20, 9000, 1, 1, false},
    {47, 3100, 1, 1, false},
    {76, 1250, 2, 20, false},
    {93, 580, 3, 50, false},
    {100, 370, 4, 120, false},
    {100, 0, 0, 330, false},
    {100, 0, 0, 2000, true},
    {100, 0, 0, 100000, true},
}};

// Rushi has no chains to overlook.
constexpr Ladder kRushi = {{
    {100, 1700, 1, 1, false},
    {100, 760, 1, 1, false},
    {100, 640, 2, 20, false},
    {100, 510, 3, 50, false},
    {100, 310, 4, 130, false},
    {100, 160, 5, 270, false},
    {100, 0, 0, 600, false},
    {100, 0, 0, 3000, true},
    {100, 0, 0, 20000, true},
}};

}  // namespace

Level level_of(std::string_view game, int level) {
  return (game == rushi::Rushi::kName ? kRushi : kGyges).at(level - 1);
}

}  // namespace ringside
