#include "tests/reference/literal_rushi.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <sstream>

namespace ringside::reference {
namespace {

struct Cell {
  int row;  ///< from 0
  int file;

  std::string name() const { return fmt::format("{}{}", static_cast<char>('a' + file), row + 1); }
};

struct Sheet {
  std::string rows, hands, bans;
  char side = 'b';
  int count = 0;

  explicit Sheet(const std::string& position) {
    std::istringstream(position) >> rows >> side >> hands >> bans >> count;
  }

  char& at(Cell cell) { return rows[cell.row * 7 + cell.file]; }
  char& hand() { return hands[side == 'b' ? 0 : 1]; }
  char own(char letter) const {
    return static_cast<char>(side == 'b' ? std::toupper(letter) : std::tolower(letter));
  }
  bool banned(char whose) const { return bans.find(whose) != std::string::npos; }

  std::string text_after_turn(bool swapped) const {
    std::string next_bans;
    for (const char whose : {'b', 'g'}) {
      if (whose == side ? swapped : banned(whose)) next_bans += whose;
    }
    return fmt::format("{} {} {} {} {}", rows, side == 'b' ? 'g' : 'b', hands,
                       next_bans.empty() ? "-" : next_bans, count + 1);
  }
};

bool points_at(char piece, Cell from, Cell to) {
  const int up = to.row - from.row;
  const int right = to.file - from.file;
  switch (std::tolower(piece)) {
    case 'c':
      return std::abs(up) + std::abs(right) == 1;
    case 'x':
      return std::abs(up) == 1 && std::abs(right) == 1;
    case 'n':
      return up == 1 && right == 0;
    case 's':
      return up == -1 && right == 0;
    case 'e':
      return up == 0 && right == 1;
    case 'w':
      return up == 0 && right == -1;
    default:
      return false;
  }
}

/// Adds every way to put the piece in hand on `to` and take up the one on `from`.
void add_exchanges(Sheet sheet, Cell from, Cell to, std::map<std::string, std::string>& moves) {
  const bool swap = from.name() == to.name();
  const char held = static_cast<char>(std::tolower(sheet.hand()));
  const bool locks = to.row == (sheet.side == 'b' ? 4 : 0);
  const bool faces = held == 'a' && !locks;
  const char taken = static_cast<char>(std::tolower(sheet.at(from)));
  sheet.hand() = sheet.own(taken == 'c' || taken == 'x' ? taken : 'a');
  sheet.at(from) = '.';
  for (const char letter : faces ? "nesw" : std::string(1, locks ? 'l' : held)) {
    sheet.at(to) = sheet.own(letter);
    const auto move =
        fmt::format("{}-{}{}", swap ? "swap" : from.name(), to.name(), std::string(faces ? 1 : 0, letter));
    moves[move] = sheet.text_after_turn(swap);
  }
}

}  // namespace

std::string literal_rushi_result(const std::string& position) {
  const Sheet sheet(position);
  if (std::ranges::count(sheet.rows, 'L') == 6) return "1-0";
  if (std::ranges::count(sheet.rows, 'l') == 6) return "0-1";
  if (sheet.count < 100) return "";
  const bool blue_late = sheet.rows.substr(0, 6).find_first_of("CXNESW") != std::string::npos;
  const bool green_late = sheet.rows.substr(28).find_first_of("cxnesw") != std::string::npos;
  if (blue_late) return green_late ? "1/2-1/2" : "0-1";
  return green_late ? "1-0" : "";
}

std::map<std::string, std::string> literal_rushi_moves(const std::string& position) {
  std::map<std::string, std::string> moves;
  if (!literal_rushi_result(position).empty()) return moves;
  Sheet sheet(position);
  for (int source = 0; source < 30; ++source) {
    const Cell from{source / 6, source % 6};
    const char piece = sheet.at(from);
    if (piece == '.' || piece != sheet.own(piece) || piece == sheet.own('l')) continue;
    if (!sheet.banned(sheet.side)) add_exchanges(sheet, from, from, moves);
    for (int target = 0; target < 30; ++target) {
      const Cell to{target / 6, target % 6};
      if (sheet.at(to) == '.' && points_at(piece, from, to)) add_exchanges(sheet, from, to, moves);
    }
  }
  if (moves.empty()) moves["pass"] = sheet.text_after_turn(false);
  return moves;
}

}  // namespace ringside::reference
