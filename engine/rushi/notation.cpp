#include <charconv>

#include "engine/error.hpp"
#include "engine/rushi/rushi.hpp"
#include "engine/text.hpp"

namespace ringside::rushi {
namespace {

// By side, then in the order of `Piece` and of `Hand`.
constexpr std::array<std::string_view, 2> kPieceLetters = {".CXLNESW", ".cxlnesw"};
constexpr std::array<std::string_view, 2> kHandLetters = {"ACX", "acx"};
constexpr std::array<std::string_view, 4> kBanTexts = {"-", "b", "g", "bg"};

constexpr std::size_t kFields = 5;
constexpr int kMaxCount = 1'000'000'000;

std::string name_of(Side side) { return std::string(Rushi::kSideNames[static_cast<int>(side)]); }

void read_row(std::string_view text, int row, Position& position) {
  const std::string place = "row " + std::to_string(row) + ", " + quote(text) + ",";
  if (text.find_first_not_of(".CXLNESWcxlnesw") != std::string_view::npos) {
    throw InputError(place + " may hold only '.', C X L N E S W for Blue and c x l n e s w for Green");
  }
  if (text.size() != kFiles)
    throw InputError(place + " has " + std::to_string(text.size()) + " squares, not 6");
  for (int file = 0; file < kFiles; ++file) {
    for (int side = 0; side < 2; ++side) {
      const std::size_t code = kPieceLetters[side].find(text[file]);
      if (code != std::string_view::npos)
        position.armies[side].set(square_at(row, file), static_cast<Piece>(code));
    }
  }
}

Side read_side(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "b" || word == "blue") return Side::first;
  if (word == "g" || word == "green") return Side::second;
  throw InputError("the side to move is b or g, not " + quote(text));
}

std::array<Hand, 2> read_hands(std::string_view text) {
  if (text.size() == 2) {
    const std::size_t blue = kHandLetters[0].find(text[0]);
    const std::size_t green = kHandLetters[1].find(text[1]);
    if (blue != std::string_view::npos && green != std::string_view::npos) {
      return {static_cast<Hand>(blue), static_cast<Hand>(green)};
    }
  }
  throw InputError("each side has one piece in hand, A, C or X for Blue and then a, c or x for Green, not " +
                   quote(text));
}

std::uint8_t read_bans(std::string_view text) {
  const std::string word = lower_case(text);
  const auto found = std::ranges::find(kBanTexts, word == "gb" ? "bg" : word);
  if (found == kBanTexts.end())
    throw InputError("the sides that may not swap are -, b, g or bg, not " + quote(text));
  return static_cast<std::uint8_t>(found - kBanTexts.begin());
}

int read_count(std::string_view text) {
  int count = -1;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), count);
  if (parsed.ptr != text.data() + text.size() || count < 0 || count > kMaxCount) {
    throw InputError("the number of moves played is a whole number from 0 to " + std::to_string(kMaxCount) +
                     ", not " + quote(text));
  }
  return count;
}

void check_army(const Army& army, Side side) {
  if (const int pieces = count_bits(army.occupied()); pieces != kPiecesOnBoard) {
    throw InputError(name_of(side) + " has " + std::to_string(pieces) +
                     " pieces on the board, but a side has seven pieces: six on the board and one in hand");
  }
  if (const Bitboard stray = army.locked() & ~far_row(side)) {
    throw InputError(name_of(side) + "'s piece on " + square_text(*Squares(stray)) +
                     " is locked, but only a piece on its far row is locked");
  }
  if (const Bitboard loose = army.unlocked() & far_row(side)) {
    throw InputError(name_of(side) + "'s piece on " + square_text(*Squares(loose)) +
                     " is on its far row, so it must be locked");
  }
}

Position read_position(std::string_view text) {
  const auto fields = split(plain_text(text), " \r\n");
  if (fields.size() != kFields) {
    throw InputError("it needs rows, side to move, hands, swap bans and move count, as in '" +
                     *Rushi::position_text(Rushi::start({})) + "'");
  }
  const auto rows = split(fields[0], "/");
  if (rows.size() != kRows) throw InputError("it has " + std::to_string(rows.size()) + " rows, not 5");

  Position position{};
  for (int row = 1; row <= kRows; ++row) read_row(rows[row - 1], row, position);
  position.side = read_side(fields[1]);
  position.hands = read_hands(fields[2]);
  position.swap_bans = read_bans(fields[3]);
  position.count = read_count(fields[4]);
  for (const Side side : {Side::first, Side::second}) check_army(position.army(side), side);
  if (position.all_locked(Side::first) && position.all_locked(Side::second)) {
    throw InputError("both sides have six locked pieces, but the game ends when the first has");
  }
  return position;
}

}  // namespace

std::string square_text(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('0' + row_of(square))};
}

bool Rushi::looks_like_position(std::string_view text) {
  const auto fields = split(plain_text(text), " \r\n");
  if (fields.empty() || std::ranges::count(fields[0], '/') < 2) return false;
  const auto count_of = [&](std::string_view wanted) {
    return std::ranges::count_if(fields[0], [&](char c) { return wanted.find(c) != std::string_view::npos; });
  };
  const auto pieces = count_of("CXLNESWcxlnesw");
  const bool mostly_squares = 2 * (pieces + count_of(".")) > std::ssize(fields[0]);
  return mostly_squares && pieces >= count_of("0123456789") && (pieces > 1 || fields.size() == kFields);
}

Position Rushi::parse_position(std::string_view text, Variant /*variant*/) {
  try {
    return read_position(text);
  } catch (const InputError& error) {
    throw InputError(quote(trim(text)) + " is not a Rushi position: " + error.what());
  }
}

std::optional<std::string> Rushi::position_text(const Position& position) {
  std::string text;
  for (const Square square : Squares(kBoard)) {
    if (file_of(square) == 0 && row_of(square) > 1) text += '/';
    const Side owner = position.owner_at(square).value_or(Side::first);
    text += kPieceLetters[static_cast<int>(owner)][static_cast<int>(position.piece_at(square))];
  }
  text += position.side == Side::first ? " b " : " g ";
  for (int side = 0; side < 2; ++side) text += kHandLetters[side][static_cast<int>(position.hands[side])];
  text += ' ';
  text += kBanTexts[position.swap_bans];
  text += ' ';
  return text + std::to_string(position.count);
}

std::string Rushi::move_text(const Position& /*position*/, Move move) {
  if (move.kind() == Move::Kind::pass) return "pass";
  std::string text = move.kind() == Move::Kind::swap ? "swap" : square_text(move.from());
  text += '-';
  text += square_text(move.to());
  if (move.facing()) text += kPieceLetters[1][static_cast<int>(move.piece())];
  return text;
}

}  // namespace ringside::rushi
