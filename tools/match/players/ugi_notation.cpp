#include "tools/match/players/ugi_notation.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/gyges/gyges.hpp"
#include "engine/text.hpp"

namespace ringside::ugi {
namespace {

constexpr int kSquares = 36;
constexpr int kSouthGoal = 36;
constexpr int kNorthGoal = 37;
constexpr long kWinNumber = 100'000'000;
constexpr long kLongestWin = 900;
constexpr int kNumbersPerStep = 10;

int turned(int square) {
  return square < kSquares ? kSquares - 1 - square : kSouthGoal + kNorthGoal - square;
}

}  // namespace

std::string board_digits(const GameState& state) {
  std::string digits = state.position().value_or("");
  std::erase_if(digits, [](char letter) { return letter < '0' || letter > '3'; });
  if (state.side_to_move() == Side::second) std::ranges::reverse(digits);
  return digits + "00";
}

std::string move_from_engine(std::string_view move, Side mover) {
  std::vector<std::string> squares = split(move, "|");
  bool well_formed = (squares.size() == 2 || squares.size() == 3) && join(squares, "|") == move;
  for (std::string& text : squares) {
    int square = -1;
    const char* end = text.data() + text.size();
    well_formed &=
        std::from_chars(text.data(), end, square).ptr == end && square >= 0 && square <= kNorthGoal;
    if (well_formed && mover == Side::second) text = std::to_string(turned(square));
  }
  if (!well_formed) throw InputError("a move is two or three square numbers, such as 5|16");
  return join(squares, "|");
}

std::string numbered_move(const GameState& state, std::string_view move) {
  using Kind = gyges::Move::Kind;
  const gyges::Position& position = state.history<gyges::Gyges>().position();
  const auto number = [&](gyges::Square square) {
    const gyges::Square written = position.orient(square);
    return std::to_string(gyges::kFiles * (gyges::row_of(written) - 1) + gyges::file_of(written));
  };
  const gyges::Move parsed = gyges::Gyges::parse_move(position, move);
  const std::string start = number(parsed.from()) + '|';
  if (parsed.kind() == Kind::goal) {
    return start + std::to_string(position.side == Side::first ? kNorthGoal : kSouthGoal);
  }
  return start + number(parsed.to()) + (parsed.kind() == Kind::punch ? '|' + number(parsed.drop()) : "");
}

long score_number(Score score) {
  if (!score.is_proved()) return static_cast<long>(score.raw()) * kNumbersPerStep;
  return score.is_win() ? kWinNumber - score.plies() : score.plies() - kWinNumber;
}

Score score_from_number(double number, bool exact) {
  const long whole = std::lround(std::clamp<double>(number, -kWinNumber, kWinNumber));
  const long distance = kWinNumber - std::abs(whole);
  if (!exact || distance < 1 || distance > kLongestWin) {
    return Score::estimate(static_cast<int>(whole / kNumbersPerStep));
  }
  return whole > 0 ? Score::win_in(static_cast<int>(distance)) : Score::loss_in(static_cast<int>(distance));
}

}  // namespace ringside::ugi
