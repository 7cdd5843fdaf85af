#include "engine/gyges/notation.hpp"

#include <algorithm>

#include "engine/error.hpp"
#include "engine/gyges/gyges.hpp"
#include "engine/gyges/route.hpp"
#include "engine/text.hpp"

namespace ringside::gyges {
namespace {

constexpr std::string_view kCellCharacters = "0123456789.";
constexpr std::string_view kRowSeparators = "/ \r\n";
constexpr std::size_t kCells = kRows * kFiles;
constexpr std::size_t kGoalCells = 2;  // Helios writes them after the board
constexpr int kSetupRings = kRings / 2;

std::size_t count_of(std::string_view text, std::string_view wanted) {
  return std::ranges::count_if(text, [&](char c) { return wanted.find(c) != std::string_view::npos; });
}

/// The squares without their separators, which may be left out but not misplaced.
std::string read_cells(std::string_view text) {
  std::string cells;
  const auto rows = split(text, kRowSeparators);
  for (const std::string& row : rows) {
    if (row.find_first_not_of("0123.") != std::string::npos) {
      throw InputError(quote(row) + " may hold only 0 for an empty square and the ring sizes 1, 2 and 3");
    }
    const bool ends_with_goals = &row == &rows.back() && cells.size() + row.size() == kCells + kGoalCells;
    if (rows.size() > 1 && row.size() % kFiles != 0 && !ends_with_goals) {
      throw InputError("the row " + quote(row) + " has " + std::to_string(row.size()) + " squares, not 6");
    }
    cells += row;
  }
  std::ranges::replace(cells, '.', '0');
  return cells;
}

Board board_of(std::string_view cells) {
  Board board{};
  for (int i = 0; i < std::ssize(cells); ++i)
    board = board.with(square_at(i / kFiles + 1, i % kFiles), cells[i] - '0');
  return board;
}

std::string rows_text(const Board& board, int rows) {
  std::string text;
  for (const Square square : Squares(rows_up_to(rows))) {
    if (file_of(square) == 0 && row_of(square) > 1) text += '/';
    text += static_cast<char>('0' + board.size_at(square));
  }
  return text;
}

void check_sizes(const Board& board, int each, std::string_view rule) {
  if (std::ranges::all_of(board.by_size, [&](Bitboard rings) { return count_bits(rings) == each; })) return;
  const auto count = [&](int size) { return std::to_string(count_bits(board.rings(size))); };
  throw InputError(std::string(rule) + ", but this has " + count(1) + " of size 1, " + count(2) +
                   " of size 2 and " + count(3) + " of size 3");
}

void check_setup(const Board& rings, int rows) {
  check_sizes(rings, 2, "a set-up has two rings of each size");
  if (rings.occupied() & ~rows_up_to(rows)) {
    throw InputError(rows == 1 ? "under the home-row rule, a set-up has all its rings on the home row"
                               : "a set-up has all its rings on its side's first two rows");
  }
}

/// Removes the side to move from the end of `text`.
Side take_side(std::string_view& text) {
  const std::size_t start = text.find_last_of("0123456789./ ") + 1;
  const std::string word = lower_case(text.substr(start));
  const bool north = word == "n" || word == "north";
  if (north || word == "s" || word == "south") {
    text = text.substr(0, start);
  } else if (!word.empty() && start > 0 && text[start - 1] == ' ') {
    throw InputError("the side to move is s or n, not " + quote(text.substr(start)));
  }
  return north ? Side::second : Side::first;
}

Stage stage_of(const Board& board, Side side, Variant variant) {
  const int rings = count_bits(board.occupied());
  if (rings == 0) {
    if (side != Side::first) throw InputError("South sets up first, so the empty board has s to move");
    return Stage::setup;
  }
  if (rings == kSetupRings) {
    check_setup(board, variant.setup_rows);
    if (side != Side::second)
      throw InputError("after South's set-up it is North's turn, so it needs n at the end");
    return Stage::setup;
  }
  check_sizes(board, 4, "there are four rings of each size");
  return Stage::playing;
}

Position read_position(std::string_view text, Variant variant) {
  const Side side = take_side(text);
  std::string cells = read_cells(text);
  if (cells.size() == kCells + kGoalCells) {
    if (!cells.ends_with("00")) throw InputError("the last two of 38 digits are the goals, and must be 0");
    cells.resize(kCells);
  }
  if (cells.size() != kCells) {
    throw InputError("it has " + std::to_string(cells.size()) + " squares, not 36 (six rows of six)");
  }
  const Board board = board_of(cells);
  return {side == Side::first ? board : board.flipped(), side, stage_of(board, side, variant), variant};
}

}  // namespace

bool looks_like_setup(std::string_view text) {
  const std::string plain = plain_text(text);
  const std::size_t cells = count_of(plain, kCellCharacters);
  if (cells + count_of(plain, kRowSeparators) != plain.size()) return false;
  // Numeric moves may be written with spaces, as in "16 35".
  return std::ranges::any_of(split(plain, " "), [](const std::string& word) { return word.size() > 4; });
}

Move parse_setup(std::string_view text, int rows) {
  try {
    const std::string cells = read_cells(plain_text(text));
    if (cells.size() != kFiles && cells.size() != 2 * kFiles) {
      throw InputError("write one or two rows of six squares, home row first, as in 321123 or 301020/020301");
    }
    const Board rings = board_of(cells);
    check_setup(rings, rows);
    return Move::setup(rings);
  } catch (const InputError& error) {
    throw InputError(quote(trim(text)) + " is not a legal set-up: " + error.what());
  }
}

std::string setup_text(Move setup) {
  const Board rings = setup.setup_rings();
  return rows_text(rings, rings.occupied() & row_mask(2) ? 2 : 1);
}

bool Gyges::looks_like_position(std::string_view text) {
  const std::string plain = plain_text(text);
  const std::size_t cells = count_of(plain, kCellCharacters);
  const std::size_t others = plain.size() - cells - count_of(plain, kRowSeparators);
  // Longer than two set-ups, and with no more other characters than a side's name has.
  return cells >= kCells - kFiles && others <= kSideNames[0].size() && count_of(plain, "-|=") == 0;
}

Position Gyges::parse_position(std::string_view text, Variant variant) {
  try {
    return read_position(trim(plain_text(text)), variant);
  } catch (const InputError& error) {
    throw InputError(quote(trim(text)) + " is not a Gygès position: " + error.what());
  }
}

std::optional<std::string> Gyges::position_text(const Position& position) {
  if (position.stage == Stage::over) return std::nullopt;
  return rows_text(position.south_view(), kRows) + (position.side == Side::first ? " s" : " n");
}

std::string Gyges::move_text(const Position& position, Move move) {
  const auto name = [&](Square square) { return square_text(position, square); };
  switch (move.kind()) {
    case Move::Kind::plain:
      return name(move.from()) + '-' + name(move.to());
    case Move::Kind::punch:
      return name(move.from()) + 'x' + name(move.to()) + '-' + name(move.drop());
    case Move::Kind::goal:
      return name(move.from()) + "-goal";
    case Move::Kind::setup:
      break;
  }
  return setup_text(move);
}

}  // namespace ringside::gyges
