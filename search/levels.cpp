#include "search/levels.hpp"

#include <array>

namespace ringside {
namespace {

using Ladder = std::array<Level, 9>;

constexpr Ladder kGyges = {{
    {10, 20000, 1, 1, false},
    {35, 5500, 1, 1, false},
    {62, 2000, 1, 1, false},
    {88, 750, 2, 20, false},
    {97, 420, 3, 70, false},
    {100, 300, 4, 160, false},
    {100, 0, 0, 700, false},
    {100, 0, 0, 6000, true},
    {100, 0, 0, 100000, true},
}};

// Rushi has no chains to overlook.
constexpr Ladder kRushi = {{
    {100, 2400, 1, 1, false},
    {100, 950, 1, 1, false},
    {100, 640, 2, 20, false},
    {100, 430, 3, 60, false},
    {100, 270, 4, 150, false},
    {100, 140, 5, 300, false},
    {100, 0, 0, 800, false},
    {100, 0, 0, 7000, true},
    {100, 0, 0, 100000, true},
}};

}  // namespace

Level level_of(std::string_view game, int level) {
  return (game == rushi::Rushi::kName ? kRushi : kGyges).at(level - 1);
}

}  // namespace ringside
